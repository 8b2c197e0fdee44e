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
