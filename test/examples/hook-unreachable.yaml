# kubectl cso doctor --at 2026-12-25T08:44:17Z
# Recorded on Cluster API 1.9, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata:
      creationTimestamp: '2026-12-25T08:37:59Z'
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-k
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7017
      controlPlaneRef:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta1
        kind: KubeadmControlPlane
        name: web-7t986
        namespace: team-k
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackCluster
        name: web-k2vwg
        namespace: team-k
      topology:
        class: openstack-scs2-1-31-v2
        controlPlane: {metadata: {}, replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.6
        workers: {machineDeployments: [{class: default-worker, metadata: {}, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:38:36Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:38:36Z', status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:38:36Z', status: 'True', type: ControlPlaneReady}
        - {lastTransitionTime: '2026-12-25T08:38:05Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:39:07Z', message: 'error computing the desired state of the Cluster topology: failed to compute ControlPlane: failed to compute version of control plane: failed to call extension handlers for hook "BeforeClusterUpgrade.hooks.runtime.cluster.x-k8s.io": failed to call extension handler "before-cluster-upgrade.cso-hook-server-extensionconfig": http call failed: Post "https://cso-hook-server-svc.cso-system.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/beforeclusterupgrade/before-cluster-upgrade?timeout=10s": dial tcp 10.96.0.195:443: connect: connection reset by peer', reason: TopologyReconcileFailed, severity: Error, status: 'False', type: TopologyReconciled}
      controlPlaneReady: true
      infrastructureReady: true
      observedGeneration: 4
      phase: Provisioned
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:38:53Z', message: '* TopologyReconciled: error computing the desired state of the Cluster topology: failed to compute ControlPlane: failed to compute version of control plane: failed to call extension handlers for hook "BeforeClusterUpgrade.hooks.runtime.cluster.x-k8s.io": failed to call extension handler "before-cluster-upgrade.cso-hook-server-extensionconfig": http call failed: Post "https://cso-hook-server-svc.cso-system.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/beforeclusterupgrade/before-cluster-upgrade?timeout=10s": dial tcp 10.96.0.195:443: connect: connection reset by peer', observedGeneration: 4, reason: NotAvailable, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T08:38:36Z', observedGeneration: 4, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}, {lastTransitionTime: '2026-12-25T08:38:05Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:38:36Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}, {lastTransitionTime: '2026-12-25T08:38:39Z', observedGeneration: 4, reason: Available, status: 'True', type: ControlPlaneAvailable}, {lastTransitionTime: '2026-12-25T08:38:43Z', observedGeneration: 4, reason: Available, status: 'True', type: WorkersAvailable}, {lastTransitionTime: '2026-12-25T08:38:52Z', message: 'error computing the desired state of the Cluster topology: failed to compute ControlPlane: failed to compute version of control plane: failed to call extension handlers for hook "BeforeClusterUpgrade.hooks.runtime.cluster.x-k8s.io": failed to call extension handler "before-cluster-upgrade.cso-hook-server-extensionconfig": http call failed: Post "https://cso-hook-server-svc.cso-system.svc:443/hooks.runtime.cluster.x-k8s.io/v1alpha1/beforeclusterupgrade/before-cluster-upgrade?timeout=10s": dial tcp 10.96.0.195:443: connect: connection reset by peer', observedGeneration: 4, reason: ReconcileFailed, status: 'False', type: TopologyReconciled}, {lastTransitionTime: '2026-12-25T08:38:01Z', observedGeneration: 4, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:38:08Z', message: "* Machine web-7t986-b4kjc:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 4, reason: ReadyUnknown, status: Unknown, type: ControlPlaneMachinesReady}, {lastTransitionTime: '2026-12-25T08:38:42Z', observedGeneration: 4, reason: Ready, status: 'True', type: WorkerMachinesReady}, {lastTransitionTime: '2026-12-25T08:37:59Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}, {lastTransitionTime: '2026-12-25T08:37:59Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}]
        controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
        workers: {availableReplicas: 2, desiredReplicas: 2, readyReplicas: 2, replicas: 2, upToDateReplicas: 2}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:37:57Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v1
      namespace: team-k
    spec:
      controlPlane:
        machineInfrastructure: {ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: openstack-scs2-1-31-v1-machine, namespace: team-k}}
        metadata: {}
        ref: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate, name: openstack-scs2-1-31-v1-control-plane, namespace: team-k}
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster, namespace: team-k}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:37:57Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:37:57Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:37:57Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:37:57Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:37:58Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v2
      namespace: team-k
    spec:
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v2-cluster, namespace: team-k}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:37:58Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:37:58Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:37:58Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:37:58Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T08:37:59Z'
      generation: 4
      name: cluster-addon-web
      namespace: team-k
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-k
      clusterStack: openstack-scs2-1-31-v1
      version: v1
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:38:38Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:38:38Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:38:09Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T08:38:09Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:38:09Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:38:38Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:38:38Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:37:56Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-k
    spec:
      autoSubscribe: false
      channel: stable
      kubernetesVersion: '1.31'
      name: scs2
      noProvider: false
      provider: openstack
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackReleaseTemplate
        name: cspotemplate
      versions:
        - v1
        - v2
        - v3
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:37:56Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:37:57Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:37:56Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:37:56Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v3 | v1.31.7
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v2, phase: done, ready: true}
        - {name: v3, phase: done, ready: true}
      usableVersions: v1, v2, v3
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:37:56Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-k
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-k
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:37:57Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:37:56Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:37:57Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:37:57Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:37:56Z'
      generation: 1
      name: openstack-scs2-1-31-v2
      namespace: team-k
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v2
        namespace: team-k
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:37:58Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:37:56Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:37:58Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:37:58Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.6
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:37:56Z'
      generation: 1
      name: openstack-scs2-1-31-v3
      namespace: team-k
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v3
        namespace: team-k
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:37:58Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:37:56Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:37:56Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:37:58Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:37:58Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.7
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:37:56Z'
      generation: 1
      name: openstack-scs2-1-31-v3
      namespace: team-k
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v3}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:37:57Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:37:57Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:37:57Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v1-control-plane
      creationTimestamp: '2026-12-25T08:37:59Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-7t986
      namespace: team-k
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Cluster, name: web}
    spec:
      machineTemplate:
        infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-92lbs, namespace: team-k}
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
      replicas: 1
      rolloutStrategy:
        rollingUpdate: {maxSurge: 1}
        type: RollingUpdate
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:38:36Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:38:36Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:38:06Z', status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:38:37Z', status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:38:37Z', status: 'True', type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:38:08Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:38:08Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:38:08Z', status: 'True', type: Resized}
      initialized: true
      observedGeneration: 1
      ready: true
      readyReplicas: 1
      replicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
      v1beta2:
        availableReplicas: 0
        conditions: [{lastTransitionTime: '2026-12-25T08:38:39Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:38:06Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}, {lastTransitionTime: '2026-12-25T08:38:36Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-25T08:38:00Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}, {lastTransitionTime: '2026-12-25T08:38:37Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}, {lastTransitionTime: '2026-12-25T08:38:00Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:38:08Z', message: "* Machine web-7t986-b4kjc:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 1, reason: ReadyUnknown, status: Unknown, type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:38:00Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 0
        upToDateReplicas: 1
      version: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:37:59Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-9pfdg
      namespace: team-k
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterName: web
      minReadySeconds: 0
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 1
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        type: RollingUpdate
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:38:43Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:38:43Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:38:43Z', status: 'True', type: MachineSetReady}
      observedGeneration: 1
      phase: Running
      readyReplicas: 2
      replicas: 2
      unavailableReplicas: 0
      updatedReplicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:38:43Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:38:00Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:38:43Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:38:00Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineSet
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:38:00Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-9pfdg
        machine-template-hash: 463726901-kfx28
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-9pfdg-kfx28
      namespace: team-k
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineDeployment, name: web-worker-9pfdg}
    spec:
      clusterName: web
      deletePolicy: Random
      replicas: 2
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:38:43Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:38:17Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:38:42Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:38:43Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 2
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:38:43Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:38:01Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{"external":{"endpoints":["https://etcd.example.org:2379"],"caFile":"/e/ca.crt","certFile":"/e/c.crt","keyFile":"/e/c.key"}},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:38:07Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-7t986
        topology.cluster.x-k8s.io/owned: ''
      name: web-7t986-b4kjc
      namespace: team-k
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-7t986}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-7t986-b4kjc, namespace: team-k, uid: b62c0dfe-2928-40b4-ae0e-9dbd9090c351}
        dataSecretName: web-7t986-b4kjc
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-7t986-b4kjc
        namespace: team-k
        uid: 0d4d9931-af69-4559-82ca-de3e23b9d2eb
      nodeDeletionTimeout: 10s
      providerID: openstack:///0d4d9931-af69-4559-82ca-de3e23b9d2eb
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
        - {conditionType: EtcdPodHealthy}
        - {conditionType: EtcdMemberHealthy}
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:38:08Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:38:37Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:38:07Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:38:37Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:38:08Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:38:36Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:38:37Z', status: 'True', type: SchedulerPodHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:38:37Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-7t986-b4kjc
        uid: 89aea2fd-d38e-419b-aee6-5f9d3bf7a0a3
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:38:07Z', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T08:38:08Z', message: "* EtcdPodHealthy: Condition not yet reported\n* EtcdMemberHealthy: Condition not yet reported", observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}, {lastTransitionTime: '2026-12-25T08:38:07Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:38:07Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:38:08Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:38:37Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:38:08Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T08:38:37Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:38:37Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:38:37Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:38:16Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-9pfdg
        cluster.x-k8s.io/set-name: web-worker-9pfdg-kfx28
        machine-template-hash: 463726901-kfx28
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-9pfdg-kfx28-8tdg2
      namespace: team-k
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-9pfdg-kfx28}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-9pfdg-kfx28-8tdg2, namespace: team-k, uid: 6fa383c5-960f-4629-9007-09861d6f96d4}
        dataSecretName: web-worker-9pfdg-kfx28-8tdg2
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-9pfdg-kfx28-8tdg2
        namespace: team-k
        uid: 20f70a63-dd40-45a4-b690-c5792e434d63
      nodeDeletionTimeout: 10s
      providerID: openstack:///20f70a63-dd40-45a4-b690-c5792e434d63
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:38:41Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:38:37Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:38:41Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:38:42Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:38:41Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-9pfdg-kfx28-8tdg2
        uid: 82173393-289d-45ed-9fe4-6b754ae2dab1
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:38:16Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:38:37Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:38:16Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-9pfdg
        cluster.x-k8s.io/set-name: web-worker-9pfdg-kfx28
        machine-template-hash: 463726901-kfx28
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-9pfdg-kfx28-tptlh
      namespace: team-k
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-9pfdg-kfx28}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-9pfdg-kfx28-tptlh, namespace: team-k, uid: d40309ca-6c4a-45c4-888d-e2c5067fde9b}
        dataSecretName: web-worker-9pfdg-kfx28-tptlh
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-9pfdg-kfx28-tptlh
        namespace: team-k
        uid: 3a8a421c-39c4-4edc-9294-a0710485740c
      nodeDeletionTimeout: 10s
      providerID: openstack:///3a8a421c-39c4-4edc-9294-a0710485740c
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:38:41Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:38:37Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:38:41Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:38:41Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:38:41Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-9pfdg-kfx28-tptlh
        uid: 263a510b-55e8-47b5-b42b-0fe21f7191b1
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:38:17Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:38:37Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:38:41Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
