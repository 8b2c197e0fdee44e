# What the writing commands need beside rbac-read.yaml.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-repair-clusters
rules:
  - apiGroups: [clusterstack.x-k8s.io]
    resources: [clusteraddons, clusteraddons/status]
    verbs: [get, patch]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [openstackservers]
    verbs: [get, patch]
  # `patch` is for the annotation that ends Cluster API's back-off, and for the dry run of `upgrade-check --to`.
  - apiGroups: [cluster.x-k8s.io]
    resources: [clusters]
    verbs: [get, patch]
  - apiGroups: ['']
    resources: [events]
    verbs: [create]
---
# Only for webhook-stale, and only for administrators: whoever may write a mutating webhook can change any object.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-repair-webhooks
rules:
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations]
    resourceNames: [capo-mutating-webhook-configuration]
    verbs: [get, patch, delete]
  # For `undo`. RBAC cannot limit `create` to a name.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations]
    verbs: [create]
  # For the dry runs that prove a webhook dead. RBAC does not tell a dry run from a write.
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [openstackclusters, openstackclustertemplates, openstackmachines]
    verbs: [list, patch, create]
