# kubectl cso doctor --at 2026-12-25T08:28:28Z
# Recorded on Cluster API 1.12, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      annotations:
        runtime.cluster.x-k8s.io/pending-hooks: AfterClusterUpgrade,AfterControlPlaneUpgrade,AfterWorkersUpgrade,BeforeWorkersUpgrade
        topology.internal.cluster.x-k8s.io/upgrade-step: v1.31.6
      creationTimestamp: '2026-12-25T08:21:06Z'
      generation: 6
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-v
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7003
      controlPlaneRef:
        apiGroup: controlplane.cluster.x-k8s.io
        kind: KubeadmControlPlane
        name: web-f8xnv
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-vlrpv
      topology:
        classRef: {name: openstack-scs2-1-31-v2}
        controlPlane: {replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.6
        workers: {machineDeployments: [{class: default-worker, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:22:18Z', message: "* TopologyReconciled:\n  * Cluster is upgrading to v1.31.6\n      * KubeadmControlPlane upgrading to version v1.31.6\n      * MachineDeployment web-worker-shf9c pending upgrade to version v1.31.6", observedGeneration: 6, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:22:04Z', observedGeneration: 6, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
        - {lastTransitionTime: '2026-12-25T08:21:29Z', observedGeneration: 6, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:22:06Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:22:09Z', observedGeneration: 6, reason: Available, status: 'True', type: ControlPlaneAvailable}
        - {lastTransitionTime: '2026-12-25T08:22:18Z', observedGeneration: 6, reason: Available, status: 'True', type: WorkersAvailable}
        - {lastTransitionTime: '2026-12-25T08:22:28Z', message: "Cluster is upgrading to v1.31.6\n  * KubeadmControlPlane upgrading to version v1.31.6\n  * MachineDeployment web-worker-shf9c pending upgrade to version v1.31.6", observedGeneration: 6, reason: ClusterUpgrading, status: 'False', type: TopologyReconciled}
        - {lastTransitionTime: '2026-12-25T08:22:42Z', message: "* KubeadmControlPlane web-f8xnv:\n  * Rolling out 1 not up-to-date replicas\n    * Version v1.31.2, v1.31.6 required\n    * OpenStackMachine is not up-to-date", observedGeneration: 6, reason: RollingOut, status: 'True', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T08:21:19Z', observedGeneration: 6, reason: NotRemediating, status: 'False', type: Remediating}
        - {lastTransitionTime: '2026-12-25T08:22:45Z', message: "* KubeadmControlPlane web-f8xnv:\n  * Scaling down from 2 to 1 replicas is blocked because:\n    * waiting for control plane components to become healthy", observedGeneration: 6, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T08:22:11Z', observedGeneration: 6, reason: NotScalingUp, status: 'False', type: ScalingUp}
        - {lastTransitionTime: '2026-12-25T08:22:44Z', message: "* Machine web-f8xnv-8nqh2:\n  * InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID\n  * Control plane components: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 6, reason: NotReady, status: 'False', type: ControlPlaneMachinesReady}
        - {lastTransitionTime: '2026-12-25T08:22:16Z', observedGeneration: 6, reason: Ready, status: 'True', type: WorkerMachinesReady}
        - {lastTransitionTime: '2026-12-25T08:22:42Z', message: "* Machine web-f8xnv-nfgw6:\n  * Version v1.31.2, v1.31.6 required\n  * OpenStackMachine is not up-to-date", observedGeneration: 6, reason: NotUpToDate, status: 'False', type: ControlPlaneMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T08:21:19Z', observedGeneration: 6, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T08:23:13Z', observedGeneration: 6, reason: NotPaused, status: 'False', type: Paused}
        - {lastTransitionTime: '2026-12-25T08:21:07Z', observedGeneration: 6, reason: NotDeleting, status: 'False', type: Deleting}
      controlPlane:
        availableReplicas: 1
        desiredReplicas: 1
        readyReplicas: 1
        replicas: 2
        upToDateReplicas: 1
      initialization:
        controlPlaneInitialized: true
        infrastructureProvisioned: true
      observedGeneration: 6
      phase: Provisioned
      workers:
        availableReplicas: 2
        desiredReplicas: 2
        readyReplicas: 2
        replicas: 2
        upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:21:02Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v1
      namespace: team-v
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:21:05Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v1-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v1-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:21:03Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
        - {lastTransitionTime: '2026-12-25T08:21:03Z', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T08:21:00Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v2
      namespace: team-v
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v2-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:21:01Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v2-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v2-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:21:00Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
        - {lastTransitionTime: '2026-12-25T08:21:00Z', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T08:21:06Z'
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
        - {lastTransitionTime: '2026-12-25T08:22:16Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:22:16Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:21:40Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T08:21:40Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:21:40Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:22:28Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:22:16Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:20:58Z'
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
        - v1
        - v2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:20:58Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:21:01Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:20:58Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:20:58Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v2 | v1.31.6
      summary:
        - {name: v1, phase: done, ready: true}
        - {name: v2, phase: done, ready: true}
      usableVersions: v1, v2
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:20:58Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-v
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-v
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:21:03Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:20:58Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:20:59Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:21:03Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:21:03Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:20:58Z'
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
        - {lastTransitionTime: '2026-12-25T08:21:01Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:20:59Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:21:01Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:21:01Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:21:00Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.6
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:20:58Z'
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
        - {lastTransitionTime: '2026-12-25T08:20:59Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:20:59Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:20:59Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v2-control-plane
      creationTimestamp: '2026-12-25T08:21:09Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-f8xnv
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Cluster, name: web}
    spec:
      kubeadmConfigSpec:
        clusterConfiguration: {etcd: {external: {caFile: /e/ca.crt, certFile: /e/c.crt, endpoints: [https://etcd.example.org:2379], keyFile: /e/c.key}}}
        initConfiguration: {nodeRegistration: {name: node}}
        joinConfiguration: {nodeRegistration: {name: node}}
      machineTemplate:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
        spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-lvlmt}}
      replicas: 1
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1}, type: RollingUpdate}
      version: v1.31.6
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T08:22:09Z', observedGeneration: 2, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:21:34Z', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:22:03Z', observedGeneration: 2, reason: Initialized, status: 'True', type: Initialized}
        - {lastTransitionTime: '2026-12-25T08:21:22Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:08Z', observedGeneration: 2, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:42Z', message: "Rolling out 1 not up-to-date replicas\n* Version v1.31.2, v1.31.6 required\n* OpenStackMachine is not up-to-date", observedGeneration: 2, reason: RollingOut, status: 'True', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T08:21:22Z', observedGeneration: 2, reason: NotRemediating, status: 'False', type: Remediating}
        - {lastTransitionTime: '2026-12-25T08:22:44Z', message: "Scaling down from 2 to 1 replicas is blocked because:\n* waiting for control plane components to become healthy", observedGeneration: 2, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T08:21:46Z', observedGeneration: 2, reason: NotScalingUp, status: 'False', type: ScalingUp}
        - {lastTransitionTime: '2026-12-25T08:22:44Z', message: "* Machine web-f8xnv-8nqh2:\n  * InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID\n  * Control plane components: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:22:42Z', message: "* Machine web-f8xnv-nfgw6:\n  * Version v1.31.2, v1.31.6 required\n  * OpenStackMachine is not up-to-date", observedGeneration: 2, reason: NotUpToDate, status: 'False', type: MachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T08:23:13Z', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
        - {lastTransitionTime: '2026-12-25T08:21:22Z', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
      initialization:
        controlPlaneInitialized: true
      observedGeneration: 2
      readyReplicas: 1
      replicas: 2
      upToDateReplicas: 1
      version: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:21:20Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-shf9c
      namespace: team-v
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
        - {lastTransitionTime: '2026-12-25T08:22:18Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:21:24Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T08:21:24Z', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
        - {lastTransitionTime: '2026-12-25T08:21:24Z', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T08:22:10Z', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
        - {lastTransitionTime: '2026-12-25T08:22:16Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:21:24Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T08:23:13Z', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
        - {lastTransitionTime: '2026-12-25T08:21:24Z', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
      observedGeneration: 1
      phase: Running
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineSet
    metadata:
      annotations:
        cluster.x-k8s.io/disable-machine-create: 'false'
        machinedeployment.clusters.x-k8s.io/desired-replicas: '2'
        machinedeployment.clusters.x-k8s.io/max-replicas: '3'
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:21:24Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-shf9c
        machine-template-hash: 3669877441-tbr6f
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-shf9c-tbr6f
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineDeployment, name: web-worker-shf9c}
    spec:
      clusterName: web
      replicas: 2
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:21:29Z', observedGeneration: 1, reason: NotRemediating, status: 'False', type: Remediating}
        - {lastTransitionTime: '2026-12-25T08:21:29Z', observedGeneration: 1, reason: NotScalingDown, status: 'False', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T08:22:06Z', observedGeneration: 1, reason: NotScalingUp, status: 'False', type: ScalingUp}
        - {lastTransitionTime: '2026-12-25T08:22:17Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:21:29Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T08:23:13Z', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
        - {lastTransitionTime: '2026-12-25T08:21:29Z', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:22:42Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-f8xnv
        topology.cluster.x-k8s.io/owned: ''
      name: web-f8xnv-8nqh2
      namespace: team-v
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-f8xnv}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-f8xnv-8nqh2}
        dataSecretName: web-f8xnv-8nqh2
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-f8xnv-8nqh2
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
      version: v1.31.6
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:22:43Z', observedGeneration: 2, reason: NotReady, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T08:22:43Z', message: "* InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n* NodeHealthy: Waiting for OpenStackMachine to report spec.providerID\n* Control plane components: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:22:44Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:22:43Z', observedGeneration: 2, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:22:43Z', message: OpenStackMachine status.initialization.provisioned is false, observedGeneration: 2, reason: NotReady, status: 'False', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:22:43Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:43Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeReady}
        - {lastTransitionTime: '2026-12-25T08:22:44Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:44Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:44Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: SchedulerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:43Z', observedGeneration: 2, reason: NotUpdating, status: 'False', type: Updating}
        - {lastTransitionTime: '2026-12-25T08:23:13Z', observedGeneration: 2, reason: NotPaused, status: 'False', type: Paused}
        - {lastTransitionTime: '2026-12-25T08:22:43Z', observedGeneration: 2, reason: NotDeleting, status: 'False', type: Deleting}
      initialization:
        bootstrapDataSecretCreated: true
      lastUpdated: '2026-12-25T08:22:44Z'
      observedGeneration: 2
      phase: Provisioning
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:21:38Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-f8xnv
        topology.cluster.x-k8s.io/owned: ''
      name: web-f8xnv-nfgw6
      namespace: team-v
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-f8xnv}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-f8xnv-nfgw6}
        dataSecretName: web-f8xnv-nfgw6
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-f8xnv-nfgw6
      providerID: openstack:///3de2db37-292e-4ee2-a528-3d6bdc1303bf
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:22:09Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:22:09Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:22:41Z', message: "* Version v1.31.2, v1.31.6 required\n* OpenStackMachine is not up-to-date", observedGeneration: 3, reason: NotUpToDate, status: 'False', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:21:41Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:21:47Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:22:06Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:21:47Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T08:22:08Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:08Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:08Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:21:40Z', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
        - {lastTransitionTime: '2026-12-25T08:23:13Z', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
        - {lastTransitionTime: '2026-12-25T08:21:40Z', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T08:22:05Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-f8xnv-nfgw6
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:22:02Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-shf9c
        cluster.x-k8s.io/set-name: web-worker-shf9c-tbr6f
        machine-template-hash: 3669877441-tbr6f
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-shf9c-tbr6f-4qggg
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-shf9c-tbr6f}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-shf9c-tbr6f-4qggg}
        dataSecretName: web-worker-shf9c-tbr6f-4qggg
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-shf9c-tbr6f-4qggg
      providerID: openstack:///78d27eb9-e153-4bd8-a947-b1ba2369d0a3
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:22:14Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:22:14Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:22:04Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:22:07Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:22:13Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:22:14Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:14Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T08:22:04Z', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
        - {lastTransitionTime: '2026-12-25T08:23:13Z', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
        - {lastTransitionTime: '2026-12-25T08:22:04Z', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T08:22:14Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-shf9c-tbr6f-4qggg
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:22:01Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-shf9c
        cluster.x-k8s.io/set-name: web-worker-shf9c-tbr6f
        machine-template-hash: 3669877441-tbr6f
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-shf9c-tbr6f-lsvlj
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-shf9c-tbr6f}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-shf9c-tbr6f-lsvlj}
        dataSecretName: web-worker-shf9c-tbr6f-lsvlj
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-shf9c-tbr6f-lsvlj
      providerID: openstack:///673aafa7-3b22-4584-8002-934acbeae044
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:22:14Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:22:14Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:22:01Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:22:07Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:22:14Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:22:14Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:22:14Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T08:22:01Z', observedGeneration: 3, reason: NotUpdating, status: 'False', type: Updating}
        - {lastTransitionTime: '2026-12-25T08:23:13Z', observedGeneration: 3, reason: NotPaused, status: 'False', type: Paused}
        - {lastTransitionTime: '2026-12-25T08:22:01Z', observedGeneration: 3, reason: NotDeleting, status: 'False', type: Deleting}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T08:22:15Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-shf9c-tbr6f-lsvlj
      observedGeneration: 3
      phase: Running
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: OpenStackMachine
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: web-worker-bzpx4
      creationTimestamp: '2026-12-25T08:22:01Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-shf9c
        cluster.x-k8s.io/set-name: web-worker-shf9c-tbr6f
        machine-template-hash: 3669877441-tbr6f
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-shf9c-tbr6f-lsvlj
      namespace: team-v
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Machine, name: web-worker-shf9c-tbr6f-lsvlj}
    spec:
      flavor: SCS-2V-4
      image:
        filter: {name: ubuntu-capi-image-v1.31.2}
      providerID: openstack:///673aafa7-3b22-4584-8002-934acbeae044
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:22:14Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:22:14Z', status: 'True', type: InstanceReady}
      instanceState: ACTIVE
      ready: true
  - apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
    kind: OpenStackServer
    metadata:
      creationTimestamp: '2026-12-25T08:22:54Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
      name: web-f8xnv-8nqh2
      namespace: team-v
      ownerReferences:
        - {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, name: web-f8xnv-8nqh2}
    spec:
      flavor: SCS-2V-4
      identityRef:
        cloudName: openstack
        name: openstack
      image:
        filter: {name: ubuntu-capi-image-v1.31.6}
      ports:
        - {network: {id: 3f1c9d0e-0000-4000-8000-000000000001}}
      sshKeyName: ''
  - apiVersion: v1
    count: 1
    eventTime: null
    firstTimestamp: '2026-12-25T08:22:41Z'
    involvedObject:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: web
      namespace: team-v
      resourceVersion: '2354'
      uid: 7eef24f1-e40c-4efa-b3fd-95ed78255c8e
    kind: Event
    lastTimestamp: '2026-12-25T08:22:41Z'
    message: Updated KubeadmControlPlane "team-v/web-f8xnv" with version change from v1.31.2 to v1.31.6
    metadata:
      creationTimestamp: '2026-12-25T08:22:41Z'
      name: web.18f471838b289f39
      namespace: team-v
    reason: TopologyUpdate
    reportingComponent: topology/cluster-controller
    reportingInstance: ''
    source:
      component: topology/cluster-controller
    type: Normal
