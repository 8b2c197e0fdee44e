# kubectl cso doctor --at 2026-12-25T08:48:58Z
# Recorded on Cluster API 1.9, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata:
      creationTimestamp: '2026-12-25T08:17:09Z'
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-e
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7005
      controlPlaneRef:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta1
        kind: KubeadmControlPlane
        name: web-h4cmd
        namespace: team-e
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackCluster
        name: web-rb99q
        namespace: team-e
      topology:
        class: openstack-scs2-1-31-v7
        controlPlane: {metadata: {}, replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.8
        workers: {machineDeployments: [{class: default-worker, metadata: {}, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:17:53Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:53Z', status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:17:53Z', status: 'True', type: ControlPlaneReady}
        - {lastTransitionTime: '2026-12-25T08:17:19Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:18:14Z', message: hook "BeforeClusterUpgrade" is blocking, reason: LifecycleHookBlocking, severity: Info, status: 'False', type: TopologyReconciled}
      controlPlaneReady: true
      infrastructureReady: true
      observedGeneration: 4
      phase: Provisioned
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:18:04Z', message: '* TopologyReconciled: hook "BeforeClusterUpgrade" is blocking', observedGeneration: 4, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:17:51Z', observedGeneration: 4, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}, {lastTransitionTime: '2026-12-25T08:17:19Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:17:53Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}, {lastTransitionTime: '2026-12-25T08:17:55Z', observedGeneration: 4, reason: Available, status: 'True', type: ControlPlaneAvailable}, {lastTransitionTime: '2026-12-25T08:18:04Z', observedGeneration: 4, reason: Available, status: 'True', type: WorkersAvailable}, {lastTransitionTime: '2026-12-25T08:18:14Z', message: hook "BeforeClusterUpgrade" is blocking, observedGeneration: 4, reason: LifecycleHookBlocking, status: 'False', type: TopologyReconciled}, {lastTransitionTime: '2026-12-25T08:17:15Z', observedGeneration: 4, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:17:30Z', message: "* Machine web-h4cmd-99k2r:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 4, reason: ReadyUnknown, status: Unknown, type: ControlPlaneMachinesReady}, {lastTransitionTime: '2026-12-25T08:18:03Z', observedGeneration: 4, reason: Ready, status: 'True', type: WorkerMachinesReady}, {lastTransitionTime: '2026-12-25T08:17:12Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}, {lastTransitionTime: '2026-12-25T08:17:12Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}]
        controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
        workers: {availableReplicas: 2, desiredReplicas: 2, readyReplicas: 2, replicas: 2, upToDateReplicas: 2}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:17:08Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v1
      namespace: team-e
    spec:
      controlPlane:
        machineInfrastructure: {ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: openstack-scs2-1-31-v1-machine, namespace: team-e}}
        metadata: {}
        ref: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate, name: openstack-scs2-1-31-v1-control-plane, namespace: team-e}
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster, namespace: team-e}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:17:08Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:17:08Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:17:08Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:17:08Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:17:12Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v7
      namespace: team-e
    spec:
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v7-cluster, namespace: team-e}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:17:15Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:17:13Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:17:15Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:17:13Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T08:17:09Z'
      generation: 6
      name: cluster-addon-web
      namespace: team-e
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-e
      clusterStack: openstack-scs2-1-31-v1
      hook: BeforeClusterUpgrade
      version: v5
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:18:14Z', message: 'failed to template new helm chart: failed to run helm template for "downloads/cluster-stacks/openstack-scs2-1-31-v7/openstack-scs2-1-31-cluster-addon-v5/csi": exit status 1', reason: TemplateNewClusterStackFailed, severity: Error, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:58Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:17:30Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T08:17:30Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:17:30Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:18:14Z', message: 'failed to template new helm chart: failed to run helm template for "downloads/cluster-stacks/openstack-scs2-1-31-v7/openstack-scs2-1-31-cluster-addon-v5/csi": exit status 1', reason: TemplateNewClusterStackFailed, severity: Error, status: 'False', type: HelmChartTemplated}
        - {lastTransitionTime: '2026-12-25T08:17:58Z', status: 'True', type: HookServerReady}
      ready: false
      stages:
        - {action: apply, name: cni, phase: done}
        - {action: apply, name: csi, phase: applyingOrDeleting}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:17:06Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-e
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
        - v7
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:17:07Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:08Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:17:07Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:17:07Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v7 | v1.31.8
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v7, phase: done, ready: true}
      usableVersions: v1, v7
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:17:07Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-e
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-e
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:17:08Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:07Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:17:08Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:17:07Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:17:07Z'
      generation: 1
      name: openstack-scs2-1-31-v7
      namespace: team-e
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v7
        namespace: team-e
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:17:15Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:08Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:17:15Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:17:15Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:17:11Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.8
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:17:07Z'
      generation: 1
      name: openstack-scs2-1-31-v7
      namespace: team-e
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v7}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:17:07Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:07Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:17:07Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v1-control-plane
      creationTimestamp: '2026-12-25T08:17:10Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-h4cmd
      namespace: team-e
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Cluster, name: web}
    spec:
      machineTemplate:
        infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-l6jf6, namespace: team-e}
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
      replicas: 1
      rolloutStrategy:
        rollingUpdate: {maxSurge: 1}
        type: RollingUpdate
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:17:52Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:52Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:17:23Z', status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:17:54Z', status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:17:54Z', status: 'True', type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:17:27Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:17:31Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:17:31Z', status: 'True', type: Resized}
      initialized: true
      observedGeneration: 1
      ready: true
      readyReplicas: 1
      replicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
      v1beta2:
        availableReplicas: 0
        conditions: [{lastTransitionTime: '2026-12-25T08:17:55Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:17:23Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}, {lastTransitionTime: '2026-12-25T08:17:52Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-25T08:17:13Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}, {lastTransitionTime: '2026-12-25T08:17:54Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}, {lastTransitionTime: '2026-12-25T08:17:13Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:17:31Z', message: "* Machine web-h4cmd-99k2r:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 1, reason: ReadyUnknown, status: Unknown, type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:17:13Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 0
        upToDateReplicas: 1
      version: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:17:11Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-vrt6j
      namespace: team-e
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
        - {lastTransitionTime: '2026-12-25T08:18:03Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:18:03Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:18:03Z', status: 'True', type: MachineSetReady}
      observedGeneration: 1
      phase: Running
      readyReplicas: 2
      replicas: 2
      unavailableReplicas: 0
      updatedReplicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:18:04Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:17:14Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:18:03Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:17:14Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineSet
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:17:14Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-vrt6j
        machine-template-hash: 3912212811-nkwwv
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-vrt6j-nkwwv
      namespace: team-e
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineDeployment, name: web-worker-vrt6j}
    spec:
      clusterName: web
      deletePolicy: Random
      replicas: 2
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:18:03Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:36Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:18:03Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:18:03Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 2
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:18:03Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:17:15Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{"external":{"endpoints":["https://etcd.example.org:2379"],"caFile":"/e/ca.crt","certFile":"/e/c.crt","keyFile":"/e/c.key"}},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:17:25Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-h4cmd
        topology.cluster.x-k8s.io/owned: ''
      name: web-h4cmd-99k2r
      namespace: team-e
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-h4cmd}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-h4cmd-99k2r, namespace: team-e, uid: 3dea3160-8802-415a-acda-3b27873f91f3}
        dataSecretName: web-h4cmd-99k2r
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-h4cmd-99k2r
        namespace: team-e
        uid: 23b724af-0b08-4c47-87c4-9193ad96ede9
      nodeDeletionTimeout: 10s
      providerID: openstack:///23b724af-0b08-4c47-87c4-9193ad96ede9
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
        - {lastTransitionTime: '2026-12-25T08:17:29Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:54Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:17:26Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:17:54Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:17:29Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:17:51Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:17:54Z', status: 'True', type: SchedulerPodHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:17:52Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-h4cmd-99k2r
        uid: d73e25e8-1723-48b3-9bbc-47d4248a772e
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:17:25Z', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T08:17:29Z', message: "* EtcdPodHealthy: Condition not yet reported\n* EtcdMemberHealthy: Condition not yet reported", observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}, {lastTransitionTime: '2026-12-25T08:17:26Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:17:25Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:17:29Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:17:53Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:17:29Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T08:17:54Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:17:54Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:17:54Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:17:32Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-vrt6j
        cluster.x-k8s.io/set-name: web-worker-vrt6j-nkwwv
        machine-template-hash: 3912212811-nkwwv
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-vrt6j-nkwwv-lcp7t
      namespace: team-e
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-vrt6j-nkwwv}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-vrt6j-nkwwv-lcp7t, namespace: team-e, uid: 45c68224-9b31-41d8-a2c4-cb9cb32e496e}
        dataSecretName: web-worker-vrt6j-nkwwv-lcp7t
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-vrt6j-nkwwv-lcp7t
        namespace: team-e
        uid: f9009087-f71d-4c60-a460-08506f910053
      nodeDeletionTimeout: 10s
      providerID: openstack:///f9009087-f71d-4c60-a460-08506f910053
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:18:01Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:55Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:18:01Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:18:02Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:18:02Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-vrt6j-nkwwv-lcp7t
        uid: 31fdbd9f-29e0-462d-becd-b3211418470d
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:18:02Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:18:02Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:17:35Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:17:54Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:18:01Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:18:02Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:18:01Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:17:31Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-vrt6j
        cluster.x-k8s.io/set-name: web-worker-vrt6j-nkwwv
        machine-template-hash: 3912212811-nkwwv
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-vrt6j-nkwwv-x45sx
      namespace: team-e
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-vrt6j-nkwwv}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-vrt6j-nkwwv-x45sx, namespace: team-e, uid: aea1e5db-88c5-49f6-900c-7ff8ce3f80cd}
        dataSecretName: web-worker-vrt6j-nkwwv-x45sx
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-vrt6j-nkwwv-x45sx
        namespace: team-e
        uid: 1f21b774-7df8-403b-9456-43b3800e3b42
      nodeDeletionTimeout: 10s
      providerID: openstack:///1f21b774-7df8-403b-9456-43b3800e3b42
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:18:01Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:17:54Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:18:01Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:18:02Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:18:02Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-vrt6j-nkwwv-x45sx
        uid: 3e71902e-17ba-474a-a95e-427836ead01d
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:18:02Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:18:02Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:17:33Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:17:54Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:18:01Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:18:02Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:18:01Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
