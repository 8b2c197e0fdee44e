import { logs } from '../fixtures/cloud';
import { deleting, drainBlocked, overQuota, serverDropped, wrongKubelet } from '../fixtures/faults';
import { addHealthCheck, nodeDies } from '../fixtures/remediation';
import {
  addMachine,
  addonApplied,
  addServer,
  controlPlaneRolling,
  oldMachines,
  pause,
  replaceOne,
  request,
  roll,
  topologyBlocks,
  upgraded,
  workersRolling,
} from '../fixtures/upgrade';
import { inside } from '../fixtures/workload';
import { both, fires, FROM_1_9, HELD, IDLE_WARNING, silent } from './cases';
import { CHAIN } from './rollout-chain';
import { CLOUD } from './rollout-cloud';
import { CONTROL_PLANE } from './rollout-control-plane';
import { REMEDIATION } from './rollout-remediation';
import { TOPOLOGY } from './rollout-topology';

const PRE_TERMINATE = 'pre-terminate.delete.hook.machine.cluster.x-k8s.io';

const newWorker =
  (stage, minutes, rollingFor = minutes) =>
  (w) => {
    workersRolling(w, rollingFor);
    return addMachine(w, w.deployment, stage, minutes);
  };
const sick = (w, machine, minutes = 30) =>
  w.set(machine, 'NodeHealthy', 'False', { message: 'runtime is down', minutes });
const defer = (key) => (w) =>
  (w.cluster.spec.topology.workers.machineDeployments[0].metadata = {
    annotations: { [`topology.cluster.x-k8s.io/${key}`]: '' },
  });
const controlPlaneDone = both(
  request,
  (w) => addonApplied(w, 60),
  (w) => roll(w, w.controlPlane, 60),
);
const terminating = (hooks, minutes?) => (w) => {
  const machine = deleting(
    w,
    'WaitingForPreTerminateHook',
    'PreTerminateDeleteHookSucceeded',
    'Waiting for hooks',
    minutes,
  );
  for (const hook of hooks) w.annotate(machine, hook ? `${PRE_TERMINATE}/${hook}` : PRE_TERMINATE);
};

function dockerMachine(w) {
  const { spec, metadata } = newWorker('provisioning', 30)(w);
  spec.infrastructureRef.kind = 'DockerMachine';
  const infra = w.add({
    apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta1',
    kind: 'DockerMachine',
    metadata: { name: metadata.name, namespace: 'team-a', labels: metadata.labels },
  });
  w.set(infra, 'ContainerProvisioned', 'False', { message: 'image not found' });
}

const draining = (item) => (w) =>
  deleting(w, 'DrainingNode', 'DrainingSucceeded', `Drain not completed yet:\n* ${item}`);
const pressure = (w, machine) =>
  w.set(machine, 'NodeHealthy', 'False', { message: '* Node.DiskPressure: kubelet has disk pressure', minutes: 60 });
const pausedMachine = (w, machine) => w.annotate(machine, 'cluster.x-k8s.io/paused');
const stillUpdating = (message, kubeletVersion) => (w) => {
  wrongKubelet(w, kubeletVersion);
  w.set(w.machinesOf(w.deployment)[0], 'UpToDate', 'False', { reason: 'Updating', message, old: false });
};

/** The Node of a new worker that Cluster API has not seen. */
const nodeInside = (spec?) => (w) => {
  const machine = newWorker('joining', 30)(w);
  machine.spec.providerID = 'openstack:///new';
  const workload = inside(w);
  if (spec) workload.node(machine.metadata.name, { spec, minutes: 29 });
};

function cniMissing(w) {
  const machine = newWorker('ready', 30)(w);
  machine.spec.providerID = 'openstack:///new';
  sick(w, machine);
  const { name } = machine.metadata;
  const workload = inside(w);
  workload.setReady(workload.find('Node', name), 'False');
  workload.remove(...workload.podsOf('cni').filter(({ spec }) => spec.nodeName === name));
}

