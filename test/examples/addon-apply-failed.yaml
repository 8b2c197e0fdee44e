# kubectl cso doctor --at 2026-12-25T08:18:19Z
# Recorded on Cluster API 1.12, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      annotations:
        topology.internal.cluster.x-k8s.io/upgrade-step: ''
      creationTimestamp: '2026-12-25T07:46:26Z'
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-d
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7004
      controlPlaneRef:
        apiGroup: controlplane.cluster.x-k8s.io
        kind: KubeadmControlPlane
        name: web-f82jz
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-9jn65
      topology:
        classRef: {name: openstack-scs2-1-31-v4}
        controlPlane: {replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.8
        workers: {machineDeployments: [{class: default-worker, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:40Z', message: "* TopologyReconciled:\n  * Cluster is upgrading to v1.31.8\n      * Following hooks are blocking upgrade: BeforeClusterUpgrade\n      * KubeadmControlPlane pending upgrade to version v1.31.8\n      * MachineDeployment web-worker-ptlvh pending upgrade to version v1.31.8", observedGeneration: 4, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:47:13Z', observedGeneration: 4, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
        - {lastTransitionTime: '2026-12-25T07:46:39Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:47:16Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T07:47:17Z', observedGeneration: 4, reason: Available, status: 'True', type: ControlPlaneAvailable}
        - {lastTransitionTime: '2026-12-25T07:47:40Z', observedGeneration: 4, reason: Available, status: 'True', type: WorkersAvailable}
        - {lastTransitionTime: '2026-12-25T07:47:48Z', message: "Cluster is upgrading to v1.31.8\n  * Following hooks are blocking upgrade: BeforeClusterUpgrade\n  * KubeadmControlPlane pending upgrade to version v1.31.8\n  * MachineDeployment web-worker-ptlvh pending upgrade to version v1.31.8", observedGeneration: 4, reason: ClusterUpgrading, status: 'False', type: TopologyReconciled}
        - {lastTransitionTime: '2026-12-25T07:46:34Z', observedGeneration: 4, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T07:47:18Z', observedGeneration: 4, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
        - {lastTransitionTime: '2026-12-25T07:47:36Z', observedGeneration: 4, reason: Ready, status: 'True', type: WorkerMachinesReady}
        - {lastTransitionTime: '2026-12-25T07:46:29Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T07:46:29Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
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
      creationTimestamp: '2026-12-25T07:46:23Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v1
      namespace: team-d
    spec:
      controlPlane:
        machineInfrastructure: {templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: openstack-scs2-1-31-v1-machine}}
        templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate, name: openstack-scs2-1-31-v1-control-plane}
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:25Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v1-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v1-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T07:46:23Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T07:46:26Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v4
      namespace: team-d
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v4-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:28Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v4-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v4-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T07:46:26Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T07:46:26Z'
      generation: 6
      name: cluster-addon-web
      namespace: team-d
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-d
      clusterStack: openstack-scs2-1-31-v1
      hook: BeforeClusterUpgrade
      version: v3
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:47Z', message: 'failed to successfully apply helm chart: "csi"', reason: FailedToApplyObjects, severity: Info, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:47:36Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T07:46:56Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T07:46:56Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T07:46:56Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:47:47Z', message: 'failed to successfully apply helm chart: "csi"', reason: FailedToApplyObjects, severity: Info, status: 'False', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:47:33Z', status: 'True', type: HookServerReady}
      ready: false
      stages:
        - {action: apply, name: cni, phase: done}
        - {action: apply, name: csi, phase: applyingOrDeleting}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T07:46:22Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-d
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
        - v4
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:22Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:24Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T07:46:22Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T07:46:22Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v4 | v1.31.8
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v4, phase: done, ready: true}
      usableVersions: v1, v4
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:46:22Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-d
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-d
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:24Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:22Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:46:24Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:46:24Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:46:22Z'
      generation: 1
      name: openstack-scs2-1-31-v4
      namespace: team-d
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v4
        namespace: team-d
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:27Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:22Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T07:46:27Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:46:27Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:46:25Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.8
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T07:46:22Z'
      generation: 1
      name: openstack-scs2-1-31-v4
      namespace: team-d
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v4}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:23Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:23Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T07:46:23Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v1-control-plane
      creationTimestamp: '2026-12-25T07:46:27Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-f82jz
      namespace: team-d
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Cluster, name: web}
    spec:
      machineTemplate:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
        spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-726p6}}
      replicas: 1
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1}, type: RollingUpdate}
      version: v1.31.2
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:17Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:46:46Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T07:47:13Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
        - {lastTransitionTime: '2026-12-25T07:46:30Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T07:47:16Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T07:46:30Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T07:47:22Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T07:46:30Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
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
      creationTimestamp: '2026-12-25T07:46:30Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-ptlvh
      namespace: team-d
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
        - {lastTransitionTime: '2026-12-25T07:47:40Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:46:34Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T07:47:36Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T07:46:34Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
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
      creationTimestamp: '2026-12-25T07:46:33Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-ptlvh
        machine-template-hash: 3960953792-ksbhs
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-ptlvh-ksbhs
      namespace: team-d
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineDeployment, name: web-worker-ptlvh}
    spec:
      clusterName: web
      replicas: 2
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:37Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T07:46:37Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T07:46:48Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-f82jz
        topology.cluster.x-k8s.io/owned: ''
      name: web-f82jz-cd52j
      namespace: team-d
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-f82jz}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-f82jz-cd52j}
        dataSecretName: web-f82jz-cd52j
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-f82jz-cd52j
      providerID: openstack:///476c93c2-57cd-4ea7-ad00-97762b99d474
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:17Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:47:17Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:53Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:46:51Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:46:54Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:47:17Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:46:55Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T07:47:16Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T07:47:16Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T07:47:16Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:47:12Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-f82jz-cd52j
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T07:47:09Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-ptlvh
        cluster.x-k8s.io/set-name: web-worker-ptlvh-ksbhs
        machine-template-hash: 3960953792-ksbhs
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-ptlvh-ksbhs-bhhpl
      namespace: team-d
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-ptlvh-ksbhs}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-ptlvh-ksbhs-bhhpl}
        dataSecretName: web-worker-ptlvh-ksbhs-bhhpl
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-ptlvh-ksbhs-bhhpl
      providerID: openstack:///0376cf8a-ff26-4944-af52-03d2e71a1c80
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:34Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:47:34Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:47:11Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:47:19Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:47:32Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:47:34Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:47:32Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:47:34Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-ptlvh-ksbhs-bhhpl
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T07:47:08Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-ptlvh
        cluster.x-k8s.io/set-name: web-worker-ptlvh-ksbhs
        machine-template-hash: 3960953792-ksbhs
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-ptlvh-ksbhs-tsszn
      namespace: team-d
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-ptlvh-ksbhs}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-ptlvh-ksbhs-tsszn}
        dataSecretName: web-worker-ptlvh-ksbhs-tsszn
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-ptlvh-ksbhs-tsszn
      providerID: openstack:///6e55aebc-e256-4d0f-b935-5485f0dd0b78
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:34Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:47:34Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:47:08Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:47:19Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:47:32Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:47:34Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:47:33Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:47:35Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-ptlvh-ksbhs-tsszn
      observedGeneration: 3
      phase: Running
