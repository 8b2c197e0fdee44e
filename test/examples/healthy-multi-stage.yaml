# kubectl cso doctor --at 2027-01-29T09:11:29Z
# Recorded on Cluster API 1.13, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      annotations:
        topology.internal.cluster.x-k8s.io/upgrade-step: ''
      creationTimestamp: '2026-12-25T15:49:48Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-2
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7002
      controlPlaneRef:
        apiGroup: controlplane.cluster.x-k8s.io
        kind: KubeadmControlPlane
        name: web-h29xl
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-pwqc7
      topology:
        classRef: {name: openstack-scs2-1-31-v1}
        controlPlane: {replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.2
        workers: {machineDeployments: [{class: default-worker, name: worker, replicas: 1}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T15:51:21Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T15:50:51Z', observedGeneration: 3, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
        - {lastTransitionTime: '2026-12-25T15:50:13Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T15:51:00Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T15:51:06Z', observedGeneration: 3, reason: Available, status: 'True', type: ControlPlaneAvailable}
        - {lastTransitionTime: '2026-12-25T15:51:21Z', observedGeneration: 3, reason: Available, status: 'True', type: WorkersAvailable}
        - {lastTransitionTime: '2026-12-25T15:49:58Z', observedGeneration: 3, reason: ReconcileSucceeded, status: 'True', type: TopologyReconciled}
        - {lastTransitionTime: '2026-12-25T15:50:07Z', observedGeneration: 3, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T15:51:08Z', observedGeneration: 3, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
        - {lastTransitionTime: '2026-12-25T15:51:17Z', observedGeneration: 3, reason: Ready, status: 'True', type: WorkerMachinesReady}
        - {lastTransitionTime: '2026-12-25T15:49:57Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T15:49:57Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
      controlPlane:
        availableReplicas: 1
        desiredReplicas: 1
        readyReplicas: 1
        replicas: 1
        upToDateReplicas: 1
      initialization:
        controlPlaneInitialized: true
        infrastructureProvisioned: true
      observedGeneration: 3
      phase: Provisioned
      workers:
        availableReplicas: 1
        desiredReplicas: 1
        readyReplicas: 1
        replicas: 1
        upToDateReplicas: 1
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T15:49:44Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v1
      namespace: team-2
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T15:49:46Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v1-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v1-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T15:49:46Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T15:49:48Z'
      generation: 4
      name: cluster-addon-web
      namespace: team-2
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-2
      clusterStack: openstack-scs2-1-31-v1
      version: v1
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T15:51:20Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T15:51:24Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T15:50:31Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T15:50:31Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T15:50:31Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T15:51:20Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T15:51:20Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T15:49:39Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-2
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
        - {lastTransitionTime: '2026-12-25T15:49:40Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T15:49:45Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T15:49:40Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T15:49:40Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v3 | v1.31.7
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v2, phase: done, ready: true}
        - {name: v3, phase: done, ready: true}
      usableVersions: v1, v2, v3
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T15:49:40Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-2
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T15:49:45Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T15:49:43Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T15:49:45Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T15:49:43Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T15:49:40Z'
      generation: 1
      name: openstack-scs2-1-31-v2
      namespace: team-2
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v2
        namespace: team-2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T15:49:50Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T15:49:47Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T15:49:50Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T15:49:47Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.6
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T15:49:40Z'
      generation: 1
      name: openstack-scs2-1-31-v3
      namespace: team-2
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v3
        namespace: team-2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T15:50:20Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T15:49:54Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T15:50:20Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T15:50:20Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T15:50:12Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.7
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T15:49:40Z'
      generation: 1
      name: openstack-scs2-1-31-v3
      namespace: team-2
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v3}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T15:49:41Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T15:49:41Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T15:49:41Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v1-control-plane
      creationTimestamp: '2026-12-25T15:49:51Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-h29xl
      namespace: team-2
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Cluster, name: web}
    spec:
      kubeadmConfigSpec:
        clusterConfiguration: {imageRepository: registry.example.org}
        initConfiguration: {nodeRegistration: {name: node}}
        joinConfiguration: {nodeRegistration: {name: node}}
      machineTemplate:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
        spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-2hhp9}}
      replicas: 1
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1}, type: RollingUpdate}
      version: v1.31.2
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T15:51:06Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T15:50:30Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T15:50:57Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
        - {lastTransitionTime: '2026-12-25T15:51:04Z', observedGeneration: 1, reason: Healthy, status: 'True', type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T15:51:03Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T15:50:00Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T15:51:12Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T15:50:00Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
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
      creationTimestamp: '2026-12-25T15:49:58Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-n2cmk
      namespace: team-2
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: web}
    spec:
      clusterName: web
      replicas: 1
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: web-worker-tlvkr}}, clusterName: web, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-worker-knjw4}, version: v1.31.2}
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T15:51:20Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T15:50:03Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T15:51:19Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T15:50:03Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 1
      phase: Running
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    metadata:
      annotations:
        cluster.x-k8s.io/disable-machine-create: 'false'
        machinedeployment.clusters.x-k8s.io/desired-replicas: '1'
        machinedeployment.clusters.x-k8s.io/max-replicas: '2'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T15:50:02Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-n2cmk
        machine-template-hash: 323229927-jl2qq
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-n2cmk-jl2qq
      namespace: team-2
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineDeployment, name: web-worker-n2cmk}
    spec:
      clusterName: web
      replicas: 1
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, machine-template-hash: 323229927-jl2qq, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: web-worker-tlvkr}}, clusterName: web, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-worker-knjw4}, version: v1.31.2}
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T15:51:18Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T15:50:06Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T15:50:32Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-h29xl
        topology.cluster.x-k8s.io/owned: ''
      name: web-h29xl-lrm88
      namespace: team-2
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-h29xl}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-h29xl-lrm88}
        dataSecretName: web-h29xl-lrm88
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-h29xl-lrm88
      providerID: openstack:///c6e2bc34-e1c1-4ebd-8676-c446c177978a
      readinessGates:
        - {conditionType: NodeKubeadmLabelsAndTaintsSet}
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
        - {conditionType: EtcdPodHealthy}
        - {conditionType: EtcdMemberHealthy}
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T15:51:06Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T15:51:06Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T15:50:33Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T15:50:36Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T15:50:39Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T15:51:02Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T15:50:39Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T15:51:03Z', observedGeneration: 3, reason: Set, status: 'True', type: NodeKubeadmLabelsAndTaintsSet}
        - {lastTransitionTime: '2026-12-25T15:51:03Z', observedGeneration: 3, reason: Running, status: 'True', type: EtcdPodHealthy}
        - {lastTransitionTime: '2026-12-25T15:51:04Z', observedGeneration: 3, reason: Healthy, status: 'True', type: EtcdMemberHealthy}
        - {lastTransitionTime: '2026-12-25T15:51:03Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T15:51:03Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T15:51:03Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T15:50:52Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-h29xl-lrm88
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T15:50:43Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-n2cmk
        cluster.x-k8s.io/set-name: web-worker-n2cmk-jl2qq
        machine-template-hash: 323229927-jl2qq
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-n2cmk-jl2qq-g6gnc
      namespace: team-2
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-n2cmk-jl2qq}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-n2cmk-jl2qq-g6gnc}
        dataSecretName: web-worker-n2cmk-jl2qq-g6gnc
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-n2cmk-jl2qq-g6gnc
      providerID: openstack:///2f76b701-16e1-47b2-813b-42754b1bcf7e
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T15:51:15Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T15:51:15Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T15:50:44Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T15:51:03Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T15:51:14Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T15:51:15Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T15:51:14Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T15:51:15Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-n2cmk-jl2qq-g6gnc
      observedGeneration: 3
      phase: Running