export const ROLLOUT = [
  ...CONTROL_PLANE,
  ...CLOUD,
  ...REMEDIATION,
  ...TOPOLOGY,

  fires('cluster-paused', 'the version was changed under a pause', both(request, pause), HELD),
  fires(
    'cluster-paused',
    'the annotation says "false"',
    both(request, (w) => w.annotate(w.cluster, 'cluster.x-k8s.io/paused', 'false')),
    HELD,
  ),
  fires(
    'cluster-paused',
    'a MachineDeployment is paused',
    both(workersRolling, (w) => (w.deployment.spec.paused = true)),
    { ...HELD, says: ['MachineDeployment'] },
  ),
  fires('cluster-paused', 'a server waits under the pause', both(serverDropped, pause), HELD),
  fires('cluster-paused', "the cloud's refusal stays visible under it", both(overQuota, pause), {
    ...HELD,
    beside: ['machine-not-provisioned'],
  }),
  fires(
    'cluster-paused',
    'a drain was stuck before it',
    both((w) => drainBlocked(w, 90), pause),
    { ...HELD, ...FROM_1_9, beside: ['drain-blocked'] },
  ),
  fires(
    'cluster-paused',
    'the Machine that the rollout waits for is paused',
    (w) => pausedMachine(w, newWorker('joining', 30)(w)),
    HELD,
  ),
  fires(
    'cluster-paused',
    'the new MachineSet is paused',
    both(workersRolling, (w) => w.annotate(w.all('MachineSet')[1], 'cluster.x-k8s.io/paused')),
    HELD,
  ),
  silent('cluster-paused', 'nothing is outstanding', pause, { state: 'settled' }),

  fires('server-not-resumed', 'its status is empty after an unpause', serverDropped, {
    says: ['kubectl cso fix web -n team-a'],
  }),
  silent(
    'server-not-resumed',
    'CAPO ran, and found no image',
    (w) => serverDropped(w, { ready: false, resolved: {} }),
    { state: 'upgrading' },
  ),
  silent(
    'server-not-resumed',
    'CAPO 0.14 has the fix',
    both(serverDropped, (w) => w.setImage('capo', 'v0.14.0')),
    { toldApartBy: 'Deployment' },
  ),
  silent('server-not-resumed', 'there was no pause', (w) => addServer(w, newWorker('provisioning', 30)(w)), {
    instead: ['machine-not-provisioned'],
    ...FROM_1_9,
  }),

  fires('workers-deferred', 'the control plane is done', both(defer('defer-upgrade'), controlPlaneDone), {
    ...HELD,
    says: ['worker'],
  }),
  fires('workers-deferred', 'the sequence is held', both(defer('hold-upgrade-sequence'), controlPlaneDone), HELD),
  fires(
    'workers-deferred',
    'the control plane still rolls',
    both(defer('defer-upgrade'), (w) => controlPlaneRolling(w, 2)),
    { severity: 'warning', state: 'upgrading' },
  ),
  silent('workers-deferred', 'there is no upgrade', defer('defer-upgrade'), { state: 'settled' }),

  fires('machine-not-provisioned', 'all objects are silent', newWorker('provisioning', 30), {
    says: ['kubectl logs deployment/capo-controller-manager'],
  }),
  fires(
    'machine-not-provisioned',
    'an event explains it',
    (w) => w.addWarning(newWorker('provisioning', 30)(w), 'Failed', 'no flavor'),
    { says: ['no flavor'] },
  ),
  fires('machine-not-provisioned', 'it has just been created', newWorker('provisioning', 1), {
    severity: 'info',
    state: 'upgrading',
    says: ['is being provisioned'],
  }),
  fires('machine-not-provisioned', 'another provider says why', dockerMachine, {
    says: ['image not found'],
    needsOwnCrd: true,
  }),
  fires(
    'machine-not-provisioned',
    'twenty have one cause',
    both(workersRolling, (w) => Array.from({ length: 20 }, () => addMachine(w, w.deployment, 'provisioning', 30))),
    { says: ['20 machines'], count: 1 },
  ),
  fires(
    'machine-not-provisioned',
    'while scaling',
    (w) => addMachine(w, w.deployment, 'provisioning', 30),
    IDLE_WARNING,
  ),
  silent('machine-not-provisioned', 'it is minutes old', newWorker('provisioning', 5), { state: 'upgrading' }),

  fires('node-not-joined', 'its server is long up', newWorker('joining', 30), {
    says: ['kubeadm', 'providerID', 'get secret web-kubeconfig', 'kubectl cso replace-machine'],
  }),
  fires(
    'node-not-joined',
    'its server has failed',
    (w) => addServer(w, newWorker('joining', 3)(w), { instanceState: 'ERROR' }),
    { reason: 'server-failed' },
  ),
  fires('node-not-joined', 'the workload cluster has no such Node', nodeInside(), {
    reason: 'node-never-registered',
    says: ['console log'],
  }),
  fires('node-not-joined', 'its Node has no providerID', nodeInside({}), { reason: 'provider-id-missing' }),
  fires('node-not-joined', 'its Node has another providerID', nodeInside({ providerID: 'openstack://region/1' }), {
    reason: 'provider-id-mismatch',
  }),
  fires(
    'node-not-joined',
    'it is replaced in a loop',
    both(newWorker('joining', 3, 90), (w) => {
      addHealthCheck(w);
      w.set(oldMachines(w, w.deployment)[0], 'HealthCheckSucceeded', 'True');
    }),
    { says: ['replaced in a loop'] },
  ),
  silent('node-not-joined', 'a person has just replaced it', newWorker('joining', 3, 90), { state: 'upgrading' }),
  silent(
    'node-not-joined',
    'hours of rolling still make progress',
    (w) => {
      workersRolling(w, 180);
      replaceOne(w, w.deployment, 4);
      addMachine(w, w.deployment, 'joining', 3);
    },
    { state: 'upgrading' },
  ),
  silent(
    'node-not-joined',
    'the last drain was slow',
    (w) => {
      workersRolling(w, 180);
      addHealthCheck(w);
      replaceOne(w, w.deployment, 170);
      w.set(w.find('MachineSet'), 'ScalingDown', 'False', { minutes: 3, old: { type: 'Resized', status: 'True' } });
      addMachine(w, w.deployment, 'joining', 3);
    },
    { state: 'upgrading' },
  ),

  fires('node-not-ready', 'the rollout waits for it', (w) => sick(w, newWorker('ready', 30)(w)), {
    reason: 'new-node-not-ready',
    says: ['runtime is down'],
  }),
  fires('node-not-ready', 'the CNI has no Pod on it', cniMissing, {
    reason: 'cni-not-ready',
    says: ['DaemonSet cni has no Pod'],
  }),
  fires(
    'node-not-ready',
    'the Node was deleted',
    (w) => w.set(w.machinesOf(w.deployment)[0], 'NodeHealthy', 'False', { reason: 'NodeDeleted' }),
    { ...IDLE_WARNING, reason: 'node-deleted' },
  ),
  fires(
    'node-not-ready',
    'its server is off',
    (w) => addServer(w, nodeDies(w, w.machinesOf(w.deployment)[0]), { instanceState: 'SHUTOFF' }),
    { ...IDLE_WARNING, reason: 'server-failed' },
  ),
  fires(
    'node-not-ready',
    'pressure does not stop the control plane',
    both(
      (w) => controlPlaneRolling(w, 1),
      (w) => pressure(w, w.machinesOf(w.controlPlane)[0]),
    ),
    { severity: 'warning', state: 'upgrading', reason: 'pressure' },
  ),
  fires('node-not-ready', 'outside an upgrade', (w) => sick(w, w.machinesOf(w.deployment)[0]), IDLE_WARNING),
  fires(
    'node-not-ready',
    'it is an old worker of a moving upgrade',
    both(newWorker('provisioning', 2), (w) => sick(w, oldMachines(w, w.deployment)[0])),
    { severity: 'warning', state: 'upgrading' },
  ),
  silent('node-not-ready', 'it has just joined', (w) => sick(w, newWorker('ready', 2)(w), 1)),

  fires('drain-blocked', 'a budget keeps a Pod', drainBlocked, {
    reason: 'disruption-budget',
    says: ['PodDisruptionBudget postgres blocks the eviction of Pod db/postgres-0'],
  }),
  fires('drain-blocked', 'the budget has been removed since', both(drainBlocked, inside), {
    reason: 'disruption-budget',
    says: ['no longer blocks'],
  }),
  fires('drain-blocked', 'the Node is dead', (w) => nodeDies(w, drainBlocked(w)), {
    reason: 'node-unreachable',
    says: ['exclude-node-draining'],
  }),
  fires(
    'drain-blocked',
    'two budgets match',
    draining('Pod a/b: failed to evict Pod, This pod has more than one PodDisruptionBudget'),
    { reason: 'several-budgets' },
  ),
  fires('drain-blocked', 'a policy denies it', draining('Pods a/b, a/c: failed to evict Pod, denied by policy'), {
    reason: 'eviction-refused',
    says: ['Pods a/b and a/c fails: denied by policy'],
  }),
  fires(
    'drain-blocked',
    'a Pod does not end',
    draining('Pod a/b: deletionTimestamp set, but still not removed from the Node'),
    { reason: 'pods-terminating', says: ['describe pod b -n a'] },
  ),
  fires('drain-blocked', 'a Job must complete', draining('Pod a/b: waiting for completion'), {
    reason: 'waiting-for-completion',
  }),
  fires(
    'drain-blocked',
    'a rule is invalid',
    (w) => logs(w, 'core', draining('Error draining Node')(w), 'invalid selectors in MachineDrainRule x'),
    { reason: 'drain-error', says: ['MachineDrainRule x'] },
  ),
  fires('drain-blocked', 'it is a normal drain', (w) => drainBlocked(w, 1), {
    severity: 'info',
    state: 'upgrading',
    says: ['is draining'],
  }),
  silent('drain-blocked', 'its timeout will end it', (w) => (drainBlocked(w).spec.nodeDrainTimeout = '45m'), {
    state: 'upgrading',
  }),
  silent('drain-blocked', 'it has just begun', (w) => drainBlocked(w, 3), { state: 'upgrading' }),

  fires('machine-delete-blocked', 'a hook holds it', terminating(['kcp-cleanup', 'backup']), {
    says: [`waits for ${PRE_TERMINATE}/backup"`],
    reason: 'deletion-hook',
  }),
  fires('machine-delete-blocked', 'a hook without a name holds it', terminating(['kcp-cleanup', '']), {
    says: [`waits for ${PRE_TERMINATE}"`],
  }),
  fires('machine-delete-blocked', 'etcd is not cleaned up', terminating(['kcp-cleanup']), {
    reason: 'etcd-member-not-removed',
    says: ['Never remove'],
  }),
  fires(
    'machine-delete-blocked',
    'a volume stays',
    (w) =>
      deleting(w, 'WaitingForVolumeDetach', 'VolumeDetachSucceeded', 'Waiting\n* PersistentVolumeClaims: db/data-0'),
    { reason: 'volumes-attached', says: ['attached: db/data-0'] },
  ),
  fires(
    'machine-delete-blocked',
    'the server stays',
    (w) => deleting(w, 'WaitingForInfrastructureDeletion', false, 'Waiting'),
    { reason: 'server-not-deleted', says: ['its server still exists'] },
  ),
  fires(
    'machine-delete-blocked',
    'the step is unknown',
    (w) => deleting(w, 'WaitingForTheMoon', false, 'It is not full'),
    { ...FROM_1_9, says: ['WaitingForTheMoon: It is not full'] },
  ),
  fires(
    'machine-delete-blocked',
    'the controller has not noticed',
    (w) => w.unset(deleting(w, '', false, ''), 'Deleting'),
    { ...FROM_1_9, reason: 'not-started', says: ['rollout restart'] },
  ),
  silent('machine-delete-blocked', 'the usual hook runs', terminating(['kcp-cleanup'], 1)),

  fires('kubelet-version-mismatch', 'the image is the old one', wrongKubelet, { says: ['v1.31.2'] }),
  fires('kubelet-version-mismatch', 'it is a release candidate', (w) => wrongKubelet(w, 'v1.31.6-rc.1')),
  fires(
    'kubelet-version-mismatch',
    'the spec asks for another build',
    (w) => {
      wrongKubelet(w, 'v1.31.6+rke2r1');
      w.cluster.spec.topology.version =
        w.deployment.spec.template.spec.version =
        w.controlPlane.spec.version =
          'v1.31.6+rke2r2';
      w.all('MachineSet').at(-1).spec.template.spec.version = 'v1.31.6+rke2r2';
      for (const { spec } of w.all('Machine')) spec.version = 'v1.31.6+rke2r2';
    },
    { says: ['not v1.31.6+rke2r2'] },
  ),
  fires(
    'kubelet-version-mismatch',
    'Cluster API has noticed it too',
    stillUpdating('* Node.status.nodeInfo.kubeletVersion v1.31.2, v1.31.6 required', 'v1.31.2'),
    FROM_1_9,
  ),
  silent('kubelet-version-mismatch', 'it has a build suffix', (w) => wrongKubelet(w, 'v1.31.6+rke2r1'), {
    state: 'settled',
  }),
  silent('kubelet-version-mismatch', 'it has a vendor suffix', (w) => wrongKubelet(w, 'v1.31.6-eks-a737599'), {
    state: 'settled',
  }),

  fires(
    'upgrade-stalled',
    'no machine is ever made',
    both(workersRolling, (w) =>
      w.set(w.all('MachineSet')[1], 'MachinesCreated', 'False', { message: 'preflight check failed' }),
    ),
    { reason: 'scaling-blocked', says: ['preflight check failed'] },
  ),
  fires(
    'upgrade-stalled',
    'the control plane provider does not act',
    both(controlPlaneRolling, (w) => addMachine(w, w.controlPlane, 'ready', 29)),
    {
      reason: 'controller-idle',
      says: ['kubectl rollout restart deployment/capi-kubeadm-control-plane-controller-manager'],
    },
  ),
  fires(
    'upgrade-stalled',
    'an event from before the stall is no evidence',
    both(workersRolling, (w) => w.addWarning(w.deployment, 'FailedUpdate', 'old news', 45)),
    { reason: 'controller-idle' },
  ),
  fires(
    'upgrade-stalled',
    'the controller fails',
    both(workersRolling, (w) => logs(w, 'core', w.deployment, 'cannot clone the template')),
    { reason: 'controller-error', says: ['cannot clone the template'] },
  ),
  fires(
    'upgrade-stalled',
    'a gate annotation is gone, and still reported',
    (w) => {
      request(w);
      addonApplied(w, 30);
      topologyBlocks(w, {
        message: 'annotation before-upgrade.hook.cluster.cluster.x-k8s.io/backup is set',
        minutes: 30,
      });
    },
    { reason: 'gate-lifted' },
  ),
  fires(
    'upgrade-stalled',
    'the strategy is OnDelete',
    both(workersRolling, (w) => ((w.deployment.spec.rollout ?? w.deployment.spec).strategy = { type: 'OnDelete' })),
    { reason: 'on-delete-strategy' },
  ),
  fires(
    'upgrade-stalled',
    "the kubelet's suffix never matches",
    stillUpdating('* Node.status.nodeInfo.kubeletVersion v1.31.6-eks-1, v1.31.6 required', 'v1.31.6-eks-1'),
    { ...FROM_1_9, reason: 'kubelet-version-suffix' },
  ),
  fires('upgrade-stalled', 'an in-place update hangs', stillUpdating('* In-place update in progress', 'v1.31.6'), {
    ...FROM_1_9,
    reason: 'machine-not-up-to-date',
    says: ['In-place update in progress'],
  }),
  fires(
    'upgrade-stalled',
    'TopologyReconciled is Unknown',
    both(upgraded, (w) =>
      w.set(w.cluster, 'TopologyReconciled', 'Unknown', { message: 'Please check controller logs' }),
    ),
    { says: ['TopologyReconciled=Unknown: Please check controller logs'] },
  ),
  fires(
    'upgrade-stalled',
    'a paused Machine does not hide it',
    both(workersRolling, (w) => pausedMachine(w, oldMachines(w, w.deployment)[0])),
  ),
  fires(
    'upgrade-stalled',
    'an old worker that has just become unhealthy does not hide it',
    both(workersRolling, (w) => sick(w, oldMachines(w, w.deployment)[0], 1)),
  ),
  silent('upgrade-stalled', 'its start cannot be told', request, { state: 'upgrading' }),
  silent('upgrade-stalled', 'it began minutes ago', (w) => workersRolling(w, 5), { state: 'upgrading' }),

  ...CHAIN,
];
