# kubectl cso doctor --at 2026-12-25T08:56:04Z
# Recorded on Cluster API 1.12, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      annotations:
        topology.internal.cluster.x-k8s.io/upgrade-step: ''
      creationTimestamp: '2026-12-25T08:24:35Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-q
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7005
      controlPlaneRef:
        apiGroup: controlplane.cluster.x-k8s.io
        kind: KubeadmControlPlane
        name: web-lfs6w
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-x8rjp
      topology:
        classRef: {name: openstack-scs2-1-31-v6}
        controlPlane: {replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.8
        workers: {machineDeployments: [{class: default-worker, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:25:37Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:25:20Z', observedGeneration: 3, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
        - {lastTransitionTime: '2026-12-25T08:24:48Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:25:25Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T08:25:26Z', observedGeneration: 3, reason: Available, status: 'True', type: ControlPlaneAvailable}
        - {lastTransitionTime: '2026-12-25T08:25:37Z', observedGeneration: 3, reason: Available, status: 'True', type: WorkersAvailable}
        - {lastTransitionTime: '2026-12-25T08:24:40Z', observedGeneration: 3, reason: ReconcileSucceeded, status: 'True', type: TopologyReconciled}
        - {lastTransitionTime: '2026-12-25T08:24:44Z', observedGeneration: 3, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T08:25:28Z', observedGeneration: 3, reason: Ready, status: 'True', type: ControlPlaneMachinesReady}
        - {lastTransitionTime: '2026-12-25T08:25:35Z', observedGeneration: 3, reason: Ready, status: 'True', type: WorkerMachinesReady}
        - {lastTransitionTime: '2026-12-25T08:24:39Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: ControlPlaneMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T08:24:39Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
      controlPlane:
        availableReplicas: 1
        desiredReplicas: 1
        readyReplicas: 1
        replicas: 1
        upToDateReplicas: 1
      initialization:
        controlPlaneInitialized: true
        infrastructureProvisioned: true
      observedGeneration: 3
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
      creationTimestamp: '2026-12-25T08:24:33Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v6
      namespace: team-q
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v6-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:24:34Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v6-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v6-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T08:24:33Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      creationTimestamp: '2026-12-25T08:24:35Z'
      generation: 3
      name: cluster-addon-web
      namespace: team-q
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-q
      hook: AfterControlPlaneInitialized
      version: v4
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:25:35Z', message: 'failed to successfully evaluate pre condition: "csi": failed to evaluate the cel expression, please check again: condition don''t match', reason: FailedToEvaluatePreCondition, severity: Info, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:24:56Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T08:24:56Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T08:24:56Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:25:35Z', message: 'failed to successfully evaluate pre condition: "csi": failed to evaluate the cel expression, please check again: condition don''t match', reason: FailedToEvaluatePreCondition, severity: Info, status: 'False', type: EvaluatedCEL}
        - {lastTransitionTime: '2026-12-25T08:25:35Z', status: 'True', type: HookServerReady}
      ready: false
      stages:
        - {action: apply, name: cni, phase: done}
        - {action: apply, name: csi, phase: waitingForPreCondition}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:24:30Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-q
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
        - v6
        - v7
        - v4
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:24:30Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:24:32Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T08:24:30Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T08:24:30Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v7 | v1.31.8
      summary:
        - {name: v6, phase: done, ready: true}
        - {name: v7, phase: done, ready: true}
        - {name: v4, phase: done, ready: true}
      usableVersions: v6, v7, v4
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:24:30Z'
      generation: 1
      name: openstack-scs2-1-31-v4
      namespace: team-q
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v4
        namespace: team-q
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:24:32Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:24:30Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:24:31Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:24:32Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:24:32Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.8
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:24:30Z'
      generation: 1
      name: openstack-scs2-1-31-v6
      namespace: team-q
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v6
        namespace: team-q
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:24:33Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:24:30Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:24:30Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:24:33Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:24:33Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.8
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T08:24:30Z'
      generation: 1
      name: openstack-scs2-1-31-v7
      namespace: team-q
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v7
        namespace: team-q
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:24:34Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:24:30Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T08:24:30Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T08:24:34Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T08:24:34Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.8
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T08:24:30Z'
      generation: 1
      name: openstack-scs2-1-31-v7
      namespace: team-q
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v7}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:24:31Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:24:31Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T08:24:31Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v6-control-plane
      creationTimestamp: '2026-12-25T08:24:37Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-lfs6w
      namespace: team-q
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Cluster, name: web}
    spec:
      kubeadmConfigSpec:
        clusterConfiguration: {etcd: {external: {caFile: /e/ca.crt, certFile: /e/c.crt, endpoints: [https://etcd.example.org:2379], keyFile: /e/c.key}}}
        initConfiguration: {nodeRegistration: {name: node}}
        joinConfiguration: {nodeRegistration: {name: node}}
      machineTemplate:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
        spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-tzkgc}}
      replicas: 1
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1}, type: RollingUpdate}
      version: v1.31.8
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T08:25:26Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:24:50Z', observedGeneration: 1, reason: Available, status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T08:25:23Z', observedGeneration: 1, reason: Initialized, status: 'True', type: Initialized}
        - {lastTransitionTime: '2026-12-25T08:24:40Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T08:25:25Z', observedGeneration: 1, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T08:24:40Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T08:25:30Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:24:40Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      initialization:
        controlPlaneInitialized: true
      observedGeneration: 1
      readyReplicas: 1
      replicas: 1
      upToDateReplicas: 1
      version: v1.31.8
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    metadata:
      annotations:
        machinedeployment.clusters.x-k8s.io/revision: '1'
      creationTimestamp: '2026-12-25T08:24:40Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-z6pdp
      namespace: team-q
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: web}
    spec:
      clusterName: web
      replicas: 2
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: web-worker-ztn44}}, clusterName: web, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-worker-lkmgb}, version: v1.31.8}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:25:37Z', observedGeneration: 1, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:24:43Z', observedGeneration: 1, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T08:25:35Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:24:43Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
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
      creationTimestamp: '2026-12-25T08:24:42Z'
      generation: 1
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-z6pdp
        machine-template-hash: 722664963-nk9jj
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-z6pdp-nk9jj
      namespace: team-q
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineDeployment, name: web-worker-z6pdp}
    spec:
      clusterName: web
      replicas: 2
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, machine-template-hash: 722664963-nk9jj, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: web-worker-ztn44}}, clusterName: web, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-worker-lkmgb}, version: v1.31.8}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T08:25:36Z', observedGeneration: 1, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T08:24:45Z', observedGeneration: 1, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 1
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T08:24:51Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-lfs6w
        topology.cluster.x-k8s.io/owned: ''
      name: web-lfs6w-9lpst
      namespace: team-q
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-lfs6w}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-lfs6w-9lpst}
        dataSecretName: web-lfs6w-9lpst
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-lfs6w-9lpst
      providerID: openstack:///54b281bf-134f-4405-a630-1862c27c3dc4
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
      version: v1.31.8
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:25:26Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:25:26Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:24:52Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:24:51Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:24:56Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:25:25Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:24:56Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T08:25:25Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:25:25Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T08:25:25Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T08:25:20Z'
      nodeInfo:
        kubeletVersion: v1.31.8
      nodeRef:
        name: web-lfs6w-9lpst
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:25:00Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-z6pdp
        cluster.x-k8s.io/set-name: web-worker-z6pdp-nk9jj
        machine-template-hash: 722664963-nk9jj
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-z6pdp-nk9jj-pgwhs
      namespace: team-q
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-z6pdp-nk9jj}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-z6pdp-nk9jj-pgwhs}
        dataSecretName: web-worker-z6pdp-nk9jj-pgwhs
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-z6pdp-nk9jj-pgwhs
      providerID: openstack:///d5aff9d7-7221-4d70-9213-feed6743676b
      version: v1.31.8
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:25:33Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:25:33Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:25:00Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:25:26Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:25:32Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:25:33Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:25:32Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T08:25:33Z'
      nodeInfo:
        kubeletVersion: v1.31.8
      nodeRef:
        name: web-worker-z6pdp-nk9jj-pgwhs
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T08:25:01Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-z6pdp
        cluster.x-k8s.io/set-name: web-worker-z6pdp-nk9jj
        machine-template-hash: 722664963-nk9jj
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-z6pdp-nk9jj-rvhf6
      namespace: team-q
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-z6pdp-nk9jj}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-z6pdp-nk9jj-rvhf6}
        dataSecretName: web-worker-z6pdp-nk9jj-rvhf6
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-z6pdp-nk9jj-rvhf6
      providerID: openstack:///2af2f177-0934-404a-8956-4dc5a2f6922c
      version: v1.31.8
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T08:25:34Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T08:25:34Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T08:25:01Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T08:25:26Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T08:25:32Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T08:25:34Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T08:25:32Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T08:25:34Z'
      nodeInfo:
        kubeletVersion: v1.31.8
      nodeRef:
        name: web-worker-z6pdp-nk9jj-rvhf6
      observedGeneration: 3
      phase: Running
