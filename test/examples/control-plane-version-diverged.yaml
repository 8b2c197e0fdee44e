# kubectl cso doctor --at 2026-12-25T10:28:42Z
# Edited from a recording on Cluster API 1.9, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata:
      annotations:
        runtime.cluster.x-k8s.io/pending-hooks: AfterClusterUpgrade,AfterControlPlaneUpgrade
      creationTimestamp: '2026-12-25T08:26:37Z'
      generation: 7
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-v
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7011
      controlPlaneRef:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta1
        kind: KubeadmControlPlane
        name: web-k5ffg
        namespace: team-v
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackCluster
        name: web-8d5wk
        namespace: team-v
      topology:
        class: openstack-scs2-1-31-v2
        controlPlane: {metadata: {}, replicas: 3}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.6
        workers: {machineDeployments: [{class: default-worker, metadata: {}, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:28:32Z', message: Rolling 3 replicas with outdated spec (1 replicas up to date), reason: RollingUpdateInProgress, severity: Warning, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:23Z', status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:28:32Z', message: Rolling 3 replicas with outdated spec (1 replicas up to date), reason: RollingUpdateInProgress, severity: Warning, status: 'False', type: ControlPlaneReady}
        - {lastTransitionTime: '2026-12-25T08:26:49Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T09:18:42Z', message: Control plane rollout and upgrade to version v1.31.6 on hold. Control plane is upgrading to version v1.31.99, reason: ControlPlaneUpgradePending, severity: Info, status: 'False', type: TopologyReconciled}
      controlPlaneReady: true
      infrastructureReady: true
      observedGeneration: 7
      phase: Provisioned
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:27:34Z', message: '* TopologyReconciled: Control plane rollout and upgrade to version v1.31.6 on hold. Control plane is upgrading to version v1.31.99', observedGeneration: 7, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:27:23Z', observedGeneration: 7, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}, {lastTransitionTime: '2026-12-25T08:26:49Z', observedGeneration: 7, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:27:23Z', observedGeneration: 7, reason: Initialized, status: 'True', type: ControlPlaneInitialized}, {lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 7, reason: Available, status: 'True', type: ControlPlaneAvailable}, {lastTransitionTime: '2026-12-25T08:27:34Z', observedGeneration: 7, reason: Available, status: 'True', type: WorkersAvailable}, {lastTransitionTime: '2026-12-25T08:27:47Z', message: Control plane rollout and upgrade to version v1.31.6 on hold. Control plane is upgrading to version v1.31.99, observedGeneration: 7, reason: ControlPlaneUpgradePending, status: 'False', type: TopologyReconciled}, {lastTransitionTime: '2026-12-25T08:27:49Z', message: "* KubeadmControlPlane web-k5ffg:\n  * Rolling out 3 not up-to-date replicas\n    * Version v1.31.2, v1.31.99 required\n    * OpenStackMachine is not up-to-date", observedGeneration: 7, reason: RollingOut, status: 'True', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:28:32Z', message: "* KubeadmControlPlane web-k5ffg:\n  * Scaling down from 4 to 3 replicas is blocked because:\n    * waiting for control plane components to become healthy\n    * waiting for etcd cluster to become healthy", observedGeneration: 7, reason: ScalingDown, status: 'True', type: ScalingDown}, {lastTransitionTime: '2026-12-25T08:27:50Z', message: "* Machine web-k5ffg-57mx6:\n  * InfrastructureReady: OpenStackMachine status.ready is false\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID\n  * Control plane components: Waiting for OpenStackMachine to report spec.providerID\n  * EtcdMemberHealthy: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 7, reason: NotReady, status: 'False', type: ControlPlaneMachinesReady}, {lastTransitionTime: '2026-12-25T08:27:32Z', observedGeneration: 7, reason: Ready, status: 'True', type: WorkerMachinesReady}, {lastTransitionTime: '2026-12-25T08:27:49Z', message: "* Machines web-k5ffg-5t998, web-k5ffg-b4k7q, web-k5ffg-c9w2z:\n  * Version v1.31.2, v1.31.99 required\n  * OpenStackMachine is not up-to-date", observedGeneration: 7, reason: NotUpToDate, status: 'False', type: ControlPlaneMachinesUpToDate}, {lastTransitionTime: '2026-12-25T08:26:39Z', observedGeneration: 7, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}]
        controlPlane: {availableReplicas: 3, desiredReplicas: 3, readyReplicas: 3, replicas: 4, upToDateReplicas: 1}
        workers: {availableReplicas: 2, desiredReplicas: 2, readyReplicas: 2, replicas: 2, upToDateReplicas: 2}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:26:35Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v2
      namespace: team-v
    spec:
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v2-cluster, namespace: team-v}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:26:38Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:26:36Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:26:38Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:26:36Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T08:26:37Z'
      generation: 6
      name: cluster-addon-web
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-v
      clusterStack: openstack-scs2-1-31-v2
      version: v1
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:27Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:28Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:26:58Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T08:26:58Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:26:58Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:27:46Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:27:27Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:26:27Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-v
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
        - v2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:26:27Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:26:35Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:26:27Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:26:27Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v2 | v1.31.6
      summary:
        - {name: v2, phase: done, ready: true}
      usableVersions: v2
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:26:27Z'
      generation: 1
      name: openstack-scs2-1-31-v2
      namespace: team-v
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v2
        namespace: team-v
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:26:38Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:26:27Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:26:38Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:26:38Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.6
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:26:27Z'
      generation: 1
      name: openstack-scs2-1-31-v2
      namespace: team-v
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v2}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:26:28Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:26:28Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:26:28Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v2-control-plane
      creationTimestamp: '2026-12-25T08:26:38Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-k5ffg
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Cluster, name: web}
    spec:
      machineTemplate:
        infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-qvr6n, namespace: team-v}
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
      replicas: 3
      rolloutStrategy:
        rollingUpdate: {maxSurge: 1}
        type: RollingUpdate
      version: v1.31.99
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:28:32Z', message: Rolling 3 replicas with outdated spec (1 replicas up to date), reason: RollingUpdateInProgress, severity: Warning, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:21Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:26:53Z', status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:27:27Z', status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:22Z', status: 'True', type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:26:58Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:27:53Z', message: 1 of 2 completed, reason: WaitingForInfrastructure @ Machine/web-k5ffg-57mx6, severity: Info, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:28:32Z', message: Rolling 3 replicas with outdated spec (1 replicas up to date), reason: RollingUpdateInProgress, severity: Warning, status: 'False', type: MachinesSpecUpToDate}
        - {lastTransitionTime: '2026-12-25T08:28:32Z', message: Scaling down control plane to 3 replicas (actual 4), reason: ScalingDown, severity: Warning, status: 'False', type: Resized}
      initialized: true
      observedGeneration: 2
      ready: true
      readyReplicas: 3
      replicas: 4
      unavailableReplicas: 1
      updatedReplicas: 1
      v1beta2:
        availableReplicas: 3
        conditions: [{lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 2, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:26:53Z', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}, {lastTransitionTime: '2026-12-25T08:27:21Z', observedGeneration: 2, reason: Initialized, status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-25T08:27:52Z', message: "* Machine web-k5ffg-57mx6:\n  * EtcdMemberHealthy: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: HealthUnknown, status: Unknown, type: EtcdClusterHealthy}, {lastTransitionTime: '2026-12-25T08:27:52Z', message: "* Machine web-k5ffg-57mx6:\n  * Control plane components: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: HealthUnknown, status: Unknown, type: ControlPlaneComponentsHealthy}, {lastTransitionTime: '2026-12-25T08:27:49Z', message: "Rolling out 3 not up-to-date replicas\n* Version v1.31.2, v1.31.99 required\n* OpenStackMachine is not up-to-date", observedGeneration: 2, reason: RollingOut, status: 'True', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:28:32Z', message: "Scaling down from 4 to 3 replicas is blocked because:\n* waiting for control plane components to become healthy\n* waiting for etcd cluster to become healthy", observedGeneration: 2, reason: ScalingDown, status: 'True', type: ScalingDown}, {lastTransitionTime: '2026-12-25T08:27:50Z', message: "* Machine web-k5ffg-57mx6:\n  * InfrastructureReady: OpenStackMachine status.ready is false\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID\n  * Control plane components: Waiting for OpenStackMachine to report spec.providerID\n  * EtcdMemberHealthy: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:27:49Z', message: "* Machines web-k5ffg-5t998, web-k5ffg-b4k7q, web-k5ffg-c9w2z:\n  * Version v1.31.2, v1.31.99 required\n  * OpenStackMachine is not up-to-date", observedGeneration: 2, reason: NotUpToDate, status: 'False', type: MachinesUpToDate}]
        readyReplicas: 3
        upToDateReplicas: 1
      version: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:26:39Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-44cwj
      namespace: team-v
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
        - {lastTransitionTime: '2026-12-25T08:27:35Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:35Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:27:35Z', status: 'True', type: MachineSetReady}
      observedGeneration: 1
      phase: Running
      readyReplicas: 2
      replicas: 2
      unavailableReplicas: 0
      updatedReplicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:27:34Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:26:40Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:27:34Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:26:40Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineSet
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:26:39Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-44cwj
        machine-template-hash: 2124334399-j4dpl
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-44cwj-j4dpl
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineDeployment, name: web-worker-44cwj}
    spec:
      clusterName: web
      deletePolicy: Random
      replicas: 2
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:34Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:13Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:27:33Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:27:34Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 2
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:27:33Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:26:41Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:27:49Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-k5ffg
        topology.cluster.x-k8s.io/owned: ''
      name: web-k5ffg-57mx6
      namespace: team-v
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-k5ffg}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-k5ffg-57mx6, namespace: team-v, uid: 004c2058-3774-4153-afb9-ede77279c56d}
        dataSecretName: web-k5ffg-57mx6
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-k5ffg-57mx6
        namespace: team-v
        uid: 002d7122-0636-477a-992a-5a2a24108982
      nodeDeletionTimeout: 10s
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
        - {conditionType: EtcdPodHealthy}
        - {conditionType: EtcdMemberHealthy}
      version: v1.31.99
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:51Z', message: 1 of 2 completed, reason: WaitingForInfrastructure, severity: Info, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:51Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:27:50Z', reason: WaitingForInfrastructure, severity: Info, status: 'False', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:27:50Z', reason: WaitingForNodeRef, severity: Info, status: 'False', type: NodeHealthy}
      lastUpdated: '2026-12-25T08:27:51Z'
      observedGeneration: 2
      phase: Provisioning
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:27:50Z', observedGeneration: 2, reason: NotReady, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T08:27:50Z', message: "* InfrastructureReady: OpenStackMachine status.ready is false\n* NodeHealthy: Waiting for OpenStackMachine to report spec.providerID\n* Control plane components: Waiting for OpenStackMachine to report spec.providerID\n* EtcdMemberHealthy: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: Ready}, {lastTransitionTime: '2026-12-25T08:27:51Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:27:51Z', observedGeneration: 2, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:27:50Z', message: OpenStackMachine status.ready is false, observedGeneration: 2, reason: NotReady, status: 'False', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:27:50Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:27:50Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeReady}, {lastTransitionTime: '2026-12-25T08:27:52Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:52Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:52Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: SchedulerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:52Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: EtcdPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:52Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: EtcdMemberHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:26:55Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-k5ffg
        topology.cluster.x-k8s.io/owned: ''
      name: web-k5ffg-5t998
      namespace: team-v
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-k5ffg}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-k5ffg-5t998, namespace: team-v, uid: 306abd2b-d7bd-4fe8-ac4f-1bafd5c6f478}
        dataSecretName: web-k5ffg-5t998
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-k5ffg-5t998
        namespace: team-v
        uid: ef42220b-f812-4f5b-95ba-d7f8f7a82212
      nodeDeletionTimeout: 10s
      providerID: openstack:///ef42220b-f812-4f5b-95ba-d7f8f7a82212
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
        - {lastTransitionTime: '2026-12-25T08:26:58Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:27Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:26:56Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:27:27Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:26:58Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:27:27Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:27Z', status: 'True', type: SchedulerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:27Z', status: 'True', type: EtcdPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:27Z', status: 'True', type: EtcdMemberHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:27:27Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-k5ffg-5t998
        uid: 2ddc82c7-cf2e-4b4e-acdf-460feb0f2727
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:27:27Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:27:27Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:27:48Z', message: "* Version v1.31.2, v1.31.99 required\n* OpenStackMachine is not up-to-date", observedGeneration: 3, reason: NotUpToDate, status: 'False', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:26:56Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:26:58Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:27:27Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:27:27Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T08:27:27Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:27Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:27Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:27Z', observedGeneration: 3, reason: Running, status: 'True', type: EtcdPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:27Z', observedGeneration: 3, reason: Healthy, status: 'True', type: EtcdMemberHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:27:11Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-44cwj
        cluster.x-k8s.io/set-name: web-worker-44cwj-j4dpl
        machine-template-hash: 2124334399-j4dpl
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-44cwj-j4dpl-25ltj
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-44cwj-j4dpl}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-44cwj-j4dpl-25ltj, namespace: team-v, uid: c0d5a018-fac6-4ac7-bdb9-a966440af417}
        dataSecretName: web-worker-44cwj-j4dpl-25ltj
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-44cwj-j4dpl-25ltj
        namespace: team-v
        uid: 22463973-0c56-47e7-bbaf-71f7716e77e1
      nodeDeletionTimeout: 10s
      providerID: openstack:///22463973-0c56-47e7-bbaf-71f7716e77e1
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:30Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:26Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:27:30Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:27:30Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:27:30Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-44cwj-j4dpl-25ltj
        uid: 74af79c3-6f02-4b1c-a94f-1935b7f202b8
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:27:30Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:27:30Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:27:13Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:27:26Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:27:30Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:27:11Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-44cwj
        cluster.x-k8s.io/set-name: web-worker-44cwj-j4dpl
        machine-template-hash: 2124334399-j4dpl
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-44cwj-j4dpl-l7kq4
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-44cwj-j4dpl}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-44cwj-j4dpl-l7kq4, namespace: team-v, uid: 8070f95e-4d56-4509-a5de-5e1739bca2f6}
        dataSecretName: web-worker-44cwj-j4dpl-l7kq4
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-44cwj-j4dpl-l7kq4
        namespace: team-v
        uid: 23c84717-1c97-4c34-aca1-211733e5224d
      nodeDeletionTimeout: 10s
      providerID: openstack:///23c84717-1c97-4c34-aca1-211733e5224d
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:31Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:26Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:27:31Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:27:31Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:27:30Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-44cwj-j4dpl-l7kq4
        uid: 1b5d6724-4228-4a48-ad95-2a24b8679842
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:27:30Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:27:30Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:27:11Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:27:26Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:27:30Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:27:30Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:27:30Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
    kind: OpenStackServer
    metadata:
      creationTimestamp: '2026-12-25T08:27:52Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
      name: web-k5ffg-57mx6
      namespace: team-v
      ownerReferences:
        - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, name: web-k5ffg-57mx6}
    spec:
      flavor: SCS-2V-4
      identityRef:
        cloudName: openstack
        name: openstack
      image:
        filter: {name: ubuntu-capi-image-v1.31.99}
      ports:
        - {network: {id: 3f1c9d0e-0000-4000-8000-000000000001}}
      sshKeyName: ''
    status:
      ready: false
      resolved:
        flavorID: 00000000-0000-4000-8000-0000000000f1
        ports: [{description: '', name: web-k5ffg-57mx6-0, networkID: 3f1c9d0e-0000-4000-8000-000000000001}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:26:56Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-k5ffg
        topology.cluster.x-k8s.io/owned: ''
      name: web-k5ffg-b4k7q
      namespace: team-v
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-k5ffg}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-k5ffg-b4k7q, namespace: team-v, uid: 306abd2b-d7bd-4fe8-ac4f-1bafd5c6f478}
        dataSecretName: web-k5ffg-b4k7q
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-k5ffg-b4k7q
        namespace: team-v
        uid: 2da07e54-ec1e-5b02-aece-12851cc4a294
      nodeDeletionTimeout: 10s
      providerID: openstack:///2da07e54-ec1e-5b02-aece-12851cc4a294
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
        - {lastTransitionTime: '2026-12-25T08:26:59Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:28Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:26:57Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:27:28Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:26:59Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:27:28Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:28Z', status: 'True', type: SchedulerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:28Z', status: 'True', type: EtcdPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:28Z', status: 'True', type: EtcdMemberHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:27:28Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-k5ffg-b4k7q
        uid: 2ddc82c7-cf2e-4b4e-acdf-460feb0f2727
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:27:49Z', message: "* Version v1.31.2, v1.31.99 required\n* OpenStackMachine is not up-to-date", observedGeneration: 3, reason: NotUpToDate, status: 'False', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:26:57Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:26:59Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 3, reason: Running, status: 'True', type: EtcdPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:28Z', observedGeneration: 3, reason: Healthy, status: 'True', type: EtcdMemberHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:26:57Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-k5ffg
        topology.cluster.x-k8s.io/owned: ''
      name: web-k5ffg-c9w2z
      namespace: team-v
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-k5ffg}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-k5ffg-c9w2z, namespace: team-v, uid: 306abd2b-d7bd-4fe8-ac4f-1bafd5c6f478}
        dataSecretName: web-k5ffg-c9w2z
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-k5ffg-c9w2z
        namespace: team-v
        uid: 43820dd5-59ac-5726-9a1b-3871b4c8406c
      nodeDeletionTimeout: 10s
      providerID: openstack:///43820dd5-59ac-5726-9a1b-3871b4c8406c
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
        - {lastTransitionTime: '2026-12-25T08:27:00Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:29Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:26:58Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:27:29Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:00Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:27:29Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:29Z', status: 'True', type: SchedulerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:29Z', status: 'True', type: EtcdPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:27:29Z', status: 'True', type: EtcdMemberHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:27:29Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-k5ffg-c9w2z
        uid: 2ddc82c7-cf2e-4b4e-acdf-460feb0f2727
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:27:50Z', message: "* Version v1.31.2, v1.31.99 required\n* OpenStackMachine is not up-to-date", observedGeneration: 3, reason: NotUpToDate, status: 'False', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:26:58Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:27:00Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: Running, status: 'True', type: EtcdPodHealthy}, {lastTransitionTime: '2026-12-25T08:27:29Z', observedGeneration: 3, reason: Healthy, status: 'True', type: EtcdMemberHealthy}]
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: OpenStackMachine
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: web-p9wbq
      creationTimestamp: '2026-12-25T08:26:57Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-k5ffg
        topology.cluster.x-k8s.io/owned: ''
      name: web-k5ffg-c9w2z
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Machine, name: web-k5ffg-c9w2z}
    spec:
      flavor: SCS-2V-4
      image:
        filter: {name: ubuntu-capi-image-v1.31.2}
      providerID: openstack:///43820dd5-59ac-5726-9a1b-3871b4c8406c
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:27:00Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:27:00Z', status: 'True', type: InstanceReady}
      instanceState: ACTIVE
      ready: true
  - apiVersion: v1
    count: 150
    firstTimestamp: '2026-12-25T08:28:32Z'
    involvedObject:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: web-k5ffg
      namespace: team-v
      uid: b9b3d1ec-4e92-4cfe-8a16-f4031ebda17e
    kind: Event
    lastTimestamp: '2026-12-25T10:28:32Z'
    message: 'Waiting for control plane to pass preflight checks to continue reconciliation: Machine web-k5ffg-57mx6 does not have a corresponding Node yet (Machine.status.nodeRef not set)'
    metadata:
      creationTimestamp: '2026-12-25T08:28:32Z'
      name: web-k5ffg.18f46f5c9b5e6667
      namespace: team-v
    reason: ControlPlaneUnhealthy
    source:
      component: kubeadmcontrolplane-controller
    type: Warning
