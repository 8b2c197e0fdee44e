# kubectl cso doctor --at 2026-12-25T08:49:04Z
# Recorded on Cluster API 1.12, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      annotations:
        runtime.cluster.x-k8s.io/pending-hooks: AfterClusterUpgrade,AfterWorkersUpgrade
        topology.internal.cluster.x-k8s.io/upgrade-step: v1.31.6
      creationTimestamp: '2026-12-25T07:46:35Z'
      generation: 5
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-f
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7006
      controlPlaneRef:
        apiGroup: controlplane.cluster.x-k8s.io
        kind: KubeadmControlPlane
        name: web-t7k6l
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-5qfdn
      topology:
        classRef: {name: openstack-scs2-1-31-v2}
        controlPlane: {replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.6
        workers: {machineDeployments: [{class: default-worker, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:44Z', message: "* TopologyReconciled:\n  * Cluster is upgrading to v1.31.6\n      * MachineDeployment web-worker-fs5ww upgrading to version v1.31.6", observedGeneration: 5, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:47:25Z', observedGeneration: 5, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
        - {lastTransitionTime: '2026-12-25T07:46:50Z', observedGeneration: 5, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:47:26Z', observedGeneration: 4, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T07:47:29Z', observedGeneration: 5, reason: Available, status: 'True', type: ControlPlaneAvailable}
        - {lastTransitionTime: '2026-12-25T07:47:44Z', observedGeneration: 5, reason: Available, status: 'True', type: WorkersAvailable}
        - {lastTransitionTime: '2026-12-25T07:47:54Z', message: "Cluster is upgrading to v1.31.6\n  * MachineDeployment web-worker-fs5ww upgrading to version v1.31.6", observedGeneration: 5, reason: ClusterUpgrading, status: 'False', type: TopologyReconciled}
        - {lastTransitionTime: '2026-12-25T07:48:30Z', message: "* MachineDeployment web-worker-fs5ww:\n  * Rolling out 2 not up-to-date replicas\n    * Version v1.31.2, v1.31.6 required\n    * OpenStackMachine is not up-to-date", observedGeneration: 5, reason: RollingOut, status: 'True', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T07:48:32Z', message: '* MachineDeployment web-worker-fs5ww: Scaling down from 3 to 2 replicas', observedGeneration: 5, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T07:48:18Z', observedGeneration: 5, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
        - {lastTransitionTime: '2026-12-25T07:48:34Z', message: "* Machine web-worker-fs5ww-sz52r-ccf6h:\n  * Deleting: Machine deletion in progress, stage: DrainingNode", observedGeneration: 5, reason: NotReady, status: 'False', type: WorkerMachinesReady}
        - {lastTransitionTime: '2026-12-25T07:48:18Z', observedGeneration: 5, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T07:48:28Z', message: "* Machines web-worker-fs5ww-sz52r-ccf6h, web-worker-fs5ww-sz52r-zcf84:\n  * Version v1.31.2, v1.31.6 required\n  * OpenStackMachine is not up-to-date", observedGeneration: 5, reason: NotUpToDate, status: 'False', type: WorkerMachinesUpToDate}
      controlPlane:
        availableReplicas: 1
        desiredReplicas: 1
        readyReplicas: 1
        replicas: 1
        upToDateReplicas: 1
      initialization:
        controlPlaneInitialized: true
        infrastructureProvisioned: true
      observedGeneration: 5
      phase: Provisioned
      workers:
        availableReplicas: 2
        desiredReplicas: 2
        readyReplicas: 2
        replicas: 3
        upToDateReplicas: 1
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T07:46:45Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v2
      namespace: team-f
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v2-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:52Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v2-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v2-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T07:46:49Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T07:46:35Z'
      generation: 6
      name: cluster-addon-web
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-f
      clusterStack: openstack-scs2-1-31-v2
      version: v1
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:35Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:47:37Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T07:47:06Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T07:47:06Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T07:47:06Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:47:53Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:47:35Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T07:46:22Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-f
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
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:23Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:30Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T07:46:23Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T07:46:23Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v2 | v1.31.6
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v2, phase: done, ready: true}
      usableVersions: v1, v2
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:46:23Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-f
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-f
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:29Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:27Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:46:29Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:46:27Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:46:23Z'
      generation: 1
      name: openstack-scs2-1-31-v2
      namespace: team-f
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v2
        namespace: team-f
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:48Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:29Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T07:46:48Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:46:48Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:46:44Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.6
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T07:46:23Z'
      generation: 1
      name: openstack-scs2-1-31-v2
      namespace: team-f
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v2}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:46:24Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:46:24Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T07:46:24Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v2-control-plane
      creationTimestamp: '2026-12-25T07:46:39Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-t7k6l
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Cluster, name: web}
    spec:
      kubeadmConfigSpec:
        clusterConfiguration: {etcd: {external: {caFile: /e/ca.crt, certFile: /e/c.crt, endpoints: [https://etcd.example.org:2379], keyFile: /e/c.key}}}
        initConfiguration: {nodeRegistration: {name: node}}
        joinConfiguration: {nodeRegistration: {name: node}}
      machineTemplate:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
        spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-mj9pv}}
      replicas: 1
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1}, type: RollingUpdate}
      version: v1.31.6
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:29Z', observedGeneration: 2, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:46:56Z', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T07:47:25Z', observedGeneration: 2, reason: Initialized, status: 'True', type: Initialized}
        - {lastTransitionTime: '2026-12-25T07:46:45Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T07:48:18Z', observedGeneration: 2, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T07:48:18Z', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T07:48:18Z', observedGeneration: 2, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T07:48:18Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      initialization:
        controlPlaneInitialized: true
      observedGeneration: 2
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
      version: v1.31.6
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '2'
      creationTimestamp: '2026-12-25T07:46:44Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-fs5ww
      namespace: team-f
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
        - {lastTransitionTime: '2026-12-25T07:47:43Z', observedGeneration: 2, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:48:28Z', message: "Rolling out 2 not up-to-date replicas\n* Version v1.31.2, v1.31.6 required\n* OpenStackMachine is not up-to-date", observedGeneration: 2, reason: RollingOut, status: 'True', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T07:48:32Z', message: Scaling down from 3 to 2 replicas, observedGeneration: 2, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T07:48:34Z', message: "* Machine web-worker-fs5ww-sz52r-ccf6h:\n  * Deleting: Machine deletion in progress, stage: DrainingNode", observedGeneration: 2, reason: NotReady, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T07:48:28Z', message: "* Machines web-worker-fs5ww-sz52r-ccf6h, web-worker-fs5ww-sz52r-zcf84:\n  * Version v1.31.2, v1.31.6 required\n  * OpenStackMachine is not up-to-date", observedGeneration: 2, reason: NotUpToDate, status: 'False', type: MachinesUpToDate}
      observedGeneration: 2
      phase: ScalingDown
      readyReplicas: 2
      replicas: 3
      upToDateReplicas: 1
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    metadata:
      annotations:
        cluster.x-k8s.io/disable-machine-create: 'false'
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T07:46:46Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-fs5ww
        machine-template-hash: 1023011276-sz52r
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-fs5ww-sz52r
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineDeployment, name: web-worker-fs5ww}
    spec:
      clusterName: web
      replicas: 1
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T07:48:34Z', message: Scaling down from 2 to 1 replicas, observedGeneration: 2, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T07:48:34Z', message: "* Machine web-worker-fs5ww-sz52r-ccf6h:\n  * Deleting: Machine deletion in progress, stage: DrainingNode", observedGeneration: 2, reason: NotReady, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T07:48:28Z', message: "* Machines web-worker-fs5ww-sz52r-ccf6h, web-worker-fs5ww-sz52r-zcf84:\n  * Version v1.31.2, v1.31.6 required\n  * OpenStackMachine is not up-to-date", observedGeneration: 2, reason: NotUpToDate, status: 'False', type: MachinesUpToDate}
      observedGeneration: 2
      readyReplicas: 1
      replicas: 2
      upToDateReplicas: 0
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T07:48:08Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-t7k6l
        topology.cluster.x-k8s.io/owned: ''
      name: web-t7k6l-zxhr5
      namespace: team-f
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-t7k6l}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-t7k6l-zxhr5}
        dataSecretName: web-t7k6l-zxhr5
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-t7k6l-zxhr5
      providerID: openstack:///4dc7a16d-893d-473f-9e31-3fd33b550bdf
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
      version: v1.31.6
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:48:14Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:48:14Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:48:10Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:48:09Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:48:12Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:48:13Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:48:12Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T07:48:14Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T07:48:14Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T07:48:14Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:48:13Z'
      nodeInfo:
        kubeletVersion: v1.31.6
      nodeRef:
        name: web-t7k6l-zxhr5
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T07:48:29Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-fs5ww
        cluster.x-k8s.io/set-name: web-worker-fs5ww-bb4ls
        machine-template-hash: 2823404558-bb4ls
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-fs5ww-bb4ls-l2f52
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-fs5ww-bb4ls}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-fs5ww-bb4ls-l2f52}
        dataSecretName: web-worker-fs5ww-bb4ls-l2f52
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-fs5ww-bb4ls-l2f52
      providerID: openstack:///e5455c32-a630-4a73-be4c-762de6edd312
      version: v1.31.6
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:48:33Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:48:33Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:48:30Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:48:31Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:48:33Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:48:33Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:48:33Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:48:33Z'
      nodeInfo:
        kubeletVersion: v1.31.6
      nodeRef:
        name: web-worker-fs5ww-bb4ls-l2f52
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T07:47:03Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-25T07:48:34Z'
      finalizers:
        - machine.cluster.x-k8s.io
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-fs5ww
        cluster.x-k8s.io/set-name: web-worker-fs5ww-sz52r
        machine-template-hash: 1023011276-sz52r
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-fs5ww-sz52r-ccf6h
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-fs5ww-sz52r}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-fs5ww-sz52r-ccf6h}
        dataSecretName: web-worker-fs5ww-sz52r-ccf6h
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-fs5ww-sz52r-ccf6h
      providerID: openstack:///90e3736d-7671-405d-b179-7fda36a1d837
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:48:34Z', observedGeneration: 4, reason: NotReady, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T07:48:34Z', message: '* Deleting: Machine deletion in progress, stage: DrainingNode', observedGeneration: 4, reason: NotReady, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:48:27Z', message: "* Version v1.31.2, v1.31.6 required\n* OpenStackMachine is not up-to-date", observedGeneration: 4, reason: NotUpToDate, status: 'False', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:47:28Z', observedGeneration: 4, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:47:40Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:47:41Z', observedGeneration: 4, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:47:40Z', observedGeneration: 4, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T07:48:34Z', message: "Drain not completed yet (started at 2026-12-25T07:48:34Z):\n* Pod default/postgres-0: cannot evict pod as it would violate the pod's disruption budget. The disruption budget postgres needs 1 healthy pods and has 1 currently", observedGeneration: 4, reason: DrainingNode, status: 'True', type: Deleting}
      deletion:
        nodeDrainStartTime: '2026-12-25T07:48:34Z'
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:48:34Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-fs5ww-sz52r-ccf6h
      observedGeneration: 4
      phase: Deleting
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T07:47:04Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-fs5ww
        cluster.x-k8s.io/set-name: web-worker-fs5ww-sz52r
        machine-template-hash: 1023011276-sz52r
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-fs5ww-sz52r-zcf84
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-fs5ww-sz52r}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-fs5ww-sz52r-zcf84}
        dataSecretName: web-worker-fs5ww-sz52r-zcf84
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-fs5ww-sz52r-zcf84
      providerID: openstack:///b85e8289-88a9-4219-af5e-a3aa79dcaa17
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:47:41Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:47:41Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:48:27Z', message: "* Version v1.31.2, v1.31.6 required\n* OpenStackMachine is not up-to-date", observedGeneration: 3, reason: NotUpToDate, status: 'False', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:47:28Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:47:40Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:47:41Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:47:40Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:47:41Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-fs5ww-sz52r-zcf84
      observedGeneration: 3
      phase: Running
