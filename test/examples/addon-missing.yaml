# kubectl cso doctor
# Recorded on Cluster API 1.12, and trimmed.
kind: KubectlCsoBundle
formatVersion: 2
capturedAt: '2026-12-25T08:42:12.000Z'
clock: bundle
source: cluster
scope: {}
versions:
  plugin: 0.1.0
  providers: {}
coverage:
  - kind: Cluster.cluster.x-k8s.io
    outcome: listed
  - kind: ClusterClass.cluster.x-k8s.io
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
  - kind: ClusterAddon.clusterstack.x-k8s.io
    outcome: listed
skipped: []
notes: []
objects:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      name: web
      namespace: team-s
      generation: 4
      creationTimestamp: '2026-12-25T08:35:41Z'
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
        name: web-97gqs
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackCluster
        name: web-lpn2w
      topology:
        classRef: {name: openstack-scs2-1-31-v2}
        version: v1.31.6
        variables: [{name: worker_flavor}]
        controlPlane: {replicas: 1}
        workers: {machineDeployments: [{name: worker, class: default-worker, replicas: 2}]}
    status:
      conditions:
        - {type: Available, status: 'False', reason: NotAvailable, message: '* TopologyReconciled: error computing the desired state of the Cluster topology: failed to compute ControlPlane: failed to compute version of ControlPlane: failed to call extension handlers for hook "BeforeClusterUpgrade.hooks.runtime.cluster.x-k8s.io": failed to call extension handler "before-cluster-upgrade.cso-hook-server-extensionconfig": got failure response, please check controller logs for errors', lastTransitionTime: '2026-12-25T08:36:43Z', observedGeneration: 4}
        - {type: RemoteConnectionProbe, status: 'True', reason: ProbeSucceeded, lastTransitionTime: '2026-12-25T08:36:20Z', observedGeneration: 4}
        - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:35:48Z', observedGeneration: 4}
        - {type: ControlPlaneInitialized, status: 'True', reason: Initialized, lastTransitionTime: '2026-12-25T08:36:22Z', observedGeneration: 3}
        - {type: ControlPlaneAvailable, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T08:36:23Z', observedGeneration: 4}
        - {type: WorkersAvailable, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T08:36:28Z', observedGeneration: 4}
        - {type: TopologyReconciled, status: 'False', reason: ReconcileFailed, message: 'error computing the desired state of the Cluster topology: failed to compute ControlPlane: failed to compute version of ControlPlane: failed to call extension handlers for hook "BeforeClusterUpgrade.hooks.runtime.cluster.x-k8s.io": failed to call extension handler "before-cluster-upgrade.cso-hook-server-extensionconfig": got failure response, please check controller logs for errors', lastTransitionTime: '2026-12-25T08:36:42Z', observedGeneration: 4}
        - {type: RollingOut, status: 'False', reason: NotRollingOut, lastTransitionTime: '2026-12-25T08:35:45Z', observedGeneration: 4}
        - {type: ControlPlaneMachinesReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:24Z', observedGeneration: 4}
        - {type: WorkerMachinesReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:27Z', observedGeneration: 4}
        - {type: ControlPlaneMachinesUpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T08:35:44Z', observedGeneration: 4}
        - {type: WorkerMachinesUpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T08:35:44Z', observedGeneration: 4}
      observedGeneration: 4
      phase: Provisioned
      initialization:
        infrastructureProvisioned: true
        controlPlaneInitialized: true
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlane
    metadata:
      name: web-97gqs
      namespace: team-s
      generation: 1
      creationTimestamp: '2026-12-25T08:35:43Z'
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
        clusterConfiguration: {etcd: {external: {}}}
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T08:36:23Z', observedGeneration: 1}
        - {type: CertificatesAvailable, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T08:35:50Z', observedGeneration: 1}
        - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: '2026-12-25T08:36:21Z', observedGeneration: 1}
        - {type: EtcdClusterHealthy, status: Unknown, reason: InspectionFailed, message: Waiting for Cluster control plane to be initialized, lastTransitionTime: '2026-12-25T08:35:44Z', observedGeneration: 1}
        - {type: ControlPlaneComponentsHealthy, status: 'True', reason: Healthy, lastTransitionTime: '2026-12-25T08:36:22Z', observedGeneration: 1}
        - {type: RollingOut, status: 'False', reason: NotRollingOut, lastTransitionTime: '2026-12-25T08:35:44Z', observedGeneration: 1}
        - {type: MachinesReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:24Z', observedGeneration: 1}
        - {type: MachinesUpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T08:35:44Z', observedGeneration: 1}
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
      name: web-worker-vmwtw
      namespace: team-s
      generation: 1
      creationTimestamp: '2026-12-25T08:35:44Z'
      ownerReferences:
        - {kind: Cluster, name: web}
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      annotations: {}
    spec:
      clusterName: web
      replicas: 2
      rollout:
        strategy: {type: RollingUpdate}
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T08:36:28Z', observedGeneration: 1}
        - {type: RollingOut, status: 'False', reason: NotRollingOut, lastTransitionTime: '2026-12-25T08:35:44Z', observedGeneration: 1}
        - {type: MachinesReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:27Z', observedGeneration: 1}
        - {type: MachinesUpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T08:35:44Z', observedGeneration: 1}
      replicas: 2
      readyReplicas: 2
      availableReplicas: 2
      upToDateReplicas: 2
      observedGeneration: 1
      phase: Running
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      name: web-97gqs-sd89d
      namespace: team-s
      generation: 3
      creationTimestamp: '2026-12-25T08:35:51Z'
      ownerReferences:
        - {kind: KubeadmControlPlane, name: web-97gqs}
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/control-plane: ''
        cluster.x-k8s.io/control-plane-name: web-97gqs
        topology.cluster.x-k8s.io/owned: ''
      annotations:
        pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
    spec:
      clusterName: web
      version: v1.31.2
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-97gqs-sd89d
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-97gqs-sd89d}
      deletion: {}
      providerID: openstack:///dd1d5f4f-b4a8-4dce-b1bd-ee144026ca48
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T08:36:23Z', observedGeneration: 3}
        - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:23Z', observedGeneration: 3}
        - {type: UpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T08:35:51Z', observedGeneration: 3}
        - {type: BootstrapConfigReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:35:51Z', observedGeneration: 3}
        - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:35:53Z', observedGeneration: 3}
        - {type: NodeHealthy, status: 'True', reason: NodeHealthy, lastTransitionTime: '2026-12-25T08:36:23Z', observedGeneration: 3}
        - {type: NodeReady, status: 'True', reason: NodeReady, lastTransitionTime: '2026-12-25T08:35:53Z', observedGeneration: 3}
        - {type: APIServerPodHealthy, status: 'True', reason: Running, lastTransitionTime: '2026-12-25T08:36:22Z', observedGeneration: 3}
        - {type: ControllerManagerPodHealthy, status: 'True', reason: Running, lastTransitionTime: '2026-12-25T08:36:22Z', observedGeneration: 3}
        - {type: SchedulerPodHealthy, status: 'True', reason: Running, lastTransitionTime: '2026-12-25T08:36:22Z', observedGeneration: 3}
      observedGeneration: 3
      phase: Running
      initialization:
        infrastructureProvisioned: true
        bootstrapDataSecretCreated: true
      nodeRef:
        name: web-97gqs-sd89d
      nodeInfo:
        kubeletVersion: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      name: web-worker-vmwtw-8tgxr-6drkj
      namespace: team-s
      generation: 3
      creationTimestamp: '2026-12-25T08:36:00Z'
      ownerReferences:
        - {kind: MachineSet, name: web-worker-vmwtw-8tgxr}
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-vmwtw
        cluster.x-k8s.io/set-name: web-worker-vmwtw-8tgxr
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      annotations: {}
    spec:
      clusterName: web
      version: v1.31.2
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-vmwtw-8tgxr-6drkj
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-vmwtw-8tgxr-6drkj}
      deletion: {}
      providerID: openstack:///3dfd3c15-1f62-44fe-86d4-0ca010f996c7
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
        - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
        - {type: UpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T08:36:00Z', observedGeneration: 3}
        - {type: BootstrapConfigReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:23Z', observedGeneration: 3}
        - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
        - {type: NodeHealthy, status: 'True', reason: NodeHealthy, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
        - {type: NodeReady, status: 'True', reason: NodeReady, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
      observedGeneration: 3
      phase: Running
      initialization:
        infrastructureProvisioned: true
        bootstrapDataSecretCreated: true
      nodeRef:
        name: web-worker-vmwtw-8tgxr-6drkj
      nodeInfo:
        kubeletVersion: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Machine
    metadata:
      name: web-worker-vmwtw-8tgxr-rlr9c
      namespace: team-s
      generation: 3
      creationTimestamp: '2026-12-25T08:36:00Z'
      ownerReferences:
        - {kind: MachineSet, name: web-worker-vmwtw-8tgxr}
      labels:
        cluster.x-k8s.io/cluster-name: web
        cluster.x-k8s.io/deployment-name: web-worker-vmwtw
        cluster.x-k8s.io/set-name: web-worker-vmwtw-8tgxr
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
      annotations: {}
    spec:
      clusterName: web
      version: v1.31.2
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: OpenStackMachine
        name: web-worker-vmwtw-8tgxr-rlr9c
      bootstrap:
        configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: web-worker-vmwtw-8tgxr-rlr9c}
      deletion: {}
      providerID: openstack:///fede2641-a9fe-470b-be5f-020454943135
    status:
      conditions:
        - {type: Available, status: 'True', reason: Available, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
        - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
        - {type: UpToDate, status: 'True', reason: UpToDate, lastTransitionTime: '2026-12-25T08:36:00Z', observedGeneration: 3}
        - {type: BootstrapConfigReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:23Z', observedGeneration: 3}
        - {type: InfrastructureReady, status: 'True', reason: Ready, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
        - {type: NodeHealthy, status: 'True', reason: NodeHealthy, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
        - {type: NodeReady, status: 'True', reason: NodeReady, lastTransitionTime: '2026-12-25T08:36:26Z', observedGeneration: 3}
      observedGeneration: 3
      phase: Running
      initialization:
        infrastructureProvisioned: true
        bootstrapDataSecretCreated: true
      nodeRef:
        name: web-worker-vmwtw-8tgxr-rlr9c
      nodeInfo:
        kubeletVersion: v1.31.2
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      name: openstack-scs2-1-31-v1
      namespace: team-s
      generation: 1
      creationTimestamp: '2026-12-25T08:35:39Z'
      ownerReferences: []
      labels:
        clusterstack.x-k8s.io/instance: owned
      annotations: {}
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v1-cluster}
      controlPlane:
        templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate, name: openstack-scs2-1-31-v1-control-plane}
        machineInfrastructure: {templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: openstack-scs2-1-31-v1-machine}}
      workers:
        machineDeployments: [{class: default-worker, infrastructure: {templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: openstack-scs2-1-31-v1-machine}}}]
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {type: string, default: {}}}}
    status:
      conditions:
        - {type: RefVersionsUpToDate, status: 'False', reason: RefVersionsNotUpToDate, message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v1-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v1-worker: current: v1beta1, latest: v1beta2", lastTransitionTime: '2026-12-25T08:35:40Z', observedGeneration: 1}
        - {type: VariablesReady, status: 'True', reason: VariablesReady, lastTransitionTime: '2026-12-25T08:35:39Z', observedGeneration: 1}
      observedGeneration: 1
      variables:
        - {name: worker_flavor, definitions: [{required: false, schema: {openAPIV3Schema: {type: string, default: {}}}}]}
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      name: openstack-scs2-1-31-v2
      namespace: team-s
      generation: 1
      creationTimestamp: '2026-12-25T08:35:40Z'
      ownerReferences: []
      labels:
        clusterstack.x-k8s.io/instance: owned
      annotations: {}
    spec:
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate, name: openstack-scs2-1-31-v2-cluster}
      workers:
        machineDeployments: [{class: default-worker, infrastructure: {templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: openstack-scs2-1-31-v2-machine}}}]
      variables:
        - {name: worker_flavor, required: false, schema: {openAPIV3Schema: {type: string, default: {}}}}
    status:
      conditions:
        - {type: RefVersionsUpToDate, status: 'False', reason: RefVersionsNotUpToDate, message: "The following templateRefs are not using the latest apiVersion:\n* KubeadmControlPlaneTemplate openstack-scs2-1-31-v2-control-plane: current: v1beta1, latest: v1beta2\n* KubeadmConfigTemplate openstack-scs2-1-31-v2-worker: current: v1beta1, latest: v1beta2", lastTransitionTime: '2026-12-25T08:35:42Z', observedGeneration: 1}
        - {type: VariablesReady, status: 'True', reason: VariablesReady, lastTransitionTime: '2026-12-25T08:35:40Z', observedGeneration: 1}
      observedGeneration: 1
      variables:
        - {name: worker_flavor, definitions: [{required: false, schema: {openAPIV3Schema: {type: string, default: {}}}}]}
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      name: openstack-scs2-1-31-v1
      namespace: team-s
      generation: 1
      creationTimestamp: '2026-12-25T08:35:37Z'
      ownerReferences:
        - {kind: ClusterStack, name: openstack-scs2-1-31}
      labels: {}
      annotations: {}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v1
        namespace: team-s
    status:
      conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-12-25T08:35:39Z'}
        - {type: ClusterStackReleaseDownloaded, status: 'True', lastTransitionTime: '2026-12-25T08:35:37Z'}
        - {type: HelmChartApplied, status: 'True', lastTransitionTime: '2026-12-25T08:35:39Z'}
        - {type: ProviderClusterStackReleaseReady, status: 'True', lastTransitionTime: '2026-12-25T08:35:39Z'}
      ready: true
      kubernetesVersion: v1.31.2
  - apiVersion: clusterstack.x-k8s.io/v1alpha1
    kind: ClusterStackRelease
    metadata:
      name: openstack-scs2-1-31-v2
      namespace: team-s
      generation: 1
      creationTimestamp: '2026-12-25T08:35:37Z'
      ownerReferences:
        - {kind: ClusterStack, name: openstack-scs2-1-31}
      labels: {}
      annotations: {}
    spec:
      providerRef:
        apiVersion: infrastructure.clusterstack.x-k8s.io/v1alpha1
        kind: OpenStackClusterStackRelease
        name: openstack-scs2-1-31-v2
        namespace: team-s
    status:
      conditions:
        - {type: Ready, status: 'True', lastTransitionTime: '2026-12-25T08:35:41Z'}
        - {type: ClusterStackReleaseDownloaded, status: 'True', lastTransitionTime: '2026-12-25T08:35:37Z'}
        - {type: HelmChartApplied, status: 'True', lastTransitionTime: '2026-12-25T08:35:41Z'}
        - {type: ProviderClusterStackReleaseReady, status: 'True', lastTransitionTime: '2026-12-25T08:35:41Z'}
      ready: true
      kubernetesVersion: v1.31.6
