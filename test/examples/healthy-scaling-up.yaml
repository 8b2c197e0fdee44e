# kubectl cso doctor --at 2026-12-25T09:09:10Z
# Recorded on Cluster API 1.12, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      annotations:
        topology.internal.cluster.x-k8s.io/upgrade-step: ''
      creationTimestamp: '2026-12-25T09:07:45Z'
      generation: 6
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
        - {lastTransitionTime: '2026-12-25T09:08:53Z', message: "* WorkersAvailable:\n  * MachineDeployment web-worker-tf7fz: 2 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)", observedGeneration: 6, reason: NotAvailable, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T09:08:22Z', observedGeneration: 6, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
        - {lastTransitionTime: '2026-12-25T09:07:51Z', observedGeneration: 6, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 6, reason: Available, status: 'True', type: ControlPlaneAvailable}
        - {lastTransitionTime: '2026-12-25T09:08:53Z', message: '* MachineDeployment web-worker-tf7fz: 2 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)', observedGeneration: 6, reason: NotAvailable, status: 'False', type: WorkersAvailable}
        - {lastTransitionTime: '2026-12-25T09:08:50Z', observedGeneration: 6, reason: ReconcileSucceeded, status: 'True', type: TopologyReconciled}
        - {lastTransitionTime: '2026-12-25T09:07:48Z', observedGeneration: 6, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 6, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
        - {lastTransitionTime: '2026-12-25T09:08:54Z', message: "* Machine web-worker-tf7fz-8b96h-pmgv9:\n  * InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 6, reason: NotReady, status: 'False', type: WorkerMachinesReady}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 6, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 6, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
      controlPlane:
        availableReplicas: 1
        desiredReplicas: 1
        readyReplicas: 1
        replicas: 1
        upToDateReplicas: 1
      initialization:
        controlPlaneInitialized: true
        infrastructureProvisioned: true
      observedGeneration: 6
      phase: Provisioned
      workers:
        availableReplicas: 2
        desiredReplicas: 3
        readyReplicas: 2
        replicas: 3
        upToDateReplicas: 3
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T09:07:43Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v1
      namespace: team-x
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:07:45Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v1-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v1-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T09:07:44Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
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
      generation: 2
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
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:53Z', message: '2 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)', observedGeneration: 2, reason: NotAvailable, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T09:08:54Z', message: "* Machine web-worker-tf7fz-8b96h-pmgv9:\n  * InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 2
      phase: Running
      readyReplicas: 2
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
      generation: 2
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
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:54Z', message: "* Machine web-worker-tf7fz-8b96h-pmgv9:\n  * InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T09:07:48Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 2
      readyReplicas: 2
      replicas: 3
      upToDateReplicas: 3
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T09:08:04Z'
      generation: 3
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
        - {lastTransitionTime: '2026-12-25T09:08:25Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T09:08:25Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:04Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T09:08:25Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:25Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:25Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T09:08:25Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-tf7fz-8b96h-jjj5p
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T09:08:04Z'
      generation: 3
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
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:04Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T09:08:23Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:24Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T09:08:24Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-tf7fz-8b96h-kx4rb
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T09:08:53Z'
      generation: 2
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
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:53Z', observedGeneration: 2, reason: NotReady, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T09:08:53Z', message: "* InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n* NodeHealthy: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:53Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T09:08:53Z', observedGeneration: 2, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T09:08:53Z', message: OpenStackMachine status.initialization.provisioned is false, observedGeneration: 2, reason: NotReady, status: 'False', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:53Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:53Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
      lastUpdated: '2026-12-25T09:08:54Z'
      observedGeneration: 2
      phase: Provisioning
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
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
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: OpenStackMachine
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: web-pcv4w
      creationTimestamp: '2026-12-25T09:07:53Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-xz99m
        topology.cluster.x-k8s.io/owned: ''
      name: web-xz99m-zsspq
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Machine, name: web-xz99m-zsspq}
    spec:
      flavor: SCS-2V-4
      image:
        filter: {name: ubuntu-capi-image-v1.31.2}
      providerID: openstack:///f41a0ee0-a736-42e2-9d6a-d60db252efa7
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:07Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:07Z', status: 'True', type: InstanceReady}
      instanceState: ACTIVE
      ready: true
  - apiVersion: v1
    count: 1
    eventTime: null
    firstTimestamp: '2026-12-25T09:08:53Z'
    involvedObject:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: web
      namespace: team-x
      resourceVersion: '1150'
      uid: 5c8b23e2-4148-4a3c-af5c-9e418d8d7898
    kind: Event
    lastTimestamp: '2026-12-25T09:08:53Z'
    message: Updated MachineDeployment "team-x/web-worker-tf7fz"
    metadata:
      creationTimestamp: '2026-12-25T09:08:53Z'
      name: web.18f47408f8d12325
      namespace: team-x
    reason: TopologyUpdate
    reportingComponent: topology/cluster-controller
    reportingInstance: ''
    source:
      component: topology/cluster-controller
    type: Normal
