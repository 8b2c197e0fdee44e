# An upgrade that is blocked in the BeforeClusterUpgrade hook, trimmed from a recording of the real controllers.
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  creationTimestamp: '2026-12-25T08:12:23Z'
  generation: 4
  labels:
    cluster.x-k8s.io/cluster-name: web
    topology.cluster.x-k8s.io/owned: ''
  name: web
  namespace: team-a
spec:
  controlPlaneEndpoint:
    host: 127.0.0.1
    port: 7003
  controlPlaneRef:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    name: web-99p8x
    namespace: team-a
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: OpenStackCluster
    name: web-vsvv2
    namespace: team-a
  topology:
    class: openstack-scs-1-31-v2
    controlPlane:
      metadata: {}
      replicas: 1
    variables:
      - name: worker_flavor
        value: SCS-2V-4
    version: v1.31.6
    workers:
      machineDeployments:
        - class: default-worker
          metadata: {}
          name: worker
          replicas: 2
status:
  conditions:
    - lastTransitionTime: '2026-12-25T08:13:11Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:13:11Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-12-25T08:13:11Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-12-25T08:12:37Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-12-25T08:13:33Z'
      message: hook "BeforeClusterUpgrade" is blocking
      reason: LifecycleHookBlocking
      severity: Info
      status: 'False'
      type: TopologyReconciled
  controlPlaneReady: true
  infrastructureReady: true
  observedGeneration: 4
  phase: Provisioned
---
apiVersion: clusterstack.x-k8s.io/v1alpha1
kind: ClusterAddon
metadata:
  annotations:
    ClusterAddonStage: created
  creationTimestamp: '2026-12-25T08:12:23Z'
  generation: 7
  name: cluster-addon-web
  namespace: team-a
spec:
  clusterRef:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    name: web
    namespace: team-a
    uid: ddcb374a-a751-47e3-aeaf-b6fab02ea2f2
  clusterStack: openstack-scs-1-31-v2
  version: v1
status:
  conditions:
    - lastTransitionTime: '2026-12-25T08:12:44Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-12-25T08:12:44Z'
      status: 'True'
      type: ClusterReady
    - lastTransitionTime: '2026-12-25T08:12:43Z'
      status: 'True'
      type: ClusterStackReleaseDownloaded
  ready: true
  resources:
    - kind: ConfigMap
      name: cni-config
      namespace: kube-system
      status: synced
      version: v1
---
apiVersion: clusterstack.x-k8s.io/v1alpha1
kind: ClusterStackRelease
metadata:
  creationTimestamp: '2026-12-25T08:12:06Z'
  generation: 1
  name: openstack-scs-1-31-v1
  namespace: team-a
spec: {}
status:
  kubernetesVersion: v1.31.2
  ready: true
---
apiVersion: clusterstack.x-k8s.io/v1alpha1
kind: ClusterStackRelease
metadata:
  creationTimestamp: '2026-12-25T08:12:06Z'
  generation: 1
  name: openstack-scs-1-31-v2
  namespace: team-a
spec: {}
status:
  kubernetesVersion: v1.31.6
  ready: true
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  annotations:
    cluster.x-k8s.io/cloned-from-groupkind: KubeadmControlPlaneTemplate.controlplane.cluster.x-k8s.io
    cluster.x-k8s.io/cloned-from-name: openstack-scs-1-31-v1-control-plane
  creationTimestamp: '2026-12-25T08:12:24Z'
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: web
    topology.cluster.x-k8s.io/owned: ''
  name: web-99p8x
  namespace: team-a
spec:
  kubeadmConfigSpec:
    clusterConfiguration:
      apiServer: {}
      controllerManager: {}
      dns: {}
      etcd:
        external:
          caFile: /e/ca.crt
          certFile: /e/c.crt
          endpoints:
            - https://etcd.example.org:2379
          keyFile: /e/c.key
      networking: {}
      scheduler: {}
    format: cloud-config
    initConfiguration:
      localAPIEndpoint: {}
      nodeRegistration:
        imagePullPolicy: IfNotPresent
        name: node
    joinConfiguration:
      discovery: {}
      nodeRegistration:
        imagePullPolicy: IfNotPresent
        name: node
  machineTemplate:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachineTemplate
      name: web-l7gs5
      namespace: team-a
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/owned: ''
  replicas: 1
  version: v1.31.2
status:
  initialized: true
  observedGeneration: 1
  ready: true
  readyReplicas: 1
  replicas: 1
  unavailableReplicas: 0
  updatedReplicas: 1
  version: v1.31.2
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  annotations:
    machinedeployment.clusters.x-k8s.io/revision: '1'
  creationTimestamp: '2026-12-25T08:12:27Z'
  generation: 1
  labels:
    cluster.x-k8s.io/cluster-name: web
    topology.cluster.x-k8s.io/deployment-name: worker
    topology.cluster.x-k8s.io/owned: ''
  name: web-worker-b2jlq
  namespace: team-a
