# kubectl cso doctor web --workload
# Recorded on Cluster API 1.13, and trimmed.
kind: KubectlCsoBundle
formatVersion: 2
capturedAt: '2026-12-25T16:53:45.000Z'
clock: bundle
source: files
scope: {}
versions:
  plugin: 0.1.0
  providers: {}
coverage:
  - kind: Cluster.cluster.x-k8s.io
    outcome: listed
  - kind: ClusterClass.cluster.x-k8s.io
    outcome: listed
  - kind: ClusterAddon.clusterstack.x-k8s.io
    outcome: listed
  - kind: ClusterStack.clusterstack.x-k8s.io
    outcome: listed
  - kind: ClusterStackRelease.clusterstack.x-k8s.io
    outcome: listed
  - kind: OpenStackClusterStackRelease.infrastructure.clusterstack.x-k8s.io
    outcome: listed
  - kind: OpenStackClusterStackReleaseTemplate.infrastructure.clusterstack.x-k8s.io
    outcome: listed
  - kind: KubeadmControlPlane.controlplane.cluster.x-k8s.io
    outcome: listed
  - kind: MachineDeployment.cluster.x-k8s.io
    outcome: listed
  - kind: MachineSet.cluster.x-k8s.io
    outcome: listed
  - kind: Machine.cluster.x-k8s.io
    outcome: listed
  - kind: OpenStackCluster.infrastructure.cluster.x-k8s.io
    outcome: listed
  - kind: OpenStackMachine.infrastructure.cluster.x-k8s.io
    outcome: listed
  - kind: Event
    outcome: listed
