# Written by `npm run docs`. docs/rbac.md says who needs which role.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-repair-clusters
rules:
  - apiGroups: [clusterstack.x-k8s.io]
    resources: [clusteraddons, clusteraddons/status]
    verbs: [get, patch]
  - apiGroups: [cluster.x-k8s.io]
    resources: [clusters]
    verbs: [get, patch]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [openstackservers]
    verbs: [get, patch]
  - apiGroups: [clusterstack.x-k8s.io]
    resources: [clusteraddons]
    verbs: [get, create]
  - apiGroups: [clusterstack.x-k8s.io]
    resources: [clusteraddons]
    verbs: [get]
  - apiGroups: ['']
    resources: [events]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-repair-webhooks
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations]
    verbs: [get, patch, delete]
    resourceNames: [capo-mutating-webhook-configuration]
  # For `undo`. RBAC cannot limit `create` to a name.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations]
    verbs: [create]
  # For the dry runs that prove a webhook dead. RBAC does not tell a dry run from a write.
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [openstackclusters, openstackclustertemplates, openstackmachines]
    verbs: [list, patch, create]
  - apiGroups: ['']
    resources: [events]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-repair-crds
rules:
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions/status]
    verbs: [patch]
  # To rewrite every object of a CRD.
  - apiGroups: [cluster.x-k8s.io, controlplane.cluster.x-k8s.io, bootstrap.cluster.x-k8s.io, runtime.cluster.x-k8s.io, infrastructure.cluster.x-k8s.io, clusterstack.x-k8s.io, infrastructure.clusterstack.x-k8s.io]
    resources: ['*']
    verbs: [get, list, patch]
  - apiGroups: ['']
    resources: [events]
    verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-ways-out
rules:
  - apiGroups: [cluster.x-k8s.io]
    resources: [clusters]
    verbs: [get, patch]
  - apiGroups: [controlplane.cluster.x-k8s.io]
    resources: [kubeadmcontrolplanes]
    verbs: [get, patch]
  - apiGroups: [clusterstack.x-k8s.io]
    resources: [clusteraddons]
    verbs: [get, patch]
  - apiGroups: [cluster.x-k8s.io]
    resources: [machines]
    verbs: [get, delete]
  - apiGroups: ['']
    resources: [events]
    verbs: [create]
