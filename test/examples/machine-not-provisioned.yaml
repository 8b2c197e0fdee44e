# kubectl cso doctor --at 2026-12-25T08:42:53Z
# Recorded on Cluster API 1.12, and trimmed.
apiVersion: v1
kind: List
items:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      annotations:
        topology.internal.cluster.x-k8s.io/upgrade-step: ''
      creationTimestamp: '2026-12-25T07:40:41Z'
      generation: 4
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web
      namespace: team-c
    spec:
      controlPlaneEndpoint:
        host: 127.0.0.1
        port: 7001
      controlPlaneRef:
        apiGroup: controlplane.cluster.x-k8s.io
        kind: KubeadmControlPlane
        name: web-jntb6
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-574jh
      topology:
        classRef: {name: openstack-scs2-1-31-v5}
        controlPlane: {replicas: 1}
        variables: [{name: worker_flavor, value: SCS-2V-4}]
        version: v1.31.2
        workers: {machineDeployments: [{class: default-worker, name: worker, replicas: 2}]}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:41:51Z', observedGeneration: 4, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:41:28Z', observedGeneration: 4, reason: ProbeSucceeded, status: 'True', type: RemoteConnectionProbe}
        - {lastTransitionTime: '2026-12-25T07:40:53Z', observedGeneration: 4, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:41:31Z', observedGeneration: 3, reason: Initialized, status: 'True', type: ControlPlaneInitialized}
        - {lastTransitionTime: '2026-12-25T07:41:31Z', observedGeneration: 4, reason: Available, status: 'True', type: ControlPlaneAvailable}
        - {lastTransitionTime: '2026-12-25T07:41:51Z', observedGeneration: 4, reason: Available, status: 'True', type: WorkersAvailable}
        - {lastTransitionTime: '2026-12-25T07:40:46Z', observedGeneration: 4, reason: ReconcileSucceeded, status: 'True', type: TopologyReconciled}
        - {lastTransitionTime: '2026-12-25T07:42:27Z', message: "* KubeadmControlPlane web-jntb6:\n  * Rolling out 1 not up-to-date replicas\n    * OpenStackMachine is not up-to-date", observedGeneration: 4, reason: RollingOut, status: 'True', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T07:42:28Z', message: "* KubeadmControlPlane web-jntb6:\n  * Scaling down from 2 to 1 replicas is blocked because:\n    * waiting for control plane components to become healthy", observedGeneration: 4, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T07:42:27Z', message: "* Machine web-jntb6-tgwlt:\n  * InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID\n  * Control plane components: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 4, reason: NotReady, status: 'False', type: ControlPlaneMachinesReady}
        - {lastTransitionTime: '2026-12-25T07:42:47Z', observedGeneration: 4, reason: Ready, status: 'True', type: WorkerMachinesReady}
        - {lastTransitionTime: '2026-12-25T07:42:27Z', message: "* Machine web-jntb6-j6fh4:\n  * OpenStackMachine is not up-to-date", observedGeneration: 4, reason: NotUpToDate, status: 'False', type: ControlPlaneMachinesUpToDate}
        - {lastTransitionTime: '2026-12-25T07:42:47Z', observedGeneration: 4, reason: UpToDate, status: 'True', type: WorkerMachinesUpToDate}
      controlPlane:
        availableReplicas: 1
        desiredReplicas: 1
        readyReplicas: 1
        replicas: 2
        upToDateReplicas: 1
      initialization:
        controlPlaneInitialized: true
        infrastructureProvisioned: true
      observedGeneration: 4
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
      creationTimestamp: '2026-12-25T07:40:39Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v1
      namespace: team-c
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:40:40Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v1-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v1-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T07:40:40Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      creationTimestamp: '2026-12-25T07:40:40Z'
      generation: 1
      labels:
        clusterstack.x-k8s.io/instance: owned
      name: openstack-scs2-1-31-v5
      namespace: team-c
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v5-cluster}
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:40:40Z', message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v5-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v5-worker: current: v1beta1, latest: v1beta2", observedGeneration: 1, reason: RefVersionsNotUpToDate, status: 'False', type: RefVersionsUpToDate}
        - {lastTransitionTime: '2026-12-25T07:40:40Z', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
      observedGeneration: 1
      variables:
        - {definitions: [{from: inline, required: false, schema: {openAPIV3Schema: {default: SCS-2V-4, type: string}}}], definitionsConflict: false, name: worker_flavor}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      annotations:
        ClusterAddonStage: created
      creationTimestamp: '2026-12-25T07:40:41Z'
      generation: 7
      name: cluster-addon-web
      namespace: team-c
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: web}
    spec:
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-c
      clusterStack: openstack-scs2-1-31-v5
      version: v1
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:41:46Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:41:47Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T07:41:02Z', status: 'True', type: ClusterAddonConfigValidated}
        - {lastTransitionTime: '2026-12-25T07:41:02Z', status: 'True', type: ClusterReady}
        - {lastTransitionTime: '2026-12-25T07:41:02Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:41:46Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:41:46Z', status: 'True', type: HookServerReady}
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStack
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T07:40:33Z'
      generation: 1
      name: openstack-scs2-1-31
      namespace: team-c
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
        - v5
        - v6
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:40:34Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:40:39Z', status: 'True', type: ClusterStackReleaseAvailable}
        - {lastTransitionTime: '2026-12-25T07:40:34Z', status: 'True', type: ClusterStackReleasesSynced}
        - {lastTransitionTime: '2026-12-25T07:40:34Z', status: 'True', type: ProviderClusterStackReleasesSynced}
      latestRelease: openstack-scs2-1-31-v6 | v1.31.8
      summary:
        - {name: v5, phase: done, ready: true}
        - {name: v6, phase: done, ready: true}
        - {name: v1, phase: done, ready: true}
      usableVersions: v5, v6, v1
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:40:33Z'
      generation: 1
      name: openstack-scs2-1-31-v1
      namespace: team-c
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-c
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:40:39Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:40:34Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T07:40:39Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:40:39Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:40:38Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:40:33Z'
      generation: 1
      name: openstack-scs2-1-31-v5
      namespace: team-c
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v5
        namespace: team-c
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:40:40Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:40:34Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T07:40:40Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:40:40Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:40:39Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.2
      ready: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      creationTimestamp: '2026-12-25T07:40:34Z'
      generation: 1
      name: openstack-scs2-1-31-v6
      namespace: team-c
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, kind: ClusterStack, name: openstack-scs2-1-31}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v6
        namespace: team-c
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:40:41Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:40:34Z', status: 'True', type: AssetsClientAPIAvailable}
        - {lastTransitionTime: '2026-12-25T07:40:41Z', status: 'True', type: ClusterStackReleaseDownloaded}
        - {lastTransitionTime: '2026-12-25T07:40:41Z', status: 'True', type: HelmChartApplied}
        - {lastTransitionTime: '2026-12-25T07:40:40Z', status: 'True', type: ProviderClusterStackReleaseReady}
      kubernetesVersion: v1.31.8
      ready: true
  - apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
    kind: OpenStackClusterStackRelease
    metadata:
      annotations: {}
      creationTimestamp: '2026-12-25T07:40:34Z'
      generation: 1
      name: openstack-scs2-1-31-v6
      namespace: team-c
      ownerReferences:
        - {apiVersion: clusterstack.x-k8s.io/v1alpha1, controller: true, kind: ClusterStackRelease, name: openstack-scs2-1-31-v6}
    spec:
      identityRef:
        kind: Secret
        name: openstack
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:40:35Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:40:35Z', status: 'True', type: ClusterStackReleaseAssetsReady}
        - {lastTransitionTime: '2026-12-25T07:40:35Z', status: 'True', type: OpenStackNodeImageReleasesReady}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v5-control-plane
      creationTimestamp: '2026-12-25T07:40:43Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      name: web-jntb6
      namespace: team-c
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Cluster, name: web}
    spec:
      machineTemplate:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/owned: ''}}
        spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-gjprd}}
      replicas: 1
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1}, type: RollingUpdate}
      version: v1.31.2
    status:
      availableReplicas: 1
      conditions:
        - {lastTransitionTime: '2026-12-25T07:41:31Z', observedGeneration: 2, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:40:58Z', observedGeneration: 2, reason: Available, status: 'True', type: CertificatesAvailable}
        - {lastTransitionTime: '2026-12-25T07:41:29Z', observedGeneration: 2, reason: Initialized, status: 'True', type: Initialized}
        - {lastTransitionTime: '2026-12-25T07:40:47Z', message: Waiting for Cluster control plane to be initialized, observedGeneration: 1, reason: InspectionFailed, status: Unknown, type: EtcdClusterHealthy}
        - {lastTransitionTime: '2026-12-25T07:41:30Z', observedGeneration: 2, reason: Healthy, status: 'True', type: ControlPlaneComponentsHealthy}
        - {lastTransitionTime: '2026-12-25T07:42:26Z', message: "Rolling out 1 not up-to-date replicas\n* OpenStackMachine is not up-to-date", observedGeneration: 2, reason: RollingOut, status: 'True', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T07:42:28Z', message: "Scaling down from 2 to 1 replicas is blocked because:\n* waiting for control plane components to become healthy", observedGeneration: 2, reason: ScalingDown, status: 'True', type: ScalingDown}
        - {lastTransitionTime: '2026-12-25T07:42:28Z', message: "* Machine web-jntb6-tgwlt:\n  * InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n  * NodeHealthy: Waiting for OpenStackMachine to report spec.providerID\n  * Control plane components: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T07:42:26Z', message: "* Machine web-jntb6-j6fh4:\n  * OpenStackMachine is not up-to-date", observedGeneration: 2, reason: NotUpToDate, status: 'False', type: MachinesUpToDate}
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
        machinedeployment.clusters.x-k8s.io/revision: '2'
      creationTimestamp: '2026-12-25T07:40:46Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-g4s6q
      namespace: team-c
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: web}
    spec:
      clusterName: web
      replicas: 2
      rollout:
        strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: web-worker-545mn}}, clusterName: web, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-worker-8nbcq}, version: v1.31.2}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T07:41:51Z', observedGeneration: 2, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:42:47Z', observedGeneration: 2, reason: NotRollingOut, status: 'False', type: RollingOut}
        - {lastTransitionTime: '2026-12-25T07:42:47Z', observedGeneration: 2, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T07:42:47Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 2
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
        machinedeployment.clusters.x-k8s.io/revision: '2'
      creationTimestamp: '2026-12-25T07:42:29Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-g4s6q
        machine-template-hash: 3227278833-8bhbz
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-g4s6q-8bhbz
      namespace: team-c
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineDeployment, name: web-worker-g4s6q}
    spec:
      clusterName: web
      replicas: 2
      template:
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, machine-template-hash: 3227278833-8bhbz, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
        spec: {bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: web-worker-545mn}}, clusterName: web, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-worker-8nbcq}, version: v1.31.2}
    status:
      availableReplicas: 2
      conditions:
        - {lastTransitionTime: '2026-12-25T07:42:43Z', observedGeneration: 2, reason: Ready, status: 'True', type: MachinesReady}
        - {lastTransitionTime: '2026-12-25T07:42:30Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: MachinesUpToDate}
      observedGeneration: 2
      readyReplicas: 2
      replicas: 2
      upToDateReplicas: 2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T07:41:00Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-jntb6
        topology.cluster.x-k8s.io/owned: ''
      name: web-jntb6-j6fh4
      namespace: team-c
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-jntb6}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-jntb6-j6fh4}
        dataSecretName: web-jntb6-j6fh4
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-jntb6-j6fh4
      providerID: openstack:///3df19cc1-8e64-423a-8869-8fcf4a79a7b1
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:41:32Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:41:32Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:42:25Z', message: '* OpenStackMachine is not up-to-date', observedGeneration: 3, reason: NotUpToDate, status: 'False', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:41:03Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:41:07Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:41:32Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:41:07Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
        - {lastTransitionTime: '2026-12-25T07:41:30Z', observedGeneration: 3, reason: Running, status: 'True', type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T07:41:30Z', observedGeneration: 3, reason: Running, status: 'True', type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T07:41:30Z', observedGeneration: 3, reason: Running, status: 'True', type: SchedulerPodHealthy}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:41:27Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-jntb6-j6fh4
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
      creationTimestamp: '2026-12-25T07:42:26Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-jntb6
        topology.cluster.x-k8s.io/owned: ''
      name: web-jntb6-tgwlt
      namespace: team-c
      ownerReferences:
        - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, controller: true, kind: KubeadmControlPlane, name: web-jntb6}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-jntb6-tgwlt}
        dataSecretName: web-jntb6-tgwlt
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-jntb6-tgwlt
      readinessGates:
        - {conditionType: APIServerPodHealthy}
        - {conditionType: ControllerManagerPodHealthy}
        - {conditionType: SchedulerPodHealthy}
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:42:27Z', observedGeneration: 2, reason: NotReady, status: 'False', type: Available}
        - {lastTransitionTime: '2026-12-25T07:42:27Z', message: "* InfrastructureReady: OpenStackMachine status.initialization.provisioned is false\n* NodeHealthy: Waiting for OpenStackMachine to report spec.providerID\n* Control plane components: Waiting for OpenStackMachine to report spec.providerID", observedGeneration: 2, reason: NotReady, status: 'False', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:42:28Z', observedGeneration: 2, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:42:27Z', observedGeneration: 2, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:42:27Z', message: OpenStackMachine status.initialization.provisioned is false, observedGeneration: 2, reason: NotReady, status: 'False', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:42:27Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:42:27Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: NodeReady}
        - {lastTransitionTime: '2026-12-25T07:42:28Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: APIServerPodHealthy}
        - {lastTransitionTime: '2026-12-25T07:42:28Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: ControllerManagerPodHealthy}
        - {lastTransitionTime: '2026-12-25T07:42:28Z', message: Waiting for OpenStackMachine to report spec.providerID, observedGeneration: 2, reason: InspectionFailed, status: Unknown, type: SchedulerPodHealthy}
      initialization:
        bootstrapDataSecretCreated: true
      lastUpdated: '2026-12-25T07:42:28Z'
      observedGeneration: 2
      phase: Provisioning
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T07:42:30Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-g4s6q
        cluster.x-k8s.io/set-name: web-worker-g4s6q-8bhbz
        machine-template-hash: 3227278833-8bhbz
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-g4s6q-8bhbz-5jq6s
      namespace: team-c
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-g4s6q-8bhbz}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-g4s6q-8bhbz-5jq6s}
        dataSecretName: web-worker-g4s6q-8bhbz-5jq6s
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-g4s6q-8bhbz-5jq6s
      providerID: openstack:///69e421a8-3d58-40d7-9146-bd9501dce7d8
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:42:35Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:42:35Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:42:31Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:42:31Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:42:34Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:42:35Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:42:34Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:42:35Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-g4s6q-8bhbz-5jq6s
      observedGeneration: 3
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      creationTimestamp: '2026-12-25T07:42:39Z'
      generation: 3
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-g4s6q
        cluster.x-k8s.io/set-name: web-worker-g4s6q-8bhbz
        machine-template-hash: 3227278833-8bhbz
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-g4s6q-8bhbz-q4pn9
      namespace: team-c
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: MachineSet, name: web-worker-g4s6q-8bhbz}
    spec:
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-g4s6q-8bhbz-q4pn9}
        dataSecretName: web-worker-g4s6q-8bhbz-q4pn9
      clusterName: web
      deletion:
        nodeDeletionTimeoutSeconds: 10
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-g4s6q-8bhbz-q4pn9
      providerID: openstack:///aa7c1edd-0b79-42e8-8570-1c7fe9d38e44
      version: v1.31.2
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:42:43Z', observedGeneration: 3, reason: Available, status: 'True', type: Available}
        - {lastTransitionTime: '2026-12-25T07:42:43Z', observedGeneration: 3, reason: Ready, status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:42:40Z', observedGeneration: 3, reason: UpToDate, status: 'True', type: UpToDate}
        - {lastTransitionTime: '2026-12-25T07:42:40Z', observedGeneration: 3, reason: Ready, status: 'True', type: BootstrapConfigReady}
        - {lastTransitionTime: '2026-12-25T07:42:42Z', observedGeneration: 3, reason: Ready, status: 'True', type: InfrastructureReady}
        - {lastTransitionTime: '2026-12-25T07:42:43Z', observedGeneration: 3, reason: NodeHealthy, status: 'True', type: NodeHealthy}
        - {lastTransitionTime: '2026-12-25T07:42:42Z', observedGeneration: 3, reason: NodeReady, status: 'True', type: NodeReady}
      initialization:
        bootstrapDataSecretCreated: true
        infrastructureProvisioned: true
      lastUpdated: '2026-12-25T07:42:43Z'
      nodeInfo:
        kubeletVersion: v1.31.2
      nodeRef:
        name: web-worker-g4s6q-8bhbz-q4pn9
      observedGeneration: 3
      phase: Running
  - apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: OpenStackMachine
    metadata:
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: OpenStackMachineTemplate.infrastructure.cluster.x-k8s.io
        cluster.x-k8s.io/cloned-from-name: web-worker-8nbcq
      creationTimestamp: '2026-12-25T07:42:39Z'
      generation: 2
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-g4s6q
        cluster.x-k8s.io/set-name: web-worker-g4s6q-8bhbz
        machine-template-hash: 3227278833-8bhbz
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      name: web-worker-g4s6q-8bhbz-q4pn9
      namespace: team-c
      ownerReferences:
        - {apiVersion: cluster.x-k8s.io/v1beta2, controller: true, kind: Machine, name: web-worker-g4s6q-8bhbz-q4pn9}
    spec:
      flavor: SCS-4V-8
      image:
        filter: {name: ubuntu-capi-image-v1.31.2}
      providerID: openstack:///aa7c1edd-0b79-42e8-8570-1c7fe9d38e44
    status:
      conditions:
        - {lastTransitionTime: '2026-12-25T07:42:42Z', status: 'True', type: Ready}
        - {lastTransitionTime: '2026-12-25T07:42:42Z', status: 'True', type: InstanceReady}
      instanceState: ACTIVE
      ready: true
  - apiVersion: v1
    count: 1
    eventTime: null
    firstTimestamp: '2026-12-25T07:42:29Z'
    involvedObject:
      apiVersion: cluster.x-k8s.io/v1beta2
      kind: Cluster
      name: web
      namespace: team-c
      resourceVersion: '2526'
      uid: 44b3fba9-490c-498e-b6d8-1d5e6c937926
    kind: Event
    lastTimestamp: '2026-12-25T07:42:29Z'
    message: Updated MachineDeployment "team-c/web-worker-g4s6q"
    metadata:
      creationTimestamp: '2026-12-25T07:42:29Z'
      name: web.18f46f51f48a948c
      namespace: team-c
    reason: TopologyUpdate
    reportingComponent: topology/cluster-controller
    reportingInstance: ''
    source:
      component: topology/cluster-controller
    type: Normal
