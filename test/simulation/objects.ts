// What the API shows of a site: the fields that the real controllers write and the plugin reads.
import { platform } from '../fixtures/platform';
import { MINUTE, START } from './clock';

const CAPI = 'cluster.x-k8s.io/v1beta2';
const STACKS = 'clusterstack.x-k8s.io/v1alpha1';
const LONG_AGO = START - 30 * 24 * 60 * MINUTE;
const POD_CONDITIONS = ['APIServerPod', 'ControllerManagerPod', 'SchedulerPod', 'EtcdPod', 'EtcdMember'].map(
  (part) => `${part}Healthy`,
);

const times = new Map();
const stamp = (time) => times.get(time) ?? times.set(time, new Date(time).toISOString()).get(time);
const condition = (type, isTrue, since = LONG_AGO, more = {}) => ({
  type,
  status: isTrue ? 'True' : 'False',
  lastTransitionTime: stamp(since),
  ...more,
});

function object(apiVersion, kind, { namespace, uid }, name, { metadata, ...rest }) {
  const common = { name, namespace, uid: `${uid}-${name}`, generation: 1, creationTimestamp: stamp(LONG_AGO) };
  return { apiVersion, kind, metadata: { ...common, ...metadata }, ...rest };
}

const member = (labels = {}) => ({ 'cluster.x-k8s.io/cluster-name': 'web', ...labels });

function cluster(site) {
  const { spec, topology, generation, seenGeneration, paused, controlPlane } = site;
  const { reason, message, since } = topology;
  return object(CAPI, 'Cluster', site, 'web', {
    metadata: { uid: site.uid, generation, labels: site.labels, annotations: site.annotations },
    spec: {
      paused,
      controlPlaneRef: { apiGroup: 'controlplane.cluster.x-k8s.io', kind: 'KubeadmControlPlane', name: 'web-cp' },
      topology: {
        classRef: { name: spec.className },
        version: spec.version,
        variables: spec.variables,
        controlPlane: { replicas: controlPlane.replicas },
        workers: { machineDeployments: [{ class: 'default-worker', name: 'worker', replicas: 1 }] },
      },
    },
    status: {
      observedGeneration: seenGeneration,
      initialization: { controlPlaneInitialized: true },
      conditions: [
        condition('TopologyReconciled', topology.status === 'True', since, {
          reason,
          message,
          observedGeneration: seenGeneration,
        }),
        condition('Paused', paused, site.pauseChangedAt),
      ],
    },
  });
}

function addon(site) {
  const { isMultiStage, clusterStack, version, hook, ready, applied, stages, synced, annotations, templateFailsSince } =
    site.addon;
  const resource = {
    version: 'v1',
    kind: 'ConfigMap',
    namespace: 'kube-system',
    name: 'cni',
    status: synced ? 'synced' : 'not-synced',
  };
  const conditions = [
    isMultiStage && condition('ClusterAddonConfigValidated', true),
    applied && condition('HelmChartApplied', applied.status === 'True', applied.since, { reason: applied.reason }),
    templateFailsSince &&
      condition('HelmChartTemplated', false, templateFailsSince, {
        reason: 'TemplateNewClusterStackFailed',
        message: 'failed to template csi',
      }),
  ];
  return object(STACKS, 'ClusterAddon', site, 'cluster-addon-web', {
    metadata: { annotations },
    spec: { clusterRef: { name: 'web' }, clusterStack, version, hook },
    status: { ready, stages, resources: isMultiStage ? undefined : [resource], conditions: conditions.filter(Boolean) },
  });
}

function groupStatus(site, group, ...conditions) {
  const own = site.machinesOf(group);
  const upToDateReplicas = own.filter((machine) => !site.isOld(machine)).length;
  return {
    observedGeneration: 1,
    replicas: own.length,
    readyReplicas: own.filter(({ stage, diedAt }) => stage === 'ready' && !diedAt).length,
    upToDateReplicas,
    conditions: [condition('RollingOut', upToDateReplicas < own.length, group.since), ...conditions],
  };
}

function controlPlane(site) {
  const group = site.controlPlane;
  const own = site.machinesOf(group);
  const stray = own.find(({ isMember, hasNode }) => isMember && !hasNode);
  const message = stray ? `Etcd member ${stray.name} does not have a corresponding Machine` : '';
  const etcd = condition('EtcdClusterHealthy', !stray, stray?.createdAt, { message });
  return object('controlplane.cluster.x-k8s.io/v1beta2', 'KubeadmControlPlane', site, 'web-cp', {
    metadata: {
      labels: member(),
      annotations: { 'cluster.x-k8s.io/cloned-from-name': `${group.className}-control-plane` },
    },
    spec: { version: group.version, replicas: group.replicas, machineTemplate: {} },
    status: { ...groupStatus(site, group, etcd), version: own.find(({ hasNode }) => hasNode)?.version },
  });
}

