# kubectl cso doctor --at 2026-12-25T08:37:46Z
# Recorded on Cluster API 1.9, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    metadata:
      annotations:
        runtime.cluster.x-k8s.io/pending-hooks: AfterClusterUpgrade,AfterControlPlaneUpgrade
      creationTimestamp: '2026-12-25T08:30:43Z'
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-p
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7012
      controlPlaneRef:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta1
        kind: KubeadmControlPlane
        name: web-rh6fd
        namespace: team-p
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackCluster
        name: web-57fq8
        namespace: team-p
      topology:
        class: openstack-scs2-1-31-v8
        controlPlane: {metadata: {}, replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.8
        workers: {machineDeployments: [{class: default-worker, metadata: {}, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:31:36Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:31:37Z', status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:31:36Z', status: 'True', type: ControlPlaneReady}
        - {lastTransitionTime: '2026-12-25T08:30:59Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:32:04Z', message: 'error reconciling the Cluster topology: failed to create patch helper for OpenStackCluster team-p/web-57fq8: server side apply dry-run failed for modified object: admission webhook "validation.openstackcluster.infrastructure.cluster.x-k8s.io" denied the request: OpenStackCluster.infrastructure.cluster.x-k8s.io "web-57fq8" is invalid: spec: Forbidden: cannot be modified', reason: TopologyReconcileFailed, severity: Error, status: 'False', type: TopologyReconciled}
      controlPlaneReady: true
      infrastructureReady: true
      observedGeneration: 4
      phase: Provisioned
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:32:05Z', message: '* TopologyReconciled: error reconciling the Cluster topology: failed to create patch helper for OpenStackCluster team-p/web-57fq8: server side apply dry-run failed for modified object: admission webhook "validation.openstackcluster.infrastructure.cluster.x-k8s.io" denied the request: OpenStackCluster.infrastructure.cluster.x-k8s.io "web-57fq8" is invalid: spec: Forbidden: cannot be modified', observedGeneration: 4, reason: NotAvailable, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T08:31:33Z', observedGeneration: 4, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}, {lastTransitionTime: '2026-12-25T08:30:59Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:31:37Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}, {lastTransitionTime: '2026-12-25T08:31:39Z', observedGeneration: 4, reason: Available, status: 'True', type: ControlPlaneAvailable}, {lastTransitionTime: '2026-12-25T08:32:00Z', observedGeneration: 4, reason: Available, status: 'True', type: WorkersAvailable}, {lastTransitionTime: '2026-12-25T08:32:04Z', message: 'error reconciling the Cluster topology: failed to create patch helper for OpenStackCluster team-p/web-57fq8: server side apply dry-run failed for modified object: admission webhook "validation.openstackcluster.infrastructure.cluster.x-k8s.io" denied the request: OpenStackCluster.infrastructure.cluster.x-k8s.io "web-57fq8" is invalid: spec: Forbidden: cannot be modified', observedGeneration: 4, reason: ReconcileFailed, status: 'False', type: TopologyReconciled}, {lastTransitionTime: '2026-12-25T08:30:48Z', observedGeneration: 4, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:31:25Z', message: "* Machine web-rh6fd-qrrbt:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 4, reason: ReadyUnknown, status: Unknown, type: ControlPlaneMachinesReady}, {lastTransitionTime: '2026-12-25T08:31:47Z', observedGeneration: 4, reason: Ready, status: 'True', type: WorkerMachinesReady}, {lastTransitionTime: '2026-12-25T08:30:46Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}, {lastTransitionTime: '2026-12-25T08:30:46Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}]
        controlPlane: {availableReplicas: 0, desiredReplicas: 1, readyReplicas: 0, replicas: 1, upToDateReplicas: 1}
        workers: {availableReplicas: 2, desiredReplicas: 2, readyReplicas: 2, replicas: 2, upToDateReplicas: 2}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:30:42Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v1
      namespace: team-p
    spec:
      controlPlane:
        machineInfrastructure: {ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: openstack-scs2-1-31-v1-machine, namespace: team-p}}
        metadata: {}
        ref: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate, name: openstack-scs2-1-31-v1-control-plane, namespace: team-p}
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster, namespace: team-p}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:30:43Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:30:42Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:30:43Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:30:42Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:30:40Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v8
      namespace: team-p
    spec:
      infrastructure:
        ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v8-cluster, namespace: team-p}
      variables:
        - {metadata: {}, name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:30:41Z', status: 'True', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:30:40Z', status: 'True', type: VariablesReconciled}
      observedGeneration: 1
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:30:41Z', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}, {lastTransitionTime: '2026-12-25T08:30:40Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}]
      variables:
        - {definitions: [{from: inline, metadata: {}, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T08:30:43Z'
      generation: 6
      name: cluster-addon-web
      namespace: team-p
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-p
      clusterStack: openstack-scs2-1-31-v8
      version: v1
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:31:41Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:31:42Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:31:14Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T08:31:14Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:31:14Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:32:07Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:31:41Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:30:39Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-p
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
        - v8
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:30:39Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:30:41Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:30:39Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:30:39Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v8 | v1.31.8
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v8, phase: done, ready: true}
      usableVersions: v1, v8
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:30:39Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-p
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-p
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:30:43Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:30:39Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:30:43Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:30:43Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:30:39Z'
      generation: 1
      name: openstack-scs2-1-31-v8
      namespace: team-p
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v8
        namespace: team-p
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:30:41Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:30:39Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:30:41Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:30:41Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:30:40Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.8
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:30:39Z'
      generation: 1
      name: openstack-scs2-1-31-v8
      namespace: team-p
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v8}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:30:40Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:30:40Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:30:40Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v1-control-plane
      creationTimestamp: '2026-12-25T08:30:45Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-rh6fd
      namespace: team-p
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: Cluster, name: web}
    spec:
      machineTemplate:
        infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: web-prczp, namespace: team-p}
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
      replicas: 1
      rolloutStrategy:
        rollingUpdate: {maxSurge: 1}
        type: RollingUpdate
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:31:36Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:31:36Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:31:10Z', status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:31:37Z', status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:31:37Z', status: 'True', type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:31:20Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:31:25Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:31:25Z', status: 'True', type: Resized}
      initialized: true
      observedGeneration: 1
      ready: true
      readyReplicas: 1
      replicas: 1
      unavailableReplicas: 0
      updatedReplicas: 1
      v1beta2:
        availableReplicas: 0
        conditions: [{lastTransitionTime: '2026-12-25T08:31:39Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:31:10Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}, {lastTransitionTime: '2026-12-25T08:31:36Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}, {lastTransitionTime: '2026-12-25T08:30:46Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}, {lastTransitionTime: '2026-12-25T08:31:37Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}, {lastTransitionTime: '2026-12-25T08:30:46Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:31:25Z', message: "* Machine web-rh6fd-qrrbt:\n  * EtcdPodHealthy: Condition not yet reported\n  * EtcdMemberHealthy: Condition not yet reported", observedGeneration: 1, reason: ReadyUnknown, status: Unknown, type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:30:46Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 0
        upToDateReplicas: 1
      version: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:30:46Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-f2zvf
      namespace: team-p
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
        - {lastTransitionTime: '2026-12-25T08:31:57Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:31:57Z', status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:31:57Z', status: 'True', type: MachineSetReady}
      observedGeneration: 1
      phase: Running
      readyReplicas: 2
      replicas: 2
      unavailableReplicas: 0
      updatedReplicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:31:59Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:30:47Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}, {lastTransitionTime: '2026-12-25T08:31:46Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:30:47Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineSet
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:30:47Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-f2zvf
        machine-template-hash: 4086595380-4p7dl
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-f2zvf-4p7dl
      namespace: team-p
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineDeployment, name: web-worker-f2zvf}
    spec:
      clusterName: web
      deletePolicy: Random
      replicas: 2
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:31:54Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:31:45Z', status: 'True', type: MachinesCreated}
        - {lastTransitionTime: '2026-12-25T08:31:54Z', status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:31:54Z', status: 'True', type: Resized}
      fullyLabeledReplicas: 2
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      v1beta2:
        availableReplicas: 2
        conditions: [{lastTransitionTime: '2026-12-25T08:31:54Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}, {lastTransitionTime: '2026-12-25T08:30:49Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}]
        readyReplicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      annotations:
        controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{"external":{"endpoints":["https://etcd.example.org:2379"],"caFile":"/e/ca.crt","certFile":"/e/c.crt","keyFile":"/e/c.key"}},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:31:14Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-rh6fd
        topology.cluster.x-k8s.io/owned: ''
      name: web-rh6fd-qrrbt
      namespace: team-p
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, controller: true, kind: KubeadmControlPlane, name: web-rh6fd}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-rh6fd-qrrbt, namespace: team-p, uid: a6d1ed22-b025-4ad4-92b6-b3cd64e6787a}
        dataSecretName: web-rh6fd-qrrbt
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-rh6fd-qrrbt
        namespace: team-p
        uid: fa8909ee-1f5a-465c-8e9e-e34816945c6b
      nodeDeletionTimeout: 10s
      providerID: openstack:///fa8909ee-1f5a-465c-8e9e-e34816945c6b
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
        - {lastTransitionTime: '2026-12-25T08:31:23Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:31:37Z', status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:31:18Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:31:37Z', status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:31:23Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:31:34Z', status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:31:37Z', status: 'True', type: SchedulerPodHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:31:34Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-rh6fd-qrrbt
        uid: f57d7306-0869-45a4-b471-0b1de1a8207a
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:31:16Z', observedGeneration: 3, reason: NotReady, status: 'False', type: Available}, {lastTransitionTime: '2026-12-25T08:31:23Z', message: "* EtcdPodHealthy: Condition not yet reported\n* EtcdMemberHealthy: Condition not yet reported", observedGeneration: 3, reason: ReadyUnknown, status: Unknown, type: Ready}, {lastTransitionTime: '2026-12-25T08:31:19Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:31:18Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:31:23Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:31:39Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:31:23Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}, {lastTransitionTime: '2026-12-25T08:31:37Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}, {lastTransitionTime: '2026-12-25T08:31:37Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}, {lastTransitionTime: '2026-12-25T08:31:37Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:31:35Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-f2zvf
        cluster.x-k8s.io/set-name: web-worker-f2zvf-4p7dl
        machine-template-hash: 4086595380-4p7dl
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-f2zvf-4p7dl-9cwj7
      namespace: team-p
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-f2zvf-4p7dl}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-f2zvf-4p7dl-9cwj7, namespace: team-p, uid: 5492c89a-79c2-4b13-acab-464fd220c8d0}
        dataSecretName: web-worker-f2zvf-4p7dl-9cwj7
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-f2zvf-4p7dl-9cwj7
        namespace: team-p
        uid: 70456fb4-2e98-4c45-b911-55f33230d0fb
      nodeDeletionTimeout: 10s
      providerID: openstack:///70456fb4-2e98-4c45-b911-55f33230d0fb
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:31:45Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:31:40Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:31:45Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:31:45Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:31:45Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-f2zvf-4p7dl-9cwj7
        uid: b8108db8-b74b-4983-b458-5a274f1e8593
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:31:45Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:31:45Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:31:39Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:31:39Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:31:44Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:31:45Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:31:45Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:31:37Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-f2zvf
        cluster.x-k8s.io/set-name: web-worker-f2zvf-4p7dl
        machine-template-hash: 4086595380-4p7dl
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-f2zvf-4p7dl-gm6wv
      namespace: team-p
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, controller: true, kind: MachineSet, name: web-worker-f2zvf-4p7dl}
    spec:
      bootstrap:
        configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfig, name: web-worker-f2zvf-4p7dl-gm6wv, namespace: team-p, uid: e7c471e7-2ae4-4fdf-b35f-fe5dca8534f4}
        dataSecretName: web-worker-f2zvf-4p7dl-gm6wv
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachine
        name: web-worker-f2zvf-4p7dl-gm6wv
        namespace: team-p
        uid: 3bd8832e-3e5a-406c-8e08-4dd36819156f
      nodeDeletionTimeout: 10s
      providerID: openstack:///3bd8832e-3e5a-406c-8e08-4dd36819156f
      version: v1.31.2
    status:
      bootstrapReady: true
      conditions:
        - {lastTransitionTime: '2026-12-25T08:31:45Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:31:40Z', status: 'True', type: BootstrapReady}
        - {lastTransitionTime: '2026-12-25T08:31:45Z', status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:31:45Z', status: 'True', type: NodeHealthy}
      infrastructureReady: true
      lastUpdated: '2026-12-25T08:31:45Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        apiVersion: v1
        kind: Node
        name: web-worker-f2zvf-4p7dl-gm6wv
        uid: 183972fd-7342-410f-96d7-1f7d362b25d2
      observedGeneration: 3
      phase: Running
      v1beta2:
        conditions: [{lastTransitionTime: '2026-12-25T08:31:45Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}, {lastTransitionTime: '2026-12-25T08:31:45Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}, {lastTransitionTime: '2026-12-25T08:31:42Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}, {lastTransitionTime: '2026-12-25T08:31:40Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}, {lastTransitionTime: '2026-12-25T08:31:45Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}, {lastTransitionTime: '2026-12-25T08:31:45Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}, {lastTransitionTime: '2026-12-25T08:31:45Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}]
