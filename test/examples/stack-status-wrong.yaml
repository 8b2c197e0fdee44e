# kubectl cso doctor --at 2024-06-25T07:05:00Z
# Rebuilt from the tables in cluster-stack-operator issue 57, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      name: clusterstack
      namespace: cluster
      creationTimestamp: '2024-06-24T14:57:28Z'
    spec:
      provider: openstack
      autoSubscribe: false
      name: ferrol
      kubernetesVersion: '1.27'
      channel: stable
      versions:
        - v1
        - v2
        - v3
        - v4
    status:
      conditions:
        - {lastTransitionTime: '2024-06-24T14:57:28Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2024-06-24T14:57:28Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2024-06-24T14:57:28Z', status: 'True', type: ClusterStackReleasesSynced}
      latestRelease: openstack-ferrol-1-27-v3 | v1.27.8
      usableVersions: v3, v3, v3, v3
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      name: openstack-ferrol-1-27-v1
      namespace: cluster
      creationTimestamp: '2024-06-24T14:57:28Z'
    spec: {}
    status:
      conditions:
        - {lastTransitionTime: '2024-06-24T14:57:28Z', status: 'True', type: Ready}
      kubernetesVersion: v1.27.5
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      name: openstack-ferrol-1-27-v2
      namespace: cluster
      creationTimestamp: '2024-06-24T14:57:28Z'
    spec: {}
    status:
      conditions:
        - {lastTransitionTime: '2024-06-24T14:57:28Z', status: 'True', type: Ready}
      kubernetesVersion: v1.27.5
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      name: openstack-ferrol-1-27-v3
      namespace: cluster
      creationTimestamp: '2024-06-24T14:57:28Z'
    spec: {}
    status:
      conditions:
        - {lastTransitionTime: '2024-06-24T14:57:28Z', status: 'True', type: Ready}
      kubernetesVersion: v1.27.8
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      name: openstack-ferrol-1-27-v4
      namespace: cluster
      creationTimestamp: '2024-06-24T14:57:28Z'
    spec: {}
    status:
      conditions:
        - {lastTransitionTime: '2024-06-24T14:57:28Z', status: 'True', type: Ready}
      kubernetesVersion: v1.27.8
      ready: true
