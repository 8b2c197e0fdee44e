import { deleting, drainBlocked, failsWith, overQuota, serverDropped, wrongKubelet } from '../fixtures/faults';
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
  workersRolling,
} from '../fixtures/upgrade';
import { both, fires, FROM_1_9, HELD, IDLE_WARNING, silent } from './cases';

const IMMUTABLE =
  'admission webhook "validation.openstackcluster" denied the request: spec: Forbidden: cannot be modified';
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
const onOldControlPlane = (type, status, minutes = 30) =>
  both(
    (w) => controlPlaneRolling(w, minutes),
    (w) => w.set(w.machinesOf(w.controlPlane)[0], type, status, { minutes }),
  );
const stackedEtcd = (w) => delete w.controlPlane.spec.kubeadmConfigSpec.clusterConfiguration.etcd;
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

export const ROLLOUT = [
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
    'CAPO 0.14 has the mend',
    both(serverDropped, (w) => w.setImage('capo', 'v0.14.0')),
    { toldApartBy: 'Deployment' },
  ),
  silent('server-not-resumed', 'there was no pause', (w) => addServer(w, newWorker('provisioning', 30)(w)), {
    instead: ['machine-not-provisioned'],
    ...FROM_1_9,
  }),

  fires('topology-failed', 'CAPO refuses a change', failsWith(IMMUTABLE), {
    says: ['cannot be modified', 'cannot be lowered'],
  }),
  silent(
    'topology-failed',
    'one conflict in an hour of rolling',
    both(
      (w) => workersRolling(w, 60),
      (w) => replaceOne(w, w.deployment, 0.2),
      failsWith('the object has been modified', 60),
    ),
  ),

  fires('workers-deferred', 'the control plane is through', both(defer('defer-upgrade'), controlPlaneDone), {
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

  fires('control-plane-unhealthy', 'the scheduler fails', onOldControlPlane('SchedulerPodHealthy', 'False'), {
    says: ['SchedulerPodHealthy'],
  }),
  fires(
    'control-plane-unhealthy',
    'a stacked etcd member cannot be inspected',
    both(stackedEtcd, onOldControlPlane('EtcdMemberHealthy', 'Unknown')),
  ),
  silent(
    'control-plane-unhealthy',
    'etcd is external',
    (w) => w.set(w.machinesOf(w.controlPlane)[0], 'EtcdMemberHealthy', 'Unknown'),
    { state: 'settled' },
  ),
  silent('control-plane-unhealthy', 'only an event says so', (w) =>
    w.addWarning(w.controlPlane, 'ControlPlaneUnhealthy', 'Waiting for preflight checks'),
  ),

  fires('machine-not-provisioned', 'the cloud refuses it', overQuota, {
    says: ['Quota exceeded', 'delete the Machine'],
  }),
  fires('machine-not-provisioned', 'all objects are silent', newWorker('provisioning', 30), {
    says: ['kubectl logs deployment/capo-controller-manager'],
  }),
  fires(
    'machine-not-provisioned',
    'an event explains it',
    (w) => w.addWarning(newWorker('provisioning', 30)(w), 'Failed', 'no flavor'),
    { says: ['no flavor'] },
  ),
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
    says: ['kubeadm', 'providerID', 'logs'],
  }),
  fires('node-not-joined', 'it is replaced in a loop', newWorker('joining', 3, 90), { says: ['replaced in a loop'] }),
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
      replaceOne(w, w.deployment, 170);
      w.set(w.find('MachineSet'), 'ScalingDown', 'False', { minutes: 3, old: { type: 'Resized', status: 'True' } });
      addMachine(w, w.deployment, 'joining', 3);
    },
    { state: 'upgrading' },
  ),

  fires('node-not-ready', 'the rollout waits for it', (w) => sick(w, newWorker('ready', 30)(w)), {
    says: ['runtime is down'],
  }),
  fires('node-not-ready', 'outside an upgrade', (w) => sick(w, w.machinesOf(w.deployment)[0]), IDLE_WARNING),
  fires(
    'node-not-ready',
    'it is an old worker of a moving upgrade',
    both(newWorker('provisioning', 2), (w) => sick(w, oldMachines(w, w.deployment)[0])),
    { severity: 'warning', state: 'upgrading' },
  ),
  silent('node-not-ready', 'it has just joined', (w) => sick(w, newWorker('ready', 2)(w), 1)),

  fires('drain-blocked', 'a budget keeps a Pod', drainBlocked, {
    says: ['disruption budget postgres keeps Pod db/postgres-0'],
  }),
  silent('drain-blocked', 'its timeout will end it', (w) => (drainBlocked(w).spec.nodeDrainTimeout = '45m'), {
    state: 'upgrading',
  }),
  silent('drain-blocked', 'it has just begun', (w) => drainBlocked(w, 3), { state: 'upgrading' }),

  fires('machine-delete-blocked', 'a hook holds it', terminating(['kcp-cleanup', 'backup']), {
    says: [`waits for ${PRE_TERMINATE}/backup"`],
  }),
  fires('machine-delete-blocked', 'a hook without a name holds it', terminating(['kcp-cleanup', '']), {
    says: [`waits for ${PRE_TERMINATE}"`],
  }),
  fires('machine-delete-blocked', 'etcd is not cleaned up', terminating(['kcp-cleanup']), { says: ['Never remove'] }),
  fires(
    'machine-delete-blocked',
    'a volume stays',
    (w) =>
      deleting(w, 'WaitingForVolumeDetach', 'VolumeDetachSucceeded', 'Waiting\n* PersistentVolumeClaims: db/data-0'),
    { says: ['attached: db/data-0'] },
  ),
  fires(
    'machine-delete-blocked',
    'the server stays',
    (w) => deleting(w, 'WaitingForInfrastructureDeletion', false, 'Waiting'),
    { says: ['server is not gone'] },
  ),
  silent('machine-delete-blocked', 'the usual hook runs', terminating(['kcp-cleanup'], 1)),

  fires('kubelet-version-mismatch', 'the image is the old one', wrongKubelet, { says: ['v1.31.2'] }),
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
    { says: ['preflight check failed'] },
  ),
  silent('upgrade-stalled', 'its start cannot be told', request, { state: 'upgrading' }),
  silent('upgrade-stalled', 'it began minutes ago', (w) => workersRolling(w, 5), { state: 'upgrading' }),
];
