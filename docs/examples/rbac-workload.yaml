# Written by `npm run docs`. docs/rbac.md says who needs which role.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-reach-workloads
rules:
  # Add resourceNames, such as [web-kubeconfig], to limit this to the kubeconfigs.
  - apiGroups: ['']
    resources: [secrets]
    verbs: [get]
  - apiGroups: [cluster.x-k8s.io]
    resources: [machinedrainrules]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-reach-charts
rules:
  # Bind this in the operator's namespace. With --releases, it is not needed.
  - apiGroups: ['']
    resources: [secrets]
    verbs: [get]
  - apiGroups: [cluster.x-k8s.io]
    resources: [clusters]
    verbs: [get]
  - apiGroups: [controlplane.cluster.x-k8s.io]
    resources: [kubeadmcontrolplanes]
    verbs: [get]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [openstackclusters]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubectl-cso-reach-clouds
rules:
  # The Secret that identityRef names. With --os-cloud, it is not needed.
  - apiGroups: ['']
    resources: [secrets]
    verbs: [get]
  - apiGroups: [infrastructure.cluster.x-k8s.io]
    resources: [openstackclusters, openstackclusteridentities]
    verbs: [get]
  - apiGroups: ['']
    resources: [namespaces]
    verbs: [get]