skipped: []
notes: []
objects:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      name: web
      namespace: team-4
      generation: 3
      creationTimestamp: '2026-12-25T15:49:58Z'
      ownerReferences: []
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      annotations:
        topology.internal.cluster.x-k8s.io/upgrade-step: ''
    spec:
      controlPlaneRef:
        apiGroup: controlplane.cluster.x-k8s.io
        kind: KubeadmControlPlane
        name: web-qgf75
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-jhhk4
      topology:
        classRef: {name: openstack-scs2-1-31-v1}
        version: v1.31.2
        variables: [{name: worker_flavor}]
        controlPlane: {replicas: 1}
        workers: {machineDeployments: [{name: worker, class: default-worker, replicas: 1}]}
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T15:51:27Z', observedGeneration: 3}
        - {type: RemoteConnectionProbe, status: 'True', reason: ProbeSucceeded, lastTransitionTime: '2026-12-25T15:51:06Z', observedGeneration: 3}
        - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:50:31Z', observedGeneration: 3}
        - {type: ControlPlaneInitialized, status: 'True', reason: Initialized, lastTransitionTime: '2026-12-25T15:51:11Z', observedGeneration: 3}
        - {type: ControlPlaneAvailable, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T15:51:15Z', observedGeneration: 3}
        - {type: WorkersAvailable, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T15:51:27Z', observedGeneration: 3}
        - {type: TopologyReconciled, status: 'True', reason: ReconcileSucceeded, lastTransitionTime: '2026-12-25T15:50:37Z', observedGeneration: 3}
        - {type: RollingOut, status: 'False', reason: NotRollingOut, lastTransitionTime: '2026-12-25T15:50:25Z', observedGeneration: 3}
        - {type: ControlPlaneMachinesReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:51:17Z', observedGeneration: 3}
        - {type: WorkerMachinesReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:51:26Z', observedGeneration: 3}
        - {type: ControlPlaneMachinesUpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T15:50:19Z', observedGeneration: 3}
        - {type: WorkerMachinesUpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T15:50:19Z', observedGeneration: 3}
      observedGeneration: 3
      phase: Provisioned
      initialization:
        infrastructureProvisioned: true
        controlPlaneInitialized: true
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterAddon
    metadata:
      name: cluster-addon-web
      namespace: team-4
      generation: 4
      creationTimestamp: '2026-12-25T15:49:58Z'
      ownerReferences:
        - {kind: Cluster, name: web}
      labels: {}
      annotations: {}
    spec:
      version: v1
      clusterRef:
        apiVersion: cluster.x-k8s.io/v1beta1
        kind: Cluster
        name: web
        namespace: team-4
      clusterStack: openstack-scs2-1-31-v1
    status:
      conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-12-25T15:51:23Z'}
        - {type: AssetsClientAPIAvailable, status: 'True', lastTransitionTime: '2026-12-25T15:51:24Z'}
        - {type: ClusterAddonConfigValidated, status: 'True', lastTransitionTime: '2026-12-25T15:50:41Z'}
        - {type: ClusterReady, status: 'True', lastTransitionTime: '2026-12-25T15:50:41Z'}
        - {type: ClusterStackReleaseDownloaded, status: 'True', lastTransitionTime: '2026-12-25T15:50:41Z'}
        - {type: HelmChartApplied, status: 'True', lastTransitionTime: '2026-12-25T15:51:23Z'}
        - {type: HookServerReady, status: 'True', lastTransitionTime: '2026-12-25T15:51:23Z'}
      ready: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      name: web-qgf75
      namespace: team-4
      generation: 1
      creationTimestamp: '2026-12-25T15:50:11Z'
      ownerReferences:
        - {kind: Cluster, name: web}
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
      annotations:
        cluster.x-k8s.io/cloned-from-groupkind: ''
        cluster.x-k8s.io/cloned-from-name: openstack-scs2-1-31-v1-control-plane
    spec:
      version: v1.31.2
      replicas: 1
      machineTemplate: {}
      kubeadmConfigSpec:
        clusterConfiguration: {}
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T15:51:15Z', observedGeneration: 1}
        - {type: CertificatesAvailable, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T15:50:36Z', observedGeneration: 1}
        - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: '2026-12-25T15:51:08Z', observedGeneration: 1}
        - {type: EtcdClusterHealthy, status: 'True', reason: Healthy, lastTransitionTime: '2026-12-25T15:51:13Z', observedGeneration: 1}
        - {type: ControlPlaneComponentsHealthy, status: 'True', reason: Healthy, lastTransitionTime: '2026-12-25T15:51:13Z', observedGeneration: 1}
        - {type: RollingOut, status: 'False', reason: NotRollingOut, lastTransitionTime: '2026-12-25T15:50:21Z', observedGeneration: 1}
        - {type: MachinesReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:51:19Z', observedGeneration: 1}
        - {type: MachinesUpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T15:50:21Z', observedGeneration: 1}
      replicas: 1
      readyReplicas: 1
      availableReplicas: 1
      upToDateReplicas: 1
      observedGeneration: 1
      version: v1.31.2
      initialization:
        controlPlaneInitialized: true
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    metadata:
      name: web-worker-wkff2
      namespace: team-4
      generation: 1
      creationTimestamp: '2026-12-25T15:50:19Z'
      ownerReferences:
        - {kind: Cluster, name: web}
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      annotations: {}
    spec:
      clusterName: web
      replicas: 1
      template:
        spec: {clusterName: web, version: v1.31.2, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: OpenStackMachineTemplate, name: web-worker-qrk9n}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfigTemplate, name: web-worker-29nbm}}}
        metadata: {labels: {cluster.x-k8s.io/cluster-name: web, topology.cluster.x-k8s.io/deployment-name: worker, topology.cluster.x-k8s.io/owned: ''}}
      rollout:
        strategy: {type: RollingUpdate}
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T15:51:26Z', observedGeneration: 1}
        - {type: RollingOut, status: 'False', reason: NotRollingOut, lastTransitionTime: '2026-12-25T15:50:23Z', observedGeneration: 1}
        - {type: MachinesReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:51:26Z', observedGeneration: 1}
        - {type: MachinesUpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T15:50:23Z', observedGeneration: 1}
      replicas: 1
      readyReplicas: 1
      availableReplicas: 1
      upToDateReplicas: 1
      observedGeneration: 1
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      name: web-qgf75-kgsrl
      namespace: team-4
      generation: 3
      creationTimestamp: '2026-12-25T15:50:37Z'
      ownerReferences:
        - {kind: KubeadmControlPlane, name: web-qgf75}
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-qgf75
        topology.cluster.x-k8s.io/owned: ''
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    spec:
      clusterName: web
      version: v1.31.2
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-qgf75-kgsrl
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-qgf75-kgsrl}
      deletion: {}
      providerID: openstack:///f643d9c5-98fb-4e16-bf79-a77ca4e13182
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T15:51:15Z', observedGeneration: 3}
        - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:51:15Z', observedGeneration: 3}
        - {type: UpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T15:50:38Z', observedGeneration: 3}
        - {type: BootstrapConfigReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:50:41Z', observedGeneration: 3}
        - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:50:45Z', observedGeneration: 3}
        - {type: NodeHealthy, status: 'True', reason: NodeHealthy, lastTransitionTime: '2026-12-25T15:51:12Z', observedGeneration: 3}
        - {type: NodeReady, status: 'True', reason: NodeReady, lastTransitionTime: '2026-12-25T15:50:45Z', observedGeneration: 3}
        - {type: NodeKubeadmLabelsAndTaintsSet, status: 'True', reason: Set, lastTransitionTime: '2026-12-25T15:51:13Z', observedGeneration: 3}
        - {type: EtcdPodHealthy, status: 'True', reason: Running, lastTransitionTime: '2026-12-25T15:51:13Z', observedGeneration: 3}
        - {type: EtcdMemberHealthy, status: 'True', reason: Healthy, lastTransitionTime: '2026-12-25T15:51:13Z', observedGeneration: 3}
        - {type: APIServerPodHealthy, status: 'True', reason: Running, lastTransitionTime: '2026-12-25T15:51:13Z', observedGeneration: 3}
        - {type: ControllerManagerPodHealthy, status: 'True', reason: Running, lastTransitionTime: '2026-12-25T15:51:13Z', observedGeneration: 3}
        - {type: SchedulerPodHealthy, status: 'True', reason: Running, lastTransitionTime: '2026-12-25T15:51:13Z', observedGeneration: 3}
      observedGeneration: 3
      phase: Running
      initialization:
        infrastructureProvisioned: true
        bootstrapDataSecretCreated: true
      nodeRef:
        name: web-qgf75-kgsrl
      nodeInfo:
        kubeletVersion: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      name: web-worker-wkff2-pb8cc-zp7db
      namespace: team-4
      generation: 3
      creationTimestamp: '2026-12-25T15:50:48Z'
      ownerReferences:
        - {kind: MachineSet, name: web-worker-wkff2-pb8cc}
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-wkff2
        cluster.x-k8s.io/set-name: web-worker-wkff2-pb8cc
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      annotations: {}
    spec:
      clusterName: web
      version: v1.31.2
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-wkff2-pb8cc-zp7db
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-wkff2-pb8cc-zp7db}
      deletion: {}
      providerID: openstack:///42c54bf3-8d73-490c-88f0-4f271855a8c3
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T15:51:23Z', observedGeneration: 3}
        - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:51:23Z', observedGeneration: 3}
        - {type: UpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T15:50:50Z', observedGeneration: 3}
        - {type: BootstrapConfigReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:51:14Z', observedGeneration: 3}
        - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T15:51:22Z', observedGeneration: 3}
        - {type: NodeHealthy, status: 'True', reason: NodeHealthy, lastTransitionTime: '2026-12-25T15:51:23Z', observedGeneration: 3}
        - {type: NodeReady, status: 'True', reason: NodeReady, lastTransitionTime: '2026-12-25T15:51:23Z', observedGeneration: 3}
      observedGeneration: 3
      phase: Running
      initialization:
        infrastructureProvisioned: true
        bootstrapDataSecretCreated: true
      nodeRef:
        name: web-worker-wkff2-pb8cc-zp7db
      nodeInfo:
        kubeletVersion: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      name: openstack-scs2-1-31-v1
      namespace: team-4
      generation: 1
      creationTimestamp: '2026-12-25T15:49:51Z'
      ownerReferences: []
      labels:
        clusterstack.x-k8s.io/instance: owned
      annotations: {}
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster}
      workers:
        machineDeployments: [{class: default-worker, infrastructure: {templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: openstack-scs2-1-31-v1-machine}}}]
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {type: string, default: {}}}}
    status:
      conditions:
        - {type: RefVersionsUpToDate, status: 'False', reason: RefVersionsNotUpToDate, message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v1-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v1-worker: current: v1beta1, latest: v1beta2", lastTransitionTime: '2026-12-25T15:49:57Z', observedGeneration: 1}
        - {type: VariablesReady, status: 'True', reason: VariablesReady, lastTransitionTime: '2026-12-25T15:49:53Z', observedGeneration: 1}
      observedGeneration: 1
      variables:
        - {name: worker_flavor, definitions: [{required: false, schema: {openAPIV3Schema: {type: string, default: {}}}}]}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      name: openstack-scs2-1-31-v1
      namespace: team-4
      generation: 1
      creationTimestamp: '2026-12-25T15:49:39Z'
      ownerReferences:
        - {kind: ClusterStack, name: openstack-scs2-1-31}
      labels: {}
      annotations: {}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-4
    status:
      conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-12-25T15:49:53Z'}
        - {type: ClusterStackReleaseDownloaded, status: 'True', lastTransitionTime: '2026-12-25T15:49:40Z'}
        - {type: HelmChartApplied, status: 'True', lastTransitionTime: '2026-12-25T15:49:53Z'}
        - {type: ProviderClusterStackReleaseReady, status: 'True', lastTransitionTime: '2026-12-25T15:49:53Z'}
      ready: true
      kubernetesVersion: v1.31.2
workloads:
  - cluster: team-4/web
    coverage:
      - kind: Deployment.apps
        outcome: listed
      - kind: Pod
        outcome: listed
      - kind: Service
        outcome: listed
      - kind: Namespace
        outcome: listed
      - kind: EndpointSlice.discovery.k8s.io
        outcome: listed
      - kind: MutatingWebhookConfiguration.admissionregistration.k8s.io
        outcome: listed
      - kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
        outcome: listed
      - kind: Node
        outcome: listed
      - kind: DaemonSet.apps
        outcome: listed
      - kind: StatefulSet.apps
        outcome: listed
      - kind: PodDisruptionBudget.policy
        outcome: listed
    deprecatedApis:
      outcome: listed
      used: []
    objects:
      - apiVersion: v1
        kind: Node
        metadata: {name: web-qgf75-kgsrl, resourceVersion: '2092', creationTimestamp: '2026-12-25T15:50:45Z', ownerReferences: [], labels: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ''}, annotations: {cluster.x-k8s.io/annotations-from-machine: '', cluster.x-k8s.io/cluster-name: web, cluster.x-k8s.io/cluster-namespace: team-4, cluster.x-k8s.io/labels-from-machine: '', cluster.x-k8s.io/machine: '', cluster.x-k8s.io/owner-kind: '', cluster.x-k8s.io/owner-name: ''}}
        spec: {providerID: openstack:///f643d9c5-98fb-4e16-bf79-a77ca4e13182, taints: [{key: node-role.kubernetes.io/control-plane, effect: NoSchedule}]}
        status: {conditions: [{type: Ready, status: 'True', lastTransitionTime: '2026-12-25T15:50:45Z'}, {type: MemoryPressure, status: 'False', lastTransitionTime: '2026-12-25T15:50:45Z'}, {type: DiskPressure, status: 'False', lastTransitionTime: '2026-12-25T15:50:45Z'}, {type: PIDPressure, status: 'False', lastTransitionTime: '2026-12-25T15:50:45Z'}]}
      - apiVersion: v1
        kind: Pod
        metadata: {name: cni-rngbx, namespace: kube-system, resourceVersion: '3317', generation: 1, creationTimestamp: '2026-12-25T15:53:33Z', ownerReferences: [{kind: DaemonSet, name: cni}], labels: {app: cni, clusterstack.x-k8s.io/instance: owned}, annotations: {}}
        spec: {nodeName: web-qgf75-kgsrl}
        status: {conditions: [{type: Ready, status: 'False', lastTransitionTime: '2026-12-25T15:53:34Z'}], phase: Running, containerStatuses: [{name: cni, ready: false, restartCount: 7, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {}}]}
      - apiVersion: apps/v1
        kind: DaemonSet
        metadata: {name: cni, namespace: kube-system, resourceVersion: '3312', generation: 2, creationTimestamp: '2026-12-25T15:51:22Z', ownerReferences: [], labels: {clusterstack.x-k8s.io/instance: owned}, annotations: {}}
        spec: {selector: {matchLabels: {app: cni}}, template: {spec: {}, metadata: {labels: {app: cni, clusterstack.x-k8s.io/instance: owned}}}, updateStrategy: {type: RollingUpdate}}
        status: {observedGeneration: 2, desiredNumberScheduled: 2, updatedNumberScheduled: 1, numberAvailable: 1}
