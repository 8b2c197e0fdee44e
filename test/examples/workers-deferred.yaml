# kubectl cso doctor --at 2026-12-25T09:26:23Z
# Recorded on Cluster API 1.9, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata:
      annotations:
        runtime.cluster.x-k8s.io/pending-hooks: AfterClusterUpgrade
      creationTimestamp: '2026-12-25T08:19:29Z'
      generation: 7
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-g
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7007
      controlPlaneRef:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta1
        kind: KubeadmControlPlane
        name: web-w852v
        namespace: team-g
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackCluster
        name: web-srtnn
        namespace: team-g
      topology:
        class: openstack-scs2-1-31-v2
        controlPlane: {metadata: {}, replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.6
        workers: {machineDeployments: [{class: default-worker, metadata: {annotations: {topology.cluster.x-k8s.io/defer-upgrade: ''}}, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:21:25Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:20:12Z', status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:21:25Z', status: 'True', type: ControlPlaneReady}
        - {lastTransitionTime: '2026-12-25T08:19:40Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:21:27Z', message: MachineDeployment(s) web-worker-7vnzt rollout and upgrade to version v1.31.6 on hold., reason: MachineDeploymentsUpgradePending, severity: Info, status: 'False', type: TopologyReconciled}
      controlPlaneReady: true
      infrastructureReady: true
      observedGeneration: 7
      phase: Provisioned
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:20:23Z', message: '* TopologyReconciled: MachineDeployment(s) web-worker-7vnzt rollout and upgrade to version v1.31.6 on hold.', observedGeneration: 7, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:20:12Z', observedGeneration: 7, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}, {lastTransitionTime: '2026-12-25T08:19:40Z', observedGeneration: 7, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:20:12Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}, {lastTransitionTime: '2026-12-25T08:20:13Z', observedGeneration: 7, reason: Available, status: 'True', type: ControlPlaneAvailable}, {lastTransitionTime: '2026-12-25T08:20:23Z', observedGeneration: 7, reason: Available, status: 'True', type: WorkersAvailable}, {lastTransitionTime: '2026-12-25T08:20:30Z', message: MachineDeployment(s) web-worker-7vnzt rollout and upgrade to version v1.31.6 on hold., observedGeneration: 7, reason: MachineDeploymentsUpgradePending, status: 'False', type: TopologyReconciled}, {lastTransitionTime: '2026-12-25T08:21:25Z', observedGeneration: 7, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:21:24Z', message: "* Machine web-w852v-dpj7z:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 7, reason: ReadyUnknown, status: Unknown, type: ControlPlaneMachinesReady}, {lastTransitionTime: '2026-12-25T08:20:23Z', observedGeneration: 7, reason: Ready, status: 'True', type: WorkerMachinesReady}, {lastTransitionTime: '2026-12-25T08:21:24Z', observedGeneration: 7, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}, {lastTransitionTime: '2026-12-25T08:19:30Z', observedGeneration: 7, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}]
        controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
        workers: {availableReplicas: 2, desiredReplicas: 2, readyReplicas: 2, replicas: 2, upToDateReplicas: 2}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:19:28Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v2
      namespace: team-g
    spec:
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v2-cluster, namespace: team-g}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:19:28Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:19:28Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:19:28Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:19:28Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T08:19:29Z'
      generation: 6
      name: cluster-addon-web
      namespace: team-g
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-g
      clusterStack: openstack-scs2-1-31-v2
      version: v1
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:20:15Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:20:16Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:19:49Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T08:19:49Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:19:49Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:20:51Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:20:15Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:19:26Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-g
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
        - {lastTransitionTime: '2026-12-25T08:19:26Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:19:27Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:19:26Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:19:26Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v2 | v1.31.6
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v2, phase: done, ready: true}
      usableVersions: v1, v2
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:19:26Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-g
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-g
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:19:27Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:19:26Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:19:27Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:19:26Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:19:26Z'
      generation: 1
      name: openstack-scs2-1-31-v2
      namespace: team-g
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v2
        namespace: team-g
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:19:28Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:19:27Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:19:28Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:19:27Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.6
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:19:26Z'
      generation: 1
      name: openstack-scs2-1-31-v2
      namespace: team-g
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v2}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:19:26Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:19:26Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:19:26Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v2-control-plane
      creationTimestamp: '2026-12-25T08:19:29Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-w852v
      namespace: team-g
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Cluster, name: web}
    spec:
      kubeadmConfigSpec:
        clusterConfiguration: {apiServer: {}, controllerManager: {}, dns: {}, etcd: {external: {caFile: /e/ca.crt, certFile: /e/c.crt, endpoints: [https://etcd.example.org:2379], keyFile: /e/c.key}}, networking: {}, scheduler: {}}
        format: cloud-config
        initConfiguration: {localAPIEndpoint: {}, nodeRegistration: {imagePullPolicy: IfNotPresent, name: node}}
        joinConfiguration: {discovery: {}, nodeRegistration: {imagePullPolicy: IfNotPresent, name: node}}
      machineTemplate:
        infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-sxlls, namespace: team-g}
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
      replicas: 1
      rolloutStrategy:
        rollingUpdate: {maxSurge: 1}
        type: RollingUpdate
      version: v1.31.6
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:21:25Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:20:12Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:19:44Z', status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:21:25Z', status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:20:13Z', status: 'True', type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:19:47Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:21:12Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:21:25Z', status: 'True', type: MachinesSpecUpToDate}
        - {lastTransitionTime: '2026-12-25T08:21:25Z', status: 'True', type: Resized}
      initialized: true
      observedGeneration: 2
      ready: true
      readyReplicas: 1
      replicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
      v1beta2:
        availableReplicas: 0
        conditions: [{lastTransitionTime: '2026-12-25T08:20:13Z', observedGeneration: 2, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:19:44Z', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}, {lastTransitionTime: '2026-12-25T08:20:12Z', observedGeneration: 2, reason: Initialized, status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-25T08:19:30Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}, {lastTransitionTime: '2026-12-25T08:21:25Z', observedGeneration: 2, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}, {lastTransitionTime: '2026-12-25T08:21:25Z', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:21:25Z', message: "* Machine web-w852v-dpj7z:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 2, reason: ReadyUnknown, status: Unknown, type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:21:25Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 0
        upToDateReplicas: 1
      version: v1.31.6
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:19:30Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-7vnzt
      namespace: team-g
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
        spec: {bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: web-worker-8hqm8, namespace: team-g}}, clusterName: web, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-worker-h492f, namespace: team-g}, version: v1.31.2}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:20:23Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:20:23Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:20:23Z', status: 'True', type: MachineSetReady}
      observedGeneration: 1
      phase: Running
      readyReplicas: 2
      replicas: 2
      unavailableReplicas: 0
      updatedReplicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:20:23Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:19:31Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:20:23Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:19:31Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineSet
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:19:30Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-7vnzt
        machine-template-hash: 1588169169-pjjxt
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-7vnzt-pjjxt
      namespace: team-g
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineDeployment, name: web-worker-7vnzt}
    spec:
      clusterName: web
      deletePolicy: Random
      replicas: 2
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, machine-template-hash: 1588169169-pjjxt, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: web-worker-8hqm8, namespace: team-g}}, clusterName: web, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-worker-h492f, namespace: team-g}, version: v1.31.2}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:20:22Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:19:53Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:20:22Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:20:22Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 2
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:20:22Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:19:33Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{"external":{"endpoints":["https://etcd.example.org:2379"],"caFile":"/e/ca.crt","certFile":"/e/c.crt","keyFile":"/e/c.key"}},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:21:02Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-w852v
        topology.cluster.x-k8s.io/owned: ''
      name: web-w852v-dpj7z
      namespace: team-g
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-w852v}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-w852v-dpj7z, namespace: team-g, uid: 9b6ff2a0-a3a6-4540-9f9d-d71d87376c46}
        dataSecretName: web-w852v-dpj7z
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-w852v-dpj7z
        namespace: team-g
        uid: 6d2bac39-8111-4e68-a3c2-7342fe5d6629
      nodeDeletionTimeout: 10s
      providerID: openstack:///6d2bac39-8111-4e68-a3c2-7342fe5d6629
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
        - {lastTransitionTime: '2026-12-25T08:21:08Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:21:13Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:21:03Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:21:13Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:21:08Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:21:10Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:21:13Z', status: 'True', type: SchedulerPodHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:21:11Z'
      nodeInfo:
        kubeletVersion: v1.31.6
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-w852v-dpj7z
        uid: 3a72b95e-43a1-4df0-8458-12dee8201e9f
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:21:03Z', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T08:21:08Z', message: "* EtcdPodHealthy: Condition not yet reported\n* EtcdMemberHealthy: Condition not yet reported", observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}, {lastTransitionTime: '2026-12-25T08:21:04Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:21:03Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:21:08Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:21:10Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:21:08Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T08:21:13Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:21:13Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:21:13Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:19:49Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-7vnzt
        cluster.x-k8s.io/set-name: web-worker-7vnzt-pjjxt
        machine-template-hash: 1588169169-pjjxt
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-7vnzt-pjjxt-4b47n
      namespace: team-g
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-7vnzt-pjjxt}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-7vnzt-pjjxt-4b47n, namespace: team-g, uid: dfde4d7f-f23d-495b-832b-d917bb880ebb}
        dataSecretName: web-worker-7vnzt-pjjxt-4b47n
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-7vnzt-pjjxt-4b47n
        namespace: team-g
        uid: dfee3a79-c2b7-42bd-97cd-779e23cd4249
      nodeDeletionTimeout: 10s
      providerID: openstack:///dfee3a79-c2b7-42bd-97cd-779e23cd4249
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:20:17Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:20:13Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:20:17Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:20:17Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:20:17Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-7vnzt-pjjxt-4b47n
        uid: 5cf32c5e-6383-45fd-98c4-653944fc13fb
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:20:17Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:20:17Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:19:51Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:20:13Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:20:17Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:20:17Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:20:17Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:19:50Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-7vnzt
        cluster.x-k8s.io/set-name: web-worker-7vnzt-pjjxt
        machine-template-hash: 1588169169-pjjxt
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-7vnzt-pjjxt-lhz2w
      namespace: team-g
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-7vnzt-pjjxt}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-7vnzt-pjjxt-lhz2w, namespace: team-g, uid: e2be2fad-83ce-42f7-8ea8-edb759fc884f}
        dataSecretName: web-worker-7vnzt-pjjxt-lhz2w
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-7vnzt-pjjxt-lhz2w
        namespace: team-g
        uid: cfc97002-a92e-4931-acba-46b39bff40fb
      nodeDeletionTimeout: 10s
      providerID: openstack:///cfc97002-a92e-4931-acba-46b39bff40fb
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:20:18Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:20:13Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:20:18Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:20:20Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:20:20Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-7vnzt-pjjxt-lhz2w
        uid: 2a42267a-b81f-49a3-b731-c7b13baed3a8
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:20:20Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:20:20Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:19:52Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:20:13Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:20:17Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:20:20Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:20:18Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
