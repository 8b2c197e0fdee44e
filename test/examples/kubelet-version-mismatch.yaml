# kubectl cso doctor --at 2026-12-25T08:20:18Z
# Recorded on Cluster API 1.9, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata:
      creationTimestamp: '2026-12-25T08:12:05Z'
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-f
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7001
      controlPlaneRef:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta1
        kind: KubeadmControlPlane
        name: web-9hblq
        namespace: team-f
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackCluster
        name: web-nhzxg
        namespace: team-f
      topology:
        class: openstack-scs2-1-31-v2
        controlPlane: {metadata: {}, replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.6
        workers: {machineDeployments: [{class: default-worker, metadata: {}, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:37Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:53Z', status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:13:37Z', status: 'True', type: ControlPlaneReady}
        - {lastTransitionTime: '2026-12-25T08:12:19Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:13:40Z', status: 'True', type: TopologyReconciled}
      controlPlaneReady: true
      infrastructureReady: true
      observedGeneration: 4
      phase: Provisioned
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:13:08Z', observedGeneration: 4, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:12:51Z', observedGeneration: 4, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}, {lastTransitionTime: '2026-12-25T08:12:19Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:12:53Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}, {lastTransitionTime: '2026-12-25T08:12:54Z', observedGeneration: 4, reason: Available, status: 'True', type: ControlPlaneAvailable}, {lastTransitionTime: '2026-12-25T08:13:08Z', observedGeneration: 4, reason: Available, status: 'True', type: WorkersAvailable}, {lastTransitionTime: '2026-12-25T08:13:40Z', observedGeneration: 4, reason: ReconcileSucceeded, status: 'True', type: TopologyReconciled}, {lastTransitionTime: '2026-12-25T08:14:49Z', observedGeneration: 4, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:13:36Z', message: "* Machine web-9hblq-mzsxn:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 4, reason: ReadyUnknown, status: Unknown, type: ControlPlaneMachinesReady}, {lastTransitionTime: '2026-12-25T08:14:49Z', observedGeneration: 4, reason: Ready, status: 'True', type: WorkerMachinesReady}, {lastTransitionTime: '2026-12-25T08:13:36Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}, {lastTransitionTime: '2026-12-25T08:14:49Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}]
        controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
        workers: {availableReplicas: 2, desiredReplicas: 2, readyReplicas: 2, replicas: 2, upToDateReplicas: 2}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:12:04Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v2
      namespace: team-f
    spec:
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v2-cluster, namespace: team-f}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:12:05Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:12:04Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:12:05Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:12:04Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T08:12:05Z'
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
        - {lastTransitionTime: '2026-12-25T08:12:56Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:58Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:12:26Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T08:12:26Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:12:26Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:13:17Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:12:56Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:12:02Z'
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
        - {lastTransitionTime: '2026-12-25T08:12:02Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:04Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:12:02Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:12:02Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v2 | v1.31.6
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v2, phase: done, ready: true}
      usableVersions: v1, v2
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:12:02Z'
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
        - {lastTransitionTime: '2026-12-25T08:12:04Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:02Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:12:04Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:12:04Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:12:03Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:12:02Z'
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
        - {lastTransitionTime: '2026-12-25T08:12:04Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:02Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:12:04Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:12:04Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:12:04Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.6
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:12:02Z'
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
        - {lastTransitionTime: '2026-12-25T08:12:02Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:02Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:12:02Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v2-control-plane
      creationTimestamp: '2026-12-25T08:12:06Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-9hblq
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Cluster, name: web}
    spec:
      kubeadmConfigSpec:
        clusterConfiguration: {apiServer: {}, controllerManager: {}, dns: {}, etcd: {external: {caFile: /e/ca.crt, certFile: /e/c.crt, endpoints: [https://etcd.example.org:2379], keyFile: /e/c.key}}, networking: {}, scheduler: {}}
        format: cloud-config
        initConfiguration: {localAPIEndpoint: {}, nodeRegistration: {imagePullPolicy: IfNotPresent, name: node}}
        joinConfiguration: {discovery: {}, nodeRegistration: {imagePullPolicy: IfNotPresent, name: node}}
      machineTemplate:
        infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-p2btk, namespace: team-f}
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
      replicas: 1
      rolloutStrategy:
        rollingUpdate: {maxSurge: 1}
        type: RollingUpdate
      version: v1.31.6
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:37Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:53Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:12:23Z', status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:13:37Z', status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:12:54Z', status: 'True', type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:12:30Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:13:37Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:13:37Z', status: 'True', type: MachinesSpecUpToDate}
        - {lastTransitionTime: '2026-12-25T08:13:37Z', status: 'True', type: Resized}
      initialized: true
      observedGeneration: 2
      ready: true
      readyReplicas: 1
      replicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
      v1beta2:
        availableReplicas: 0
        conditions: [{lastTransitionTime: '2026-12-25T08:12:54Z', observedGeneration: 2, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:12:23Z', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}, {lastTransitionTime: '2026-12-25T08:12:53Z', observedGeneration: 2, reason: Initialized, status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-25T08:12:07Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}, {lastTransitionTime: '2026-12-25T08:13:37Z', observedGeneration: 2, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}, {lastTransitionTime: '2026-12-25T08:13:37Z', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:13:37Z', message: "* Machine web-9hblq-mzsxn:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 2, reason: ReadyUnknown, status: Unknown, type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:13:37Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 0
        upToDateReplicas: 1
      version: v1.31.6
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '2'
      creationTimestamp: '2026-12-25T08:12:06Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-rlc6w
      namespace: team-f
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
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: web-worker-ttphc, namespace: team-f}}, clusterName: web, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-worker-vbdv7, namespace: team-f}, version: v1.31.6}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:08Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:13:08Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:14:45Z', status: 'True', type: MachineSetReady}
      observedGeneration: 2
      phase: Running
      readyReplicas: 2
      replicas: 2
      unavailableReplicas: 0
      updatedReplicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:13:08Z', observedGeneration: 2, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:14:49Z', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:14:49Z', observedGeneration: 2, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:14:49Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineSet
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:12:07Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-rlc6w
        machine-template-hash: 3733523082-vrqvw
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-rlc6w-vrqvw
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineDeployment, name: web-worker-rlc6w}
    spec:
      clusterName: web
      deletePolicy: Random
      replicas: 0
    status:
      availableReplicas: 0
      conditions:
        - {lastTransitionTime: '2026-12-25T08:14:49Z', message: 0 of 1 completed, reason: Deleted @ Machine/web-worker-rlc6w-vrqvw-cbb4t, severity: Info, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:46Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:14:48Z', message: 0 of 1 completed, reason: Deleted @ Machine/web-worker-rlc6w-vrqvw-cbb4t, severity: Info, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:14:49Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 0
      observedGeneration: 3
      readyReplicas: 0
      replicas: 0
      v1beta2:
        availableReplicas: 0
        conditions: [{lastTransitionTime: '2026-12-25T08:14:49Z', observedGeneration: 3, reason: NoReplicas, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:14:49Z', observedGeneration: 3, reason: NoReplicas, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 0
        upToDateReplicas: 0
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{"external":{"endpoints":["https://etcd.example.org:2379"],"caFile":"/e/ca.crt","certFile":"/e/c.crt","keyFile":"/e/c.key"}},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:13:28Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-9hblq
        topology.cluster.x-k8s.io/owned: ''
      name: web-9hblq-mzsxn
      namespace: team-f
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-9hblq}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-9hblq-mzsxn, namespace: team-f, uid: 7958e220-08d1-421c-9860-a3ffbe4c3fff}
        dataSecretName: web-9hblq-mzsxn
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-9hblq-mzsxn
        namespace: team-f
        uid: 07ec3435-34cd-4cf9-b829-48b1c59512da
      nodeDeletionTimeout: 10s
      providerID: openstack:///07ec3435-34cd-4cf9-b829-48b1c59512da
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
        - {conditionType: EtcdPodHealthy}
        - {conditionType: EtcdMemberHealthy}
      version: v1.31.6
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:30Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:13:30Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:13:28Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:13:30Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:13:30Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:13:30Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:13:30Z', status: 'True', type: SchedulerPodHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:13:30Z'
      nodeInfo:
        kubeletVersion: v1.31.6
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-9hblq-mzsxn
        uid: 0c62688d-da07-4cf2-8804-ca096988edd9
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:13:28Z', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T08:13:30Z', message: "* EtcdPodHealthy: Condition not yet reported\n* EtcdMemberHealthy: Condition not yet reported", observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}, {lastTransitionTime: '2026-12-25T08:13:29Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:13:28Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:13:30Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:13:30Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:13:30Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T08:13:30Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:13:30Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:13:30Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:13:44Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-rlc6w
        cluster.x-k8s.io/set-name: web-worker-rlc6w-scz8w
        machine-template-hash: 1598489722-scz8w
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-rlc6w-scz8w-66g2l
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-rlc6w-scz8w}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-rlc6w-scz8w-66g2l, namespace: team-f, uid: bb2a336d-a29b-4752-b1a0-b6bd5256b446}
        dataSecretName: web-worker-rlc6w-scz8w-66g2l
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-rlc6w-scz8w-66g2l
        namespace: team-f
        uid: dac79f57-2365-4846-9aa2-1e7393448f14
      nodeDeletionTimeout: 10s
      providerID: openstack:///dac79f57-2365-4846-9aa2-1e7393448f14
      version: v1.31.6
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:50Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:13:46Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:13:50Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:13:52Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:13:52Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-rlc6w-scz8w-66g2l
        uid: 07bc4767-3866-49fd-951d-a4d2022bb122
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:13:52Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:13:52Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:13:45Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:13:46Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:13:50Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:13:52Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:13:50Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:14:40Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-rlc6w
        cluster.x-k8s.io/set-name: web-worker-rlc6w-scz8w
        machine-template-hash: 1598489722-scz8w
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-rlc6w-scz8w-lbb9q
      namespace: team-f
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-rlc6w-scz8w}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-rlc6w-scz8w-lbb9q, namespace: team-f, uid: 5b692c14-366b-4f62-aad5-bf02264f6c3e}
        dataSecretName: web-worker-rlc6w-scz8w-lbb9q
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-rlc6w-scz8w-lbb9q
        namespace: team-f
        uid: fb1c8dac-4c97-4a10-b682-b6f3212c8e77
      nodeDeletionTimeout: 10s
      providerID: openstack:///fb1c8dac-4c97-4a10-b682-b6f3212c8e77
      version: v1.31.6
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:14:43Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:14:41Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:14:43Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:14:43Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:14:43Z'
      nodeInfo:
        kubeletVersion: v1.31.6
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-rlc6w-scz8w-lbb9q
        uid: 70925380-4092-4423-bd74-abd0c3440107
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:14:43Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:14:43Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:14:41Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:14:41Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:14:43Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:14:43Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:14:43Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
