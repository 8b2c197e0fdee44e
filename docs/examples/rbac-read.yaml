# Written by `npm run docs`. docs/rbac.md says who needs which role.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-read-clusters
rules:
  - apiGroups: [cluster.x-k8s.io]
    resources: [clusters, clusterclasses, machinedeployments, machinesets, machinepools, machines, machinehealthchecks]
    verbs: [list, watch]
  - apiGroups: [controlplane.cluster.x-k8s.io]
    resources: [kubeadmcontrolplanes, kubeadmcontrolplanetemplates]
    verbs: [list, watch]
  - apiGroups: [bootstrap.cluster.x-k8s.io]
    resources: [kubeadmconfigs, kubeadmconfigtemplates]
    verbs: [list, watch]
  - apiGroups: [addons.cluster.x-k8s.io]
    resources: [clusterresourcesets, clusterresourcesetbindings]
    verbs: [list, watch]
  - apiGroups: [clusterstack.x-k8s.io]
    resources: [clusteraddons, clusterstacks, clusterstackreleases]
    verbs: [list, watch]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [openstackclusters, openstackclustertemplates, openstackmachinetemplates, openstackmachines, openstackservers]
    verbs: [list, watch]
  - apiGroups: [infrastructure.clusterstack.x-k8s.io]
    resources: [openstackclusterstackreleases, openstacknodeimagereleases]
    verbs: [list, watch]
  - apiGroups: [openstack.k-orc.cloud]
    resources: [images]
    verbs: [list, watch]
  - apiGroups: ['']
    resources: [events]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-read-platform
rules:
  - apiGroups: [runtime.cluster.x-k8s.io]
    resources: [extensionconfigs]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [list, watch]
  - apiGroups: ['']
    resources: [pods, services, namespaces]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-read-field-managers
rules:
  - apiGroups: [cluster.x-k8s.io, controlplane.cluster.x-k8s.io, bootstrap.cluster.x-k8s.io, addons.cluster.x-k8s.io, runtime.cluster.x-k8s.io, clusterstack.x-k8s.io, infrastructure.cluster.x-k8s.io, infrastructure.clusterstack.x-k8s.io]
    resources: ['*']
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-read-logs
rules:
  - apiGroups: ['']
    resources: [pods/log]
    verbs: [get]
