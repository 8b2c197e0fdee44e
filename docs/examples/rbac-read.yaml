# The least that the reading commands need. Bind the first role in a tenant's namespace with a RoleBinding,
# or both with ClusterRoleBindings for the whole diagnosis. `watch` is only for `upgrade-check --wait`.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-read-clusters
rules:
  - apiGroups: [cluster.x-k8s.io]
    resources: [clusters, clusterclasses, machinedeployments, machinesets, machinepools, machines]
    verbs: [list, watch]
  # With another control plane or infrastructure provider, add its control plane and machine kinds.
  - apiGroups: [controlplane.cluster.x-k8s.io]
    resources: [kubeadmcontrolplanes]
    verbs: [list, watch]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [openstackmachines, openstackservers, openstackclustertemplates]
    verbs: [list, watch]
  - apiGroups: [clusterstack.x-k8s.io]
    resources: [clusteraddons, clusterstacks, clusterstackreleases]
    verbs: [list, watch]
  - apiGroups: [infrastructure.clusterstack.x-k8s.io]
    resources: [openstackclusterstackreleases, openstacknodeimagereleases]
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
  - apiGroups: [runtime.cluster.x-k8s.io]
    resources: [extensionconfigs]
    verbs: [list, watch]
