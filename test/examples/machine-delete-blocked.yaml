# kubectl cso doctor --at 2026-12-25T09:09:55Z
# Recorded on Cluster API 1.12, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      annotations:
        runtime.cluster.x-k8s.io/ok-to-delete: ''
        topology.internal.cluster.x-k8s.io/upgrade-step: ''
      creationTimestamp: '2026-12-25T09:07:45Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-25T09:09:40Z'
      finalizers:
        - cluster.cluster.x-k8s.io
      generation: 7
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-x
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7001
      controlPlaneRef:
        apiGroup: controlplane.cluster.x-k8s.io
        kind: KubeadmControlPlane
        name: web-xz99m
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-gnr9z
      topology:
        classRef: {name: openstack-scs2-1-31-v1}
        controlPlane: {replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.2
        workers: {machineDeployments: [{class: default-worker, name: worker, replicas: 3}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:09:23Z', message: "* Deleting:\n  * MachineDeployments: web-worker-tf7fz\n  * MachineSets: web-worker-tf7fz-8b96h\n  * Worker Machines: web-worker-tf7fz-8b96h-jjj5p, web-worker-tf7fz-8b96h-kx4rb, web-worker-tf7fz-8b96h-pmgv9\n* WorkersAvailable:\n  * MachineDeployment web-worker-tf7fz: Deletion in progress", observedGeneration: 7, reason: NotAvailable, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T09:08:22Z', observedGeneration: 7, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
        - {lastTransitionTime: '2026-12-25T09:07:51Z', observedGeneration: 7, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 7, reason: Available, status: 'True', type: ControlPlaneAvailable}
        - {lastTransitionTime: '2026-12-25T09:09:23Z', message: '* MachineDeployment web-worker-tf7fz: Deletion in progress', observedGeneration: 7, reason: NotAvailable, status: 'False', type: WorkersAvailable}
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: Cluster is deleting, observedGeneration: 7, reason: Deleting, status: 'False', type: TopologyReconciled}
        - {lastTransitionTime: '2026-12-25T09:07:48Z', observedGeneration: 7, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T09:09:42Z', message: '* MachineDeployment web-worker-tf7fz: Scaling down from 3 to 0 replicas', observedGeneration: 7, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 7, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
        - {lastTransitionTime: '2026-12-25T09:09:22Z', message: "* Machines web-worker-tf7fz-8b96h-kx4rb, web-worker-tf7fz-8b96h-pmgv9:\n  * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook\n* Machine web-worker-tf7fz-8b96h-jjj5p:\n  * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook\n  * NodeHealthy:\n    * Node.Ready: container runtime is down", observedGeneration: 7, reason: NotReady, status: 'False', type: WorkerMachinesReady}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 7, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 7, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T09:09:40Z', message: "* MachineDeployments: web-worker-tf7fz\n* MachineSets: web-worker-tf7fz-8b96h\n* Worker Machines: web-worker-tf7fz-8b96h-jjj5p, web-worker-tf7fz-8b96h-kx4rb, web-worker-tf7fz-8b96h-pmgv9", observedGeneration: 7, reason: WaitingForWorkersDeletion, status: 'True', type: Deleting}
      controlPlane:
        availableReplicas: 1
        desiredReplicas: 1
        readyReplicas: 1
        replicas: 1
        upToDateReplicas: 1
      initialization:
        controlPlaneInitialized: true
        infrastructureProvisioned: true
      observedGeneration: 7
      phase: Deleting
      workers:
        availableReplicas: 0
        desiredReplicas: 3
        readyReplicas: 0
        replicas: 3
        upToDateReplicas: 3
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T09:07:45Z'
      generation: 4
      name: cluster-addon-web
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-x
      clusterStack: openstack-scs2-1-31-v1
      version: v1
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:26Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:26Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T09:07:55Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T09:07:55Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T09:07:55Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T09:08:26Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T09:08:26Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T09:07:42Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-x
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
        - {lastTransitionTime: '2026-12-25T09:07:42Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:07:44Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T09:07:42Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T09:07:42Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v1 | v1.31.2
      summary:
        - {name: v1, phase: done, ready: true}
      usableVersions: v1
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T09:07:42Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-x
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-x
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:07:44Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:07:42Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T09:07:42Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T09:07:44Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T09:07:44Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T09:07:42Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-x
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v1}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:07:43Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:07:43Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T09:07:43Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v1-control-plane
      creationTimestamp: '2026-12-25T09:07:46Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-xz99m
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Cluster, name: web}
    spec:
      kubeadmConfigSpec:
        clusterConfiguration: {etcd: {external: {caFile: /e/ca.crt, certFile: /e/c.crt, endpoints: [https://etcd.example.org:2379], keyFile: /e/c.key}}}
        initConfiguration: {nodeRegistration: {name: node}}
        joinConfiguration: {nodeRegistration: {name: node}}
      machineTemplate:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
        spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-pcv4w}}
      replicas: 1
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1}, type: RollingUpdate}
      version: v1.31.2
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T09:07:52Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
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
      creationTimestamp: '2026-12-25T09:07:47Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-25T09:09:41Z'
      finalizers:
        - cluster.x-k8s.io/machinedeployment
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-tf7fz
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: web}
    spec:
      clusterName: web
      replicas: 3
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: web-worker-cwh7g}}, clusterName: web, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-worker-zztmp}, version: v1.31.2}
    status:
      availableReplicas: 0
      conditions:
        - {lastTransitionTime: '2026-12-25T09:09:22Z', message: Deletion in progress, observedGeneration: 3, reason: NotAvailable, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 3, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: Scaling down from 3 to 0 replicas, observedGeneration: 3, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T09:09:22Z', message: "* Machines web-worker-tf7fz-8b96h-kx4rb, web-worker-tf7fz-8b96h-pmgv9:\n  * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook\n* Machine web-worker-tf7fz-8b96h-jjj5p:\n  * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook\n  * NodeHealthy:\n    * Node.Ready: container runtime is down", observedGeneration: 3, reason: NotReady, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: MachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: Deleting 3 Machines, observedGeneration: 3, reason: Deleting, status: 'True', type: Deleting}
      observedGeneration: 3
      phase: ScalingDown
      readyReplicas: 0
      replicas: 3
      upToDateReplicas: 3
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    metadata:
      annotations:
        cluster.x-k8s.io/disable-machine-create: 'false'
        machinedeployment.clusters.x-k8s.io/desired-replicas: '3'
        machinedeployment.clusters.x-k8s.io/max-replicas: '4'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T09:07:47Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-25T09:09:41Z'
      finalizers:
        - cluster.x-k8s.io/machineset
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-tf7fz
        machine-template-hash: 373577117-8b96h
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-tf7fz-8b96h
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineDeployment, name: web-worker-tf7fz}
    spec:
      clusterName: web
      replicas: 3
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, machine-template-hash: 373577117-8b96h, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: web-worker-cwh7g}}, clusterName: web, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-worker-zztmp}, version: v1.31.2}
    status:
      availableReplicas: 0
      conditions:
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: Scaling down from 3 to 0 replicas, observedGeneration: 3, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T09:09:22Z', message: "* Machines web-worker-tf7fz-8b96h-kx4rb, web-worker-tf7fz-8b96h-pmgv9:\n  * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook\n* Machine web-worker-tf7fz-8b96h-jjj5p:\n  * Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook\n  * NodeHealthy:\n    * Node.Ready: container runtime is down", observedGeneration: 3, reason: NotReady, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T09:07:48Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: MachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: Deleting 3 Machines, observedGeneration: 3, reason: Deleting, status: 'True', type: Deleting}
      observedGeneration: 3
      readyReplicas: 0
      replicas: 3
      upToDateReplicas: 3
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: x
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: x
      creationTimestamp: '2026-12-25T09:08:04Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-25T09:09:41Z'
      finalizers:
        - machine.cluster.x-k8s.io
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-tf7fz
        cluster.x-k8s.io/set-name: web-worker-tf7fz-8b96h
        machine-template-hash: 373577117-8b96h
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-tf7fz-8b96h-jjj5p
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-tf7fz-8b96h}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-tf7fz-8b96h-jjj5p}
        dataSecretName: web-worker-tf7fz-8b96h-jjj5p
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-tf7fz-8b96h-jjj5p
      providerID: openstack:///7605ac8b-89fe-402c-887e-d925d5f2881b
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:09:22Z', observedGeneration: 4, reason: NotReady, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T09:09:22Z', message: "* Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook\n* NodeHealthy:\n  * Node.Ready: container runtime is down", observedGeneration: 4, reason: NotReady, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:04Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 4, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T09:08:25Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:09:22Z', message: '* Node.Ready: container runtime is down', observedGeneration: 4, reason: NodeNotHealthy, status: 'False', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:25Z', message: '* Node.Ready: container runtime is down', observedGeneration: 4, reason: NodeNotReady, status: 'False', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: 'Waiting for pre-terminate hooks to succeed (hooks: pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup)', observedGeneration: 4, reason: WaitingForPreTerminateHook, status: 'True', type: Deleting}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T09:09:41Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-tf7fz-8b96h-jjj5p
      observedGeneration: 4
      phase: Deleting
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: x
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: x
      creationTimestamp: '2026-12-25T09:08:04Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-25T09:09:41Z'
      finalizers:
        - machine.cluster.x-k8s.io
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-tf7fz
        cluster.x-k8s.io/set-name: web-worker-tf7fz-8b96h
        machine-template-hash: 373577117-8b96h
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-tf7fz-8b96h-kx4rb
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-tf7fz-8b96h}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-tf7fz-8b96h-kx4rb}
        dataSecretName: web-worker-tf7fz-8b96h-kx4rb
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-tf7fz-8b96h-kx4rb
      providerID: openstack:///189ee734-a872-415b-937a-ef31a95abb47
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:09:41Z', observedGeneration: 4, reason: NotReady, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: '* Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook', observedGeneration: 4, reason: NotReady, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:04Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 4, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 4, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 4, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: 'Waiting for pre-terminate hooks to succeed (hooks: pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup)', observedGeneration: 4, reason: WaitingForPreTerminateHook, status: 'True', type: Deleting}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T09:09:41Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-tf7fz-8b96h-kx4rb
      observedGeneration: 4
      phase: Deleting
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: x
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: x
      creationTimestamp: '2026-12-25T09:08:53Z'
      deletionGracePeriodSeconds: 0
      deletionTimestamp: '2026-12-25T09:09:41Z'
      finalizers:
        - machine.cluster.x-k8s.io
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-tf7fz
        cluster.x-k8s.io/set-name: web-worker-tf7fz-8b96h
        machine-template-hash: 373577117-8b96h
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-tf7fz-8b96h-pmgv9
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-tf7fz-8b96h}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-tf7fz-8b96h-pmgv9}
        dataSecretName: web-worker-tf7fz-8b96h-pmgv9
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-tf7fz-8b96h-pmgv9
      providerID: openstack:///1842473a-da03-4fdb-8560-44897d5cfa61
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:09:41Z', observedGeneration: 4, reason: NotReady, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: '* Deleting: Machine deletion in progress, stage: WaitingForPreTerminateHook', observedGeneration: 4, reason: NotReady, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:53Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T09:08:53Z', observedGeneration: 4, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T09:09:12Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:09:12Z', observedGeneration: 4, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T09:09:12Z', observedGeneration: 4, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T09:09:41Z', message: 'Waiting for pre-terminate hooks to succeed (hooks: pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup)', observedGeneration: 4, reason: WaitingForPreTerminateHook, status: 'True', type: Deleting}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T09:09:41Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-tf7fz-8b96h-pmgv9
      observedGeneration: 4
      phase: Deleting
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: x
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: x
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T09:07:53Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-xz99m
        topology.cluster.x-k8s.io/owned: ''
      name: web-xz99m-zsspq
      namespace: team-x
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-xz99m}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-xz99m-zsspq}
        dataSecretName: web-xz99m-zsspq
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-xz99m-zsspq
      providerID: openstack:///f41a0ee0-a736-42e2-9d6a-d60db252efa7
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:07:54Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T09:07:53Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T09:08:07Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:07Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T09:08:22Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-xz99m-zsspq
      observedGeneration: 3
      phase: Running
