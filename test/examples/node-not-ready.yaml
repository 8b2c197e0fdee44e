# kubectl cso doctor --at 2026-12-25T10:09:28Z
# Recorded on Cluster API 1.9, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata:
      creationTimestamp: '2026-12-25T09:07:41Z'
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
        apiVersion: controlplane.cluster.x-k8s.io/v1beta1
        kind: KubeadmControlPlane
        name: web-449kv
        namespace: team-x
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackCluster
        name: web-pxxjr
        namespace: team-x
      topology:
        class: openstack-scs2-1-31-v1
        controlPlane: {metadata: {}, replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.2
        workers: {machineDeployments: [{class: default-worker, metadata: {}, name: worker, replicas: 3}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:18Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:18Z', status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T09:08:18Z', status: 'True', type: ControlPlaneReady}
        - {lastTransitionTime: '2026-12-25T09:07:47Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:41Z', status: 'True', type: TopologyReconciled}
      controlPlaneReady: true
      infrastructureReady: true
      observedGeneration: 6
      phase: Provisioned
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T09:09:13Z', message: "* WorkersAvailable:\n  * MachineDeployment web-worker-999zb: 2 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)", observedGeneration: 6, reason: NotAvailable, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T09:08:18Z', observedGeneration: 6, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}, {lastTransitionTime: '2026-12-25T09:07:47Z', observedGeneration: 6, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T09:08:18Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}, {lastTransitionTime: '2026-12-25T09:08:19Z', observedGeneration: 6, reason: Available, status: 'True', type: ControlPlaneAvailable}, {lastTransitionTime: '2026-12-25T09:09:13Z', message: '* MachineDeployment web-worker-999zb: 2 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)', observedGeneration: 6, reason: NotAvailable, status: 'False', type: WorkersAvailable}, {lastTransitionTime: '2026-12-25T09:08:41Z', observedGeneration: 6, reason: ReconcileSucceeded, status: 'True', type: TopologyReconciled}, {lastTransitionTime: '2026-12-25T09:07:42Z', observedGeneration: 6, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T09:08:02Z', message: "* Machine web-449kv-flkcl:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 6, reason: ReadyUnknown, status: Unknown, type: ControlPlaneMachinesReady}, {lastTransitionTime: '2026-12-25T09:09:13Z', message: "* Machine web-worker-999zb-kfh54-sktdv:\n  * NodeHealthy:\n    * Node.Ready: container runtime is down", observedGeneration: 6, reason: NotReady, status: 'False', type: WorkerMachinesReady}, {lastTransitionTime: '2026-12-25T09:07:42Z', observedGeneration: 6, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}, {lastTransitionTime: '2026-12-25T09:07:42Z', observedGeneration: 6, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}]
        controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
        workers: {availableReplicas: 2, desiredReplicas: 3, readyReplicas: 2, replicas: 3, upToDateReplicas: 3}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T09:07:40Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v1
      namespace: team-x
    spec:
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster, namespace: team-x}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:07:40Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T09:07:40Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T09:07:40Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T09:07:40Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T09:07:41Z'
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
        - {lastTransitionTime: '2026-12-25T09:08:19Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:19Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T09:07:52Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T09:07:52Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T09:07:52Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T09:08:19Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T09:08:19Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T09:07:39Z'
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
        - {lastTransitionTime: '2026-12-25T09:07:39Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:07:40Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T09:07:39Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T09:07:39Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v1 | v1.31.2
      summary:
        - {name: v1, phase: done, ready: true}
      usableVersions: v1
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T09:07:39Z'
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
        - {lastTransitionTime: '2026-12-25T09:07:40Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:07:39Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T09:07:39Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T09:07:40Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T09:07:40Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T09:07:39Z'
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
        - {lastTransitionTime: '2026-12-25T09:07:39Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:07:39Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T09:07:39Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v1-control-plane
      creationTimestamp: '2026-12-25T09:07:42Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-449kv
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Cluster, name: web}
    spec:
      kubeadmConfigSpec:
        clusterConfiguration: {apiServer: {}, controllerManager: {}, dns: {}, etcd: {external: {caFile: /e/ca.crt, certFile: /e/c.crt, endpoints: [https://etcd.example.org:2379], keyFile: /e/c.key}}, networking: {}, scheduler: {}}
        format: cloud-config
        initConfiguration: {localAPIEndpoint: {}, nodeRegistration: {imagePullPolicy: IfNotPresent, name: node}}
        joinConfiguration: {discovery: {}, nodeRegistration: {imagePullPolicy: IfNotPresent, name: node}}
      machineTemplate:
        infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-gr7vm, namespace: team-x}
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
      replicas: 1
      rolloutStrategy:
        rollingUpdate: {maxSurge: 1}
        type: RollingUpdate
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:18Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:18Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T09:07:48Z', status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T09:08:19Z', status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:19Z', status: 'True', type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T09:07:50Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T09:08:02Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T09:08:02Z', status: 'True', type: Resized}
      initialized: true
      observedGeneration: 1
      ready: true
      readyReplicas: 1
      replicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
      v1beta2:
        availableReplicas: 0
        conditions: [{lastTransitionTime: '2026-12-25T09:08:19Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T09:07:48Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}, {lastTransitionTime: '2026-12-25T09:08:18Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-25T09:07:43Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}, {lastTransitionTime: '2026-12-25T09:08:19Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}, {lastTransitionTime: '2026-12-25T09:07:43Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T09:08:02Z', message: "* Machine web-449kv-flkcl:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 1, reason: ReadyUnknown, status: Unknown, type: MachinesReady}, {lastTransitionTime: '2026-12-25T09:07:43Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 0
        upToDateReplicas: 1
      version: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T09:07:42Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-999zb
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterName: web
      minReadySeconds: 0
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 1
      strategy:
        rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        type: RollingUpdate
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: web-worker-sc2n5, namespace: team-x}}, clusterName: web, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-worker-thgjv, namespace: team-x}, version: v1.31.2}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T09:09:13Z', message: 'Minimum availability requires 3 replicas, current 2 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:09:13Z', message: 'Minimum availability requires 3 replicas, current 2 available', reason: WaitingForAvailableMachines, severity: Warning, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T09:09:03Z', status: 'True', type: MachineSetReady}
      observedGeneration: 2
      phase: ScalingUp
      readyReplicas: 2
      replicas: 3
      unavailableReplicas: 1
      updatedReplicas: 3
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T09:09:13Z', message: '2 available replicas, at least 3 required (spec.strategy.rollout.maxUnavailable is 0, spec.replicas is 3)', observedGeneration: 2, reason: NotAvailable, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T09:07:42Z', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T09:09:13Z', message: "* Machine web-worker-999zb-kfh54-sktdv:\n  * NodeHealthy:\n    * Node.Ready: container runtime is down", observedGeneration: 2, reason: NotReady, status: 'False', type: MachinesReady}, {lastTransitionTime: '2026-12-25T09:07:42Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 3
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineSet
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/desired-replicas: '3'
        machinedeployment.clusters.x-k8s.io/max-replicas: '4'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T09:07:42Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-999zb
        machine-template-hash: 2696516564-kfh54
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-999zb-kfh54
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineDeployment, name: web-worker-999zb}
    spec:
      clusterName: web
      deletePolicy: Random
      replicas: 3
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, machine-template-hash: 2696516564-kfh54, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: web-worker-sc2n5, namespace: team-x}}, clusterName: web, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-worker-thgjv, namespace: team-x}, version: v1.31.2}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T09:09:03Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:07:58Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T09:09:03Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T09:09:03Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 3
      observedGeneration: 2
      readyReplicas: 2
      replicas: 3
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T09:09:13Z', message: "* Machine web-worker-999zb-kfh54-sktdv:\n  * NodeHealthy:\n    * Node.Ready: container runtime is down", observedGeneration: 2, reason: NotReady, status: 'False', type: MachinesReady}, {lastTransitionTime: '2026-12-25T09:07:42Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 3
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{"external":{"endpoints":["https://etcd.example.org:2379"],"caFile":"/e/ca.crt","certFile":"/e/c.crt","keyFile":"/e/c.key"}},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T09:07:49Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-449kv
        topology.cluster.x-k8s.io/owned: ''
      name: web-449kv-flkcl
      namespace: team-x
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-449kv}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-449kv-flkcl, namespace: team-x, uid: 291b8690-49f9-4e3d-9756-3dd6ba19f63b}
        dataSecretName: web-449kv-flkcl
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-449kv-flkcl
        namespace: team-x
        uid: 8f7d722d-c16f-4c31-9372-a8094f3a133e
      nodeDeletionTimeout: 10s
      providerID: openstack:///8f7d722d-c16f-4c31-9372-a8094f3a133e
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
        - {lastTransitionTime: '2026-12-25T09:08:02Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:19Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T09:07:50Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T09:08:19Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:02Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:18Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T09:08:19Z', status: 'True', type: SchedulerPodHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T09:08:18Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-449kv-flkcl
        uid: a5fd175e-cb9f-4e9e-b538-e0301d2e7b25
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T09:07:49Z', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T09:08:02Z', message: "* EtcdPodHealthy: Condition not yet reported\n* EtcdMemberHealthy: Condition not yet reported", observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}, {lastTransitionTime: '2026-12-25T09:07:50Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T09:07:49Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T09:08:02Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T09:08:18Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T09:08:02Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T09:08:19Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T09:08:19Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T09:08:19Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T09:08:42Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-999zb
        cluster.x-k8s.io/set-name: web-worker-999zb-kfh54
        machine-template-hash: 2696516564-kfh54
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-999zb-kfh54-sktdv
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-999zb-kfh54}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-999zb-kfh54-sktdv, namespace: team-x, uid: 64e00e42-3d56-4356-ab89-957647c8ab83}
        dataSecretName: web-worker-999zb-kfh54-sktdv
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-999zb-kfh54-sktdv
        namespace: team-x
        uid: 3b27ba1a-b955-4e95-8876-41c020e8f0e8
      nodeDeletionTimeout: 10s
      providerID: openstack:///3b27ba1a-b955-4e95-8876-41c020e8f0e8
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T09:09:03Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:42Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T09:09:03Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:09:13Z', message: Node condition Ready is False, reason: NodeConditionsFailed, severity: Warning, status: 'False', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T09:09:03Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-999zb-kfh54-sktdv
        uid: efe26294-9fa1-4b07-87f9-f12edd43904d
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T09:09:13Z', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T09:09:13Z', message: "* NodeHealthy:\n  * Node.Ready: container runtime is down", observedGeneration: 3, reason: NotReady, status: 'False', type: Ready}, {lastTransitionTime: '2026-12-25T09:08:42Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T09:08:42Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T09:09:03Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T09:09:13Z', message: '* Node.Ready: container runtime is down', observedGeneration: 3, reason: NodeNotHealthy, status: 'False', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T09:09:03Z', message: '* Node.Ready: container runtime is down', observedGeneration: 3, reason: NodeNotReady, status: 'False', type: NodeReady}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T09:07:58Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-999zb
        cluster.x-k8s.io/set-name: web-worker-999zb-kfh54
        machine-template-hash: 2696516564-kfh54
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-999zb-kfh54-sl8tv
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-999zb-kfh54}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-999zb-kfh54-sl8tv, namespace: team-x, uid: e46961a4-1c5a-40a8-ab08-8ffedef1d3d3}
        dataSecretName: web-worker-999zb-kfh54-sl8tv
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-999zb-kfh54-sl8tv
        namespace: team-x
        uid: 9dc3ec2b-1ac3-4947-90cc-257a87e3b0a2
      nodeDeletionTimeout: 10s
      providerID: openstack:///9dc3ec2b-1ac3-4947-90cc-257a87e3b0a2
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:20Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:18Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T09:08:20Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:20Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T09:08:20Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-999zb-kfh54-sl8tv
        uid: 17a596b8-89bd-44aa-af17-fb1c7739ccd2
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T09:07:58Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T09:08:18Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T09:07:57Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-999zb
        cluster.x-k8s.io/set-name: web-worker-999zb-kfh54
        machine-template-hash: 2696516564-kfh54
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-999zb-kfh54-xckng
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-999zb-kfh54}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-999zb-kfh54-xckng, namespace: team-x, uid: 91f786b4-956e-4443-a47b-a9c945787463}
        dataSecretName: web-worker-999zb-kfh54-xckng
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-999zb-kfh54-xckng
        namespace: team-x
        uid: f8f0988b-a356-4878-93be-76b7a42dd015
      nodeDeletionTimeout: 10s
      providerID: openstack:///f8f0988b-a356-4878-93be-76b7a42dd015
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:20Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:18Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T09:08:20Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:08:20Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T09:08:20Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-999zb-kfh54-xckng
        uid: fe278da4-0477-443d-b8f9-691d913bbb77
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T09:07:58Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T09:08:18Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T09:08:20Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: OpenStackMachine
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: web-worker-thgjv
      creationTimestamp: '2026-12-25T09:07:57Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-999zb
        cluster.x-k8s.io/set-name: web-worker-999zb-kfh54
        machine-template-hash: 2696516564-kfh54
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-999zb-kfh54-xckng
      namespace: team-x
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Machine, name: web-worker-999zb-kfh54-xckng}
    spec:
      flavor: SCS-2V-4
      image:
        filter: {name: ubuntu-capi-image-v1.31.2}
      providerID: openstack:///f8f0988b-a356-4878-93be-76b7a42dd015
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T09:08:20Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T09:08:20Z', status: 'True', type: InstanceReady}
      instanceState: ACTIVE
      ready: true
  - apiVersion: v1
    count: 1
    eventTime: null
    firstTimestamp: '2026-12-25T09:08:41Z'
    involvedObject:
      apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: web
      namespace: team-x
      resourceVersion: '1127'
      uid: 3aa390eb-5bdd-4fbc-9b34-43ab120ea123
    kind: Event
    lastTimestamp: '2026-12-25T09:08:41Z'
    message: Updated MachineDeployment "team-x/web-worker-999zb"
    metadata:
      creationTimestamp: '2026-12-25T09:08:41Z'
      name: web.18f4740659d668ec
      namespace: team-x
    reason: TopologyUpdate
    reportingComponent: topology/cluster-controller
    reportingInstance: ''
    source:
      component: topology/cluster-controller
    type: Normal
