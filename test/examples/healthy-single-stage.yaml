# kubectl cso doctor --at 2026-12-25T08:13:24Z
# Recorded on Cluster API 1.9, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata:
      creationTimestamp: '2026-12-25T08:12:23Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-a
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7003
      controlPlaneRef:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta1
        kind: KubeadmControlPlane
        name: web-99p8x
        namespace: team-a
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackCluster
        name: web-vsvv2
        namespace: team-a
      topology:
        class: openstack-scs-1-31-v1
        controlPlane: {metadata: {}, replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.2
        workers: {machineDeployments: [{class: default-worker, metadata: {}, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:11Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:13:11Z', status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:13:11Z', status: 'True', type: ControlPlaneReady}
        - {lastTransitionTime: '2026-12-25T08:12:37Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:12:27Z', status: 'True', type: TopologyReconciled}
      controlPlaneReady: true
      infrastructureReady: true
      observedGeneration: 3
      phase: Provisioned
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:13:10Z', observedGeneration: 3, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}, {lastTransitionTime: '2026-12-25T08:12:37Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:13:11Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}, {lastTransitionTime: '2026-12-25T08:13:12Z', observedGeneration: 3, reason: Available, status: 'True', type: ControlPlaneAvailable}, {lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: Available, status: 'True', type: WorkersAvailable}, {lastTransitionTime: '2026-12-25T08:12:27Z', observedGeneration: 3, reason: ReconcileSucceeded, status: 'True', type: TopologyReconciled}, {lastTransitionTime: '2026-12-25T08:12:30Z', observedGeneration: 3, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:12:49Z', message: "* Machine web-99p8x-95psx:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: ControlPlaneMachinesReady}, {lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: Ready, status: 'True', type: WorkerMachinesReady}, {lastTransitionTime: '2026-12-25T08:12:28Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}, {lastTransitionTime: '2026-12-25T08:12:28Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}]
        controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
        workers: {availableReplicas: 2, desiredReplicas: 2, readyReplicas: 2, replicas: 2, upToDateReplicas: 2}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:12:19Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs-1-31-v1
      namespace: team-a
    spec:
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs-1-31-v1-cluster, namespace: team-a}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:12:21Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:12:20Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:12:21Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:12:20Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T08:12:23Z'
      generation: 4
      name: cluster-addon-web
      namespace: team-a
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-a
      clusterStack: openstack-scs-1-31-v1
      version: v1
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:12:44Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:44Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:12:43Z', status: 'True', type: ClusterStackReleaseDownloaded}
      ready: true
      resources:
        - {kind: ConfigMap, name: cni-config, namespace: kube-system, status: synced, version: v1}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:12:05Z'
      generation: 1
      name: openstack-scs-1-33
      namespace: team-a
    spec:
      autoSubscribe: false
      channel: stable
      kubernetesVersion: '1.33'
      name: scs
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
        - {lastTransitionTime: '2026-12-25T08:12:05Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:18Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:12:05Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:12:05Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs-1-33-v1 | v1.33.0
      summary:
        - {name: v1, phase: done, ready: true}
      usableVersions: v1
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:12:05Z'
      generation: 1
      name: openstack-scs-1-33-v1
      namespace: team-a
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs-1-33}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs-1-33-v1
        namespace: team-a
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:12:18Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:13Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:12:18Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:12:18Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:12:16Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.33.0
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:12:05Z'
      generation: 1
      name: openstack-scs-1-33-v1
      namespace: team-a
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs-1-33-v1}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:12:06Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:06Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:12:06Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs-1-31-v1-control-plane
      creationTimestamp: '2026-12-25T08:12:24Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-99p8x
      namespace: team-a
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Cluster, name: web}
    spec:
      kubeadmConfigSpec:
        clusterConfiguration: {apiServer: {}, controllerManager: {}, dns: {}, etcd: {external: {caFile: /e/ca.crt, certFile: /e/c.crt, endpoints: [https://etcd.example.org:2379], keyFile: /e/c.key}}, networking: {}, scheduler: {}}
        format: cloud-config
        initConfiguration: {localAPIEndpoint: {}, nodeRegistration: {imagePullPolicy: IfNotPresent, name: node}}
        joinConfiguration: {discovery: {}, nodeRegistration: {imagePullPolicy: IfNotPresent, name: node}}
      machineTemplate:
        infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-l7gs5, namespace: team-a}
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
      replicas: 1
      rolloutStrategy:
        rollingUpdate: {maxSurge: 1}
        type: RollingUpdate
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:11Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:13:11Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:12:42Z', status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:13:12Z', status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:13:12Z', status: 'True', type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:12:45Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:12:49Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:12:49Z', status: 'True', type: Resized}
      initialized: true
      observedGeneration: 1
      ready: true
      readyReplicas: 1
      replicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
      v1beta2:
        availableReplicas: 0
        conditions: [{lastTransitionTime: '2026-12-25T08:13:12Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:12:42Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}, {lastTransitionTime: '2026-12-25T08:13:11Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-25T08:12:29Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}, {lastTransitionTime: '2026-12-25T08:13:12Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}, {lastTransitionTime: '2026-12-25T08:12:29Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:12:49Z', message: "* Machine web-99p8x-95psx:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 1, reason: ReadyUnknown, status: Unknown, type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:12:29Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 0
        upToDateReplicas: 1
      version: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:12:27Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-b2jlq
      namespace: team-a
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
        spec: {bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: web-worker-sncj8, namespace: team-a}}, clusterName: web, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-worker-wzdt9, namespace: team-a}, version: v1.31.2}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: MachineSetReady}
      observedGeneration: 1
      phase: Running
      readyReplicas: 2
      replicas: 2
      unavailableReplicas: 0
      updatedReplicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:12:29Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:12:29Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineSet
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:12:29Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-b2jlq
        machine-template-hash: 1722288948-vlb6n
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-b2jlq-vlb6n
      namespace: team-a
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineDeployment, name: web-worker-b2jlq}
    spec:
      clusterName: web
      deletePolicy: Random
      replicas: 2
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, machine-template-hash: 1722288948-vlb6n, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: web-worker-sncj8, namespace: team-a}}, clusterName: web, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-worker-wzdt9, namespace: team-a}, version: v1.31.2}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:12:57Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 2
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:12:32Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{"external":{"endpoints":["https://etcd.example.org:2379"],"caFile":"/e/ca.crt","certFile":"/e/c.crt","keyFile":"/e/c.key"}},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:12:43Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-99p8x
        topology.cluster.x-k8s.io/owned: ''
      name: web-99p8x-95psx
      namespace: team-a
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-99p8x}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-99p8x-95psx, namespace: team-a, uid: 969b062f-c2b7-4aa0-a81b-9f21ae5def8c}
        dataSecretName: web-99p8x-95psx
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-99p8x-95psx
        namespace: team-a
        uid: 16be5f1f-f17d-464c-9ab7-6196cda98b65
      nodeDeletionTimeout: 10s
      providerID: openstack:///16be5f1f-f17d-464c-9ab7-6196cda98b65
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
        - {lastTransitionTime: '2026-12-25T08:12:47Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:13:12Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:12:44Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:13:12Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:12:47Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:13:10Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:13:12Z', status: 'True', type: SchedulerPodHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:13:10Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-99p8x-95psx
        uid: e23ef78d-7aae-433d-a639-8c28e63b71e5
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:12:43Z', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T08:12:47Z', message: "* EtcdPodHealthy: Condition not yet reported\n* EtcdMemberHealthy: Condition not yet reported", observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}, {lastTransitionTime: '2026-12-25T08:12:45Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:12:44Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:12:46Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:13:11Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:12:46Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T08:13:12Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:13:12Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:13:12Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:12:49Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-b2jlq
        cluster.x-k8s.io/set-name: web-worker-b2jlq-vlb6n
        machine-template-hash: 1722288948-vlb6n
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-b2jlq-vlb6n-t99jd
      namespace: team-a
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-b2jlq-vlb6n}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-b2jlq-vlb6n-t99jd, namespace: team-a, uid: 182e316b-3238-4154-80ad-3c89c7d42b81}
        dataSecretName: web-worker-b2jlq-vlb6n-t99jd
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-b2jlq-vlb6n-t99jd
        namespace: team-a
        uid: 3fbb4661-764b-496a-902d-9838bdbbe99a
      nodeDeletionTimeout: 10s
      providerID: openstack:///3fbb4661-764b-496a-902d-9838bdbbe99a
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:13:12Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:13:14Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-b2jlq-vlb6n-t99jd
        uid: 8ef249ec-71af-4ffb-8f55-7935709e8047
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:12:51Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:13:12Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:13:13Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:13:13Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:12:50Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-b2jlq
        cluster.x-k8s.io/set-name: web-worker-b2jlq-vlb6n
        machine-template-hash: 1722288948-vlb6n
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-b2jlq-vlb6n-xbm7m
      namespace: team-a
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-b2jlq-vlb6n}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-b2jlq-vlb6n-xbm7m, namespace: team-a, uid: 4c6bb800-91e9-4273-9b37-a733ddc62283}
        dataSecretName: web-worker-b2jlq-vlb6n-xbm7m
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-b2jlq-vlb6n-xbm7m
        namespace: team-a
        uid: a99af90c-1ea3-447b-9eb4-668f8aac1964
      nodeDeletionTimeout: 10s
      providerID: openstack:///a99af90c-1ea3-447b-9eb4-668f8aac1964
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:13:12Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:13:14Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:13:14Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-b2jlq-vlb6n-xbm7m
        uid: 4b039712-29d2-4816-b64a-9d2227df6310
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:12:53Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:13:12Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:13:14Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