spec:
  clusterName: web
  minReadySeconds: 0
  progressDeadlineSeconds: 600
  replicas: 2
  revisionHistoryLimit: 1
  template:
    metadata:
      labels:
        cluster.x-k8s.io/cluster-name: web
        topology.cluster.x-k8s.io/deployment-name: worker
        topology.cluster.x-k8s.io/owned: ''
    spec:
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
          kind: KubeadmConfigTemplate
          name: web-worker-sncj8
          namespace: team-a
      clusterName: web
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: OpenStackMachineTemplate
        name: web-worker-wzdt9
        namespace: team-a
      version: v1.31.2
status:
  availableReplicas: 2
  observedGeneration: 1
  phase: Running
  readyReplicas: 2
  replicas: 2
  unavailableReplicas: 0
  updatedReplicas: 2
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  annotations:
    controlplane.cluster.x-k8s.io/kubeadm-cluster-configuration: '{"etcd":{"external":{"endpoints":["https://etcd.example.org:2379"],"caFile":"/e/ca.crt","certFile":"/e/c.crt","keyFile":"/e/c.key"}},"networking":{},"apiServer":{},"controllerManager":{},"scheduler":{},"dns":{}}'
    pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''
  creationTimestamp: '2026-12-25T08:12:43Z'
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: web
    cluster.x-k8s.io/control-plane: ''
    cluster.x-k8s.io/control-plane-name: web-99p8x
    topology.cluster.x-k8s.io/owned: ''
  name: web-99p8x-95psx
  namespace: team-a
spec:
  clusterName: web
  version: v1.31.2
status:
  bootstrapReady: true
  conditions:
    - lastTransitionTime: '2026-12-25T08:13:12Z'
      status: 'True'
      type: APIServerPodHealthy
    - lastTransitionTime: '2026-12-25T08:13:12Z'
      status: 'True'
      type: ControllerManagerPodHealthy
    - lastTransitionTime: '2026-12-25T08:13:10Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-12-25T08:13:12Z'
      status: 'True'
      type: SchedulerPodHealthy
  infrastructureReady: true
  lastUpdated: '2026-12-25T08:13:10Z'
  nodeInfo:
    kubeletVersion: v1.31.2
  nodeRef:
    name: web-99p8x-95psx
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  creationTimestamp: '2026-12-25T08:12:49Z'
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: web
    cluster.x-k8s.io/deployment-name: web-worker-b2jlq
    cluster.x-k8s.io/set-name: web-worker-b2jlq-vlb6n
    machine-template-hash: 1722288948-vlb6n
    topology.cluster.x-k8s.io/deployment-name: worker
    topology.cluster.x-k8s.io/owned: ''
  name: web-worker-b2jlq-vlb6n-t99jd
  namespace: team-a
spec:
  clusterName: web
  version: v1.31.2
status:
  bootstrapReady: true
  conditions:
    - lastTransitionTime: '2026-12-25T08:13:14Z'
      status: 'True'
      type: NodeHealthy
  infrastructureReady: true
  lastUpdated: '2026-12-25T08:13:14Z'
  nodeInfo:
    kubeletVersion: v1.31.2
  nodeRef:
    name: web-worker-b2jlq-vlb6n-t99jd
  observedGeneration: 3
  phase: Running
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  creationTimestamp: '2026-12-25T08:12:50Z'
  generation: 3
  labels:
    cluster.x-k8s.io/cluster-name: web
    cluster.x-k8s.io/deployment-name: web-worker-b2jlq
    cluster.x-k8s.io/set-name: web-worker-b2jlq-vlb6n
    machine-template-hash: 1722288948-vlb6n
    topology.cluster.x-k8s.io/deployment-name: worker
    topology.cluster.x-k8s.io/owned: ''
  name: web-worker-b2jlq-vlb6n-xbm7m
  namespace: team-a
spec:
  clusterName: web
  version: v1.31.2
status:
  bootstrapReady: true
  conditions:
    - lastTransitionTime: '2026-12-25T08:13:14Z'
      status: 'True'
      type: NodeHealthy
  infrastructureReady: true
  lastUpdated: '2026-12-25T08:13:14Z'
  nodeInfo:
    kubeletVersion: v1.31.2
  nodeRef:
    name: web-worker-b2jlq-vlb6n-xbm7m
  observedGeneration: 3
  phase: Running