const WORKER_LABELS = member({
  'topology.cluster.x-k8s.io/owned': '',
  'topology.cluster.x-k8s.io/deployment-name': 'worker',
  'cluster.x-k8s.io/deployment-name': 'web-worker',
});

function deployment(site) {
  const [, group] = site.groups;
  return object(CAPI, 'MachineDeployment', site, 'web-worker', {
    metadata: { labels: WORKER_LABELS },
    spec: { clusterName: 'web', replicas: 1, template: { spec: { version: group.version } } },
    status: groupStatus(site, group),
  });
}

/** The conditions of a dead Node's Pods and etcd member stay True, as they do for a while in reality. */
function machine(site, state) {
  const { name, role, version, stage, hasNode, diedAt, createdAt, since } = state;
  const isControlPlane = role === 'control-plane';
  return object(CAPI, 'Machine', site, name, {
    metadata: {
      creationTimestamp: stamp(createdAt),
      deletionTimestamp: stage === 'deleting' ? stamp(since) : undefined,
      labels: isControlPlane ? member({ 'cluster.x-k8s.io/control-plane': '' }) : WORKER_LABELS,
      ownerReferences: [
        isControlPlane ? { kind: 'KubeadmControlPlane', name: 'web-cp' } : { kind: 'MachineSet', name: 'web-worker-1' },
      ],
    },
    spec: { clusterName: 'web', version, providerID: `openstack:///${name}`, bootstrap: { dataSecretName: name } },
    status: {
      ...(hasNode && { nodeRef: { name }, nodeInfo: { kubeletVersion: version } }),
      ...(diedAt && state.hasFailedServer && { failureMessage: 'the server is in state ERROR' }),
      // The provider may not have reported a server that is long up.
      initialization: { infrastructureProvisioned: state.fault !== 'half-joins' || hasNode === true },
      conditions: [
        condition('UpToDate', !site.isOld(state), createdAt),
        condition('NodeHealthy', hasNode && !diedAt, diedAt ?? since),
        ...(isControlPlane && hasNode ? POD_CONDITIONS.map((type) => condition(type, true, since)) : []),
      ],
    },
  });
}

export const objectsOf = (site) => [
  cluster(site),
  addon(site),
  controlPlane(site),
  deployment(site),
  ...site.machines.map((state) => machine(site, state)),
];

export function releaseObjects(site, { versions }) {
  const variables = ['tier', 'legacy'].map((name) => ({ name, schema: { openAPIV3Schema: { type: 'string' } } }));
  return Object.entries(versions).flatMap(([name, kubernetesVersion]) => [
    object(STACKS, 'ClusterStackRelease', site, name, { spec: {}, status: { ready: true, kubernetesVersion } }),
    object(CAPI, 'ClusterClass', site, name, {
      spec: {
        variables,
        controlPlane: {
          templateRef: {
            apiVersion: 'controlplane.cluster.x-k8s.io/v1beta2',
            kind: 'KubeadmControlPlaneTemplate',
            name: `${name}-control-plane`,
          },
        },
        workers: { machineDeployments: [{ class: 'default-worker' }] },
      },
      status: { observedGeneration: 1 },
    }),
  ]);
}

/** The providers, without the objects that no fault here touches. */
export function providerObjects(core) {
  const kept = platform('v1beta2', stamp(LONG_AGO)).filter(
    ({ kind }) => kind === 'Deployment' || kind === 'ExtensionConfig',
  );
  return JSON.parse(JSON.stringify(kept).replace(/(cluster-api-controller):v[\d.]+/g, `$1:${core}`));
}

/** The CNI, its Pod and that Pod's Node. */
export function insideOf(site) {
  const downSince = site.cniDownSince;
  const place = { namespace: 'kube-system', uid: site.uid };
  const labels = { app: 'cni', 'clusterstack.x-k8s.io/instance': 'owned' };
  const daemonSet = object('apps/v1', 'DaemonSet', place, 'cni', {
    metadata: { labels },
    spec: { selector: { matchLabels: { app: 'cni' } } },
    status: {
      observedGeneration: 1,
      desiredNumberScheduled: 1,
      updatedNumberScheduled: 1,
      numberAvailable: downSince ? 0 : 1,
    },
  });
  if (!downSince) return [daemonSet];
  const pod = object('v1', 'Pod', place, 'cni-1', {
    metadata: { labels, creationTimestamp: stamp(downSince), ownerReferences: [{ kind: 'DaemonSet', name: 'cni' }] },
    spec: { nodeName: 'node' },
    status: {
      phase: 'Running',
      conditions: [condition('Ready', false, downSince)],
      containerStatuses: [
        { name: 'cni', ready: false, restartCount: 5, state: { waiting: { reason: 'CrashLoopBackOff' } } },
      ],
    },
  });
  return [daemonSet, pod, object('v1', 'Node', place, 'node', { status: { conditions: [condition('Ready', true)] } })];
}
