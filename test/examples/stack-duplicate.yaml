# kubectl cso doctor --at 2026-12-25T07:47:27Z
# Recorded on Cluster API 1.12, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T07:46:22Z'
      generation: 1
      name: first
      namespace: team-j
    spec:
      autoSubscribe: false
      channel: stable
      kubernetesVersion: '1.31'
      name: scs
      noProvider: false
      provider: openstack
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackReleaseTemplate
        name: cspotemplate
      versions:
        - v1
        - v2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:23Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:37Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T07:46:23Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T07:46:23Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs-1-31-v2 | v1.31.6
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v2, phase: done, ready: true}
      usableVersions: v1, v2
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T07:46:46Z'
      generation: 1
      name: second
      namespace: team-j
    spec:
      autoSubscribe: false
      channel: stable
      kubernetesVersion: '1.31'
      name: scs
      noProvider: false
      provider: openstack
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackReleaseTemplate
        name: cspotemplate
      versions:
        - v3
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:47Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:54Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T07:46:47Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T07:46:47Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs-1-31-v3 | v1.31.7
      summary:
        - {name: v3, phase: done, ready: true}
      usableVersions: v3
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:46:23Z'
      generation: 1
      name: openstack-scs-1-31-v1
      namespace: team-j
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: first}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs-1-31-v1
        namespace: team-j
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:36Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:30Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:46:36Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:46:30Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:46:23Z'
      generation: 1
      name: openstack-scs-1-31-v2
      namespace: team-j
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: first}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs-1-31-v2
        namespace: team-j
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:39Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:36Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:46:39Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:46:37Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.6
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:46:47Z'
      generation: 1
      name: openstack-scs-1-31-v3
      namespace: team-j
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: second}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs-1-31-v3
        namespace: team-j
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:54Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:49Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:46:54Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:46:50Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.7
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T07:46:47Z'
      generation: 1
      name: openstack-scs-1-31-v3
      namespace: team-j
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs-1-31-v3}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:49Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:49Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T07:46:49Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
