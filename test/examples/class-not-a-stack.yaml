# kubectl cso doctor --at 2026-12-25T08:34:19Z
# Recorded on Cluster API 1.12, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      annotations:
        topology.internal.cluster.x-k8s.io/upgrade-step: ''
      creationTimestamp: '2026-12-25T08:27:16Z'
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-r
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7007
      controlPlaneRef:
        apiGroup: controlplane.cluster.x-k8s.io
        kind: KubeadmControlPlane
        name: web-vgdwb
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-6bbrb
      topology:
        classRef: {name: quick-start}
        controlPlane: {replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.6
        workers: {machineDeployments: [{class: default-worker, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:28:10Z', message: "* TopologyReconciled:\n  * Cluster is upgrading to v1.31.6\n      * Following hooks are blocking upgrade: BeforeClusterUpgrade\n      * KubeadmControlPlane pending upgrade to version v1.31.6\n      * MachineDeployment web-worker-zjhd4 pending upgrade to version v1.31.6", observedGeneration: 4, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:28:01Z', observedGeneration: 4, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
        - {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 4, reason: Available, status: 'True', type: ControlPlaneAvailable}
        - {lastTransitionTime: '2026-12-25T08:28:10Z', observedGeneration: 4, reason: Available, status: 'True', type: WorkersAvailable}
        - {lastTransitionTime: '2026-12-25T08:28:40Z', message: "Cluster is upgrading to v1.31.6\n  * Following hooks are blocking upgrade: BeforeClusterUpgrade\n  * KubeadmControlPlane pending upgrade to version v1.31.6\n  * MachineDeployment web-worker-zjhd4 pending upgrade to version v1.31.6", observedGeneration: 4, reason: ClusterUpgrading, status: 'False', type: TopologyReconciled}
        - {lastTransitionTime: '2026-12-25T08:27:20Z', observedGeneration: 4, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T08:28:04Z', observedGeneration: 4, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
        - {lastTransitionTime: '2026-12-25T08:28:09Z', observedGeneration: 4, reason: Ready, status: 'True', type: WorkerMachinesReady}
        - {lastTransitionTime: '2026-12-25T08:27:18Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T08:27:18Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
      controlPlane:
        availableReplicas: 1
        desiredReplicas: 1
        readyReplicas: 1
        replicas: 1
        upToDateReplicas: 1
      initialization:
        controlPlaneInitialized: true
        infrastructureProvisioned: true
      observedGeneration: 4
      phase: Provisioned
      workers:
        availableReplicas: 2
        desiredReplicas: 2
        readyReplicas: 2
        replicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:27:12Z'
      generation: 1
      name: quick-start
      namespace: team-r
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:14Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v1-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v1-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:27:14Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      creationTimestamp: '2026-12-25T08:27:16Z'
      generation: 3
      name: cluster-addon-web
      namespace: team-r
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-r
      hook: BeforeClusterUpgrade
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:36Z', message: 'failed to parse cluster stack release: invalid format', reason: IssueWithReleaseAssets, severity: Error, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:36Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:27:36Z', message: 'failed to parse cluster stack release: invalid format', reason: IssueWithReleaseAssets, severity: Error, status: 'False', type: ClusterStackReleaseDownloaded}
      ready: false
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:27:09Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-r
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
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:09Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:12Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:27:09Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:27:09Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v1 | v1.31.2
      summary:
        - {name: v1, phase: done, ready: true}
      usableVersions: v1
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:27:09Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-r
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-r
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:12Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:09Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:27:12Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:27:12Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:27:09Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-r
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v1}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:11Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:11Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:27:11Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v1-control-plane
      creationTimestamp: '2026-12-25T08:27:16Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-vgdwb
      namespace: team-r
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Cluster, name: web}
    spec:
      machineTemplate:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
        spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-m97kh}}
      replicas: 1
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1}, type: RollingUpdate}
      version: v1.31.2
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:27:31Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:28:01Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
        - {lastTransitionTime: '2026-12-25T08:27:18Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:18Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T08:28:04Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:27:18Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      initialization:
        controlPlaneInitialized: true
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
      version: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:27:18Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-zjhd4
      namespace: team-r
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: web}
    spec:
      clusterName: web
      replicas: 2
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:28:10Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:27:19Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T08:28:09Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:27:19Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 1
      phase: Running
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    metadata:
      annotations:
        cluster.x-k8s.io/disable-machine-create: 'false'
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:27:19Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-zjhd4
        machine-template-hash: 326598019-2l92j
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-zjhd4-2l92j
      namespace: team-r
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineDeployment, name: web-worker-zjhd4}
    spec:
      clusterName: web
      replicas: 2
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:28:09Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:27:20Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:27:32Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-vgdwb
        topology.cluster.x-k8s.io/owned: ''
      name: web-vgdwb-zckwc
      namespace: team-r
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-vgdwb}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-vgdwb-zckwc}
        dataSecretName: web-vgdwb-zckwc
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-vgdwb-zckwc
      providerID: openstack:///46143c13-f65a-48e3-a9d0-81181f8d8939
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:35Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:27:33Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:27:39Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:39Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T08:28:01Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-vgdwb-zckwc
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:27:39Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-zjhd4
        cluster.x-k8s.io/set-name: web-worker-zjhd4-2l92j
        machine-template-hash: 326598019-2l92j
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-zjhd4-2l92j-9zx98
      namespace: team-r
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-zjhd4-2l92j}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-zjhd4-2l92j-9zx98}
        dataSecretName: web-worker-zjhd4-2l92j-9zx98
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-zjhd4-2l92j-9zx98
      providerID: openstack:///04c53108-2a1c-473f-9fb1-40ed52ac5630
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:28:08Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:28:08Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:40Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:28:03Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:28:08Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:28:08Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:28:08Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T08:28:08Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-zjhd4-2l92j-9zx98
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:27:38Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-zjhd4
        cluster.x-k8s.io/set-name: web-worker-zjhd4-2l92j
        machine-template-hash: 326598019-2l92j
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-zjhd4-2l92j-hsflb
      namespace: team-r
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-zjhd4-2l92j}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-zjhd4-2l92j-hsflb}
        dataSecretName: web-worker-zjhd4-2l92j-hsflb
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-zjhd4-2l92j-hsflb
      providerID: openstack:///8ea1dff7-b08b-4933-bd9d-e260f519842e
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:28:09Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:28:09Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:39Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:28:02Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:28:08Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:28:09Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:28:08Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T08:28:09Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-zjhd4-2l92j-hsflb
      observedGeneration: 3
      phase: Running
