import { tellingLines } from '../../src/model/cloud/console';
import {
  addResourceSet,
  awaitsBootstrap,
  certificatesEnd,
  httpError,
  keepsLogging,
  oneWorkerShort,
  POLICY_ERROR,
  PORT_QUOTA,
  probeFails,
  QUOTA_ERROR,
  rollsForEver,
  withoutPorts,
} from '../fixtures/chain';
import { logs, newServer } from '../fixtures/cloud';
import { present, serverIdOf } from '../fixtures/cloud-readings';
import { CONSOLE } from '../fixtures/console-logs';
import { deleting } from '../fixtures/faults';
import { addHealthCheck, isRetry, nodeDies } from '../fixtures/remediation';
import { addMachine, addServer, controlPlaneRolling, workersRolling } from '../fixtures/upgrade';
import { both, fires, FROM_1_9, IDLE_ERROR, IDLE_WARNING, silent } from './cases';

const PROVISIONING = 'machine-not-provisioned';
const FINALIZER = 'backup.example.org/snapshot';
const UPGRADING = { state: 'upgrading' };
const OWN_CRD = { needsOwnCrd: true };

const joining = (minutes) => (w) => {
  workersRolling(w, minutes);
  return addMachine(w, w.deployment, 'joining', minutes);
};

const heldBy =
  (...finalizers) =>
  (w) => {
    const machine = deleting(w, 'WaitingForInfrastructureDeletion', false, 'Waiting');
    const infra = w.find('OpenStackMachine', machine.metadata.name);
    Object.assign(infra.metadata, { finalizers, deletionTimestamp: w.ago(29) });
  };

const serverSays = (machine, reason, instanceState) => (w) =>
  w.set(addServer(w, machine(w), { ready: true, instanceID: 'i', instanceState }, 3), 'InstanceReady', 'False', {
    reason,
    minutes: 2,
  });

function flaggedWorker(w) {
  const [machine] = w.machinesOf(w.deployment);
  w.set(machine, 'InfrastructureReady', 'False', { reason: 'InstanceStateError' });
  return machine;
}

const failsToScale = (error, minutes = 2) =>
  both(
    (w) => controlPlaneRolling(w, 3),
    (w) => w.addWarning(w.controlPlane, 'FailedScaleUp', error, minutes),
  );

const cannotConnect = (error, minutes = 3) =>
  both(
    (w) => probeFails(w, minutes),
    (w) => logs(w, 'core', w.cluster, error, { message: 'Connect failed' }),
  );

function lockRefused(w) {
  const machine = deleting(w, 'WaitingForInfrastructureDeletion', false, 'Waiting');
  const answer = '{"conflictingRequest": {"code": 409, "message": "Instance 0a1b is locked"}}';
  const error = `delete instance: Expected HTTP response code [202 204] when accessing [DELETE https://nova.example.org/servers/0a1b], but got 409 instead: ${answer}`;
  logs(w, 'capo', w.find('OpenStackMachine', machine.metadata.name), error);
  return machine;
}

const failsToConnect =
  (...times) =>
  (w) => {
    for (const minutes of times) logs(w, 'core', w.cluster, 'Unauthorized', { message: 'Connect failed', minutes });
  };

const loginFails = (isOwnLogin?) => (w) => {
  const problem = { reason: 'failed', message: 'its API server rejects the credentials' };
  w.workloads = [{ cluster: 'team-a/web', objects: [], coverage: [], isOwnLogin, problem }];
};

const refusedWith = (message) => (w) =>
  w.set(newServer(w, { instanceState: 'ERROR' }, 3), 'InstanceReady', 'False', {
    reason: 'InstanceCreateFailed',
    message: httpError(400, { badRequest: { code: 400, message } }),
    minutes: 2,
  });

const novaHas = (machine, server) => (w) => present(w, { servers: [{ id: serverIdOf(machine(w)), ...server }] });

/** The provider has reported the server, and the Machine's status is still the one from before. */
function lagsBehind(w, minutes = 3) {
  const { metadata } = newServer(w, { ready: true, instanceID: 'i', instanceState: 'ACTIVE' }, minutes);
  const [machine, infra] = ['Machine', 'OpenStackMachine'].map((kind) => w.find(kind, metadata.name));
  machine.spec.providerID = 'openstack:///i';
  infra.status = { ready: true };
  w.set(infra, 'Ready', 'True', { minutes: 2.8 });
  const message = 'Waiting for OpenStackMachine to report spec.providerID';
  w.set(machine, 'NodeHealthy', 'Unknown', { reason: 'InspectionFailed', message, minutes });
  return machine;
}

const MACHINES = [
  fires(
    PROVISIONING,
    "a policy denies the Machine's status",
    (w) => keepsLogging(w, 'core', lagsBehind(w), POLICY_ERROR('machines.cluster.x-k8s.io', 'm')),
    { reason: 'machine-status-stale', says: ['Cluster API fails', 'kubectl annotate machines'] },
  ),
  fires(
    PROVISIONING,
    'the bootstrap data exists, and the Machine still waits for it',
    (w) => {
      w.set(awaitsBootstrap(w), 'DataSecretAvailable', 'True', { minutes: 29 });
    },
    { reason: 'machine-status-stale', says: ['its KubeadmConfig is ready'] },
  ),
  silent(PROVISIONING, 'the provider has only just reported the server', (w) => lagsBehind(w, 30), {
    ...UPGRADING,
    toldApartBy: 'OpenStackMachine',
  }),
  silent(
    PROVISIONING,
    'the Machine was paused before its server came up',
    (w) => {
      const machine = lagsBehind(w, 30);
      w.annotate(machine, 'cluster.x-k8s.io/paused');
      w.set(machine, 'Paused', 'True', { minutes: 4 });
    },
    { instead: ['cluster-paused'] },
  ),
  fires(
    PROVISIONING,
    'the credential Secret is gone',
    (w) => logs(w, 'capo', withoutPorts(w), 'secrets "openstack" not found'),
    {
      reason: 'credentials',
      says: ['secrets/openstack does not exist'],
    },
  ),
  fires(
    PROVISIONING,
    'the last refusal is old',
    (w) => w.addWarning(withoutPorts(w, 90), 'Failedcreateport', PORT_QUOTA, 50),
    {
      reason: 'quota',
      says: ['the last error, 50m ago: Quota exceeded'],
    },
  ),
  fires(PROVISIONING, 'the disk is too small', refusedWith("Flavor's disk is smaller than the minimum size"), {
    reason: 'flavor-too-small',
    says: ['replaces this Machine by itself', '"manual":[]'],
  }),
  fires(PROVISIONING, 'the key pair is unknown', refusedWith('Invalid key_name provided.'), {
    reason: 'key-pair-not-found',
  }),
  fires(
    PROVISIONING,
    'the subnet is full',
    (w) => w.addWarning(withoutPorts(w), 'Failed', 'No more IP addresses available'),
    {
      reason: 'subnet-full',
    },
  ),
  fires(
    'node-not-joined',
    'the console log says why',
    novaHas(joining(5), { status: 'ACTIVE', console: tellingLines(CONSOLE.oneCpu) }),
    {
      reason: 'boot-failed',
      says: ['kubectl cso replace-machine web-'],
    },
  ),
  fires(
    'machine-delete-blocked',
    'Nova does not finish',
    novaHas((w) => deleting(w, 'WaitingForInfrastructureDeletion', false, 'Waiting'), {
      status: 'ACTIVE',
      taskState: 'deleting',
    }),
    { reason: 'server-deletion-hangs' },
  ),
  fires('machine-delete-blocked', 'CAPO reports a lock', lockRefused, {
    reason: 'server-not-deleted',
    says: ['its server is locked', 'kubectl annotate'],
  }),
  fires('machine-delete-blocked', 'Nova shows the lock', novaHas(lockRefused, { status: 'ACTIVE', isLocked: true }), {
    reason: 'server-deletion-hangs',
    says: ['openstack server unlock', 'kubectl annotate'],
  }),
  fires('machine-delete-blocked', 'the lock is gone', novaHas(lockRefused, { status: 'ACTIVE' }), {
    says: ['no longer locked', 'kubectl annotate'],
  }),
  fires(PROVISIONING, 'the bootstrap provider is silent', awaitsBootstrap, {
    ...OWN_CRD,
    reason: 'no-bootstrap-data',
    says: ['has no bootstrap data', 'logs deployment/capi-kubeadm-bootstrap'],
  }),
  fires(
    PROVISIONING,
    'a policy denies the bootstrap token',
    (w) => keepsLogging(w, 'bootstrap', awaitsBootstrap(w, 3), POLICY_ERROR('secrets', 'bootstrap-token-abc')),
    {
      ...OWN_CRD,
      reason: 'no-bootstrap-data',
      says: ['ValidatingAdmissionPolicy house-rules in the workload cluster'],
    },
  ),
  silent(
    PROVISIONING,
    'the bootstrap provider has failed once',
    (w) => logs(w, 'bootstrap', awaitsBootstrap(w, 3), 'Secret "web-ca" not found', { minutes: 2.9 }),
    { ...OWN_CRD, ...UPGRADING },
  ),
  fires(
    PROVISIONING,
    'its infrastructure machine was deleted',
    (w) => {
      workersRolling(w, 3);
      const machine = addMachine(w, w.deployment, 'provisioning', 3);
      w.set(machine, 'InfrastructureReady', 'False', { reason: 'DoesNotExist', minutes: 2 });
    },
    { reason: 'object-lost', says: ['kubectl cso replace-machine web-'] },
  ),
  fires(
    PROVISIONING,
    'Neutron refuses its port',
    (w) => w.addWarning(withoutPorts(w), 'Failedcreateport', PORT_QUOTA),
    {
      reason: 'quota',
      says: ["has no server: Quota exceeded for resources: ['port']", 'kubectl annotate openstackservers'],
    },
  ),
  fires(PROVISIONING, 'the log shows that refusal', (w) => logs(w, 'capo', withoutPorts(w), PORT_QUOTA), {
    reason: 'quota',
    says: ['has no server: Quota exceeded for resources: port'],
  }),
  silent(
    PROVISIONING,
    'the port was refused, and the server is being built since',
    (w) => {
      const server = withoutPorts(w, 5);
      w.addWarning(server, 'Failedcreateport', PORT_QUOTA, 4);
      Object.assign(server.status, { instanceID: 'i', instanceState: 'BUILD' });
      w.set(server, 'InstanceReady', 'False', { reason: 'InstanceNotReady', minutes: 2 });
    },
    UPGRADING,
  ),
  fires(PROVISIONING, 'the image was still being uploaded', refusedWith('Image e7 is not active.'), {
    reason: 'image-not-active',
    says: ['has no server: Image e7 is not active.', 'does not retry'],
  }),
  fires(
    PROVISIONING,
    'the flavor of a control plane Machine has been corrected',
    (w) => {
      controlPlaneRolling(w, 5);
      const machine = addMachine(w, w.controlPlane, 'provisioning', 5);
      addServer(w, machine, { resolved: { imageID: 'i' } }, 5).spec.flavor = 'none';
      w.set(machine, 'UpToDate', 'False', { minutes: 1, old: false });
    },
    {
      ...FROM_1_9,
      reason: 'flavor-not-found',
      says: ['was changed after this Machine', 'kubectl cso replace-machine web-'],
    },
  ),
  fires(
    PROVISIONING,
    'CAPO panics after the server is up',
    (w) => {
      const { metadata } = newServer(w, { ready: true, instanceID: 'i', instanceState: 'ACTIVE' }, 3);
      keepsLogging(w, 'capo', w.find('OpenStackMachine', metadata.name), 'panic: nil pointer [recovered]');
    },
    { reason: 'provider-id-not-reported', says: ['is not provisioned: CAPO fails: panic', 'a bug in CAPO'] },
  ),
  fires('node-not-joined', 'its server was deleted', serverSays(joining(3), 'InstanceNotFound', 'ACTIVE'), {
    reason: 'server-failed',
    says: ['the server was deleted', 'kubectl cso replace-machine web-'],
  }),
  fires('node-not-joined', 'its server was shut off', serverSays(joining(3), 'InstanceNotReady', 'SHUTOFF'), {
    reason: 'server-failed',
    says: ['openstack server start i'],
  }),
  fires(
    'node-not-joined',
    'a MachineHealthCheck replaces it again and again',
    (w) => {
      controlPlaneRolling(w, 60);
      isRetry(w, addMachine(w, w.controlPlane, 'joining', 3), 4);
      addHealthCheck(w).spec.nodeStartupTimeout = '5m';
    },
    { says: ['by MachineHealthCheck web-worker after its nodeStartupTimeout of 5m', '"manual":[]'] },
  ),
  fires('machine-delete-blocked', "another program's finalizer holds it", heldBy(FINALIZER), {
    reason: 'foreign-finalizer',
    says: [`waits for the finalizer ${FINALIZER}`],
  }),
  fires(
    'machine-delete-blocked',
    "CAPO's finalizer is still there too",
    heldBy(FINALIZER, 'openstackmachine.infrastructure.cluster.x-k8s.io'),
    { reason: 'server-not-deleted' },
  ),
  fires('server-state-conflict', 'the ERROR has passed', serverSays(flaggedWorker, 'InstanceStateError', 'ERROR'), {
    ...IDLE_WARNING,
    reason: 'error-passed',
    says: ['--subresource=status'],
  }),
  fires(
    'server-state-conflict',
    'Nova confirms that the ERROR has passed',
    both(serverSays(flaggedWorker, 'InstanceStateError', 'ERROR'), (w) =>
      present(w, { servers: [{ id: 'i', status: 'ACTIVE' }] }),
    ),
    { ...IDLE_WARNING, reason: 'error-passed', says: ['Nova shows that the server runs'] },
  ),
  fires('server-state-conflict', 'the server is gone', serverSays(flaggedWorker, 'InstanceNotFound', 'ACTIVE'), {
    ...IDLE_WARNING,
    reason: 'server-failed',
  }),
  silent(
    'server-state-conflict',
    'the Node is down too',
    serverSays((w) => nodeDies(w, flaggedWorker(w)), 'InstanceStateError', 'ERROR'),
    { instead: ['node-not-ready'] },
  ),
];

const GROUPS = [
  fires(
    'upgrade-stalled',
    'a policy keeps the old MachineSet from deleting a Machine',
    (w) => {
      workersRolling(w, 3);
      const [old] = w.all('MachineSet');
      keepsLogging(w, 'core', w.copy(old, 'web-older', 60), POLICY_ERROR('machines.cluster.x-k8s.io', 'm'));
    },
    { reason: 'controller-error', says: ['kubectl annotate machinesets.cluster.x-k8s.io web-older '] },
  ),
  fires(
    'upgrade-stalled',
    'an unknown error goes on',
    (w) => {
      controlPlaneRolling(w, 30);
      keepsLogging(w, 'controlPlane', w.controlPlane, 'unknown kubeadm types', 12);
    },
    { reason: 'controller-error', says: ['does not know this error', 'kubectl annotate kubeadmcontrolplanes'] },
  ),
  fires(
    'upgrade-stalled',
    'a template is gone',
    (w) => {
      workersRolling(w, 3);
      const message = 'Scaling up is blocked because: OpenStackMachineTemplate does not exist';
      w.set(w.all('MachineSet').at(-1), 'ScalingUp', 'True', { message, minutes: 3, old: false });
    },
    { ...FROM_1_9, reason: 'scaling-blocked', says: ['-new does not exist', 'Restore it from a backup'] },
  ),
  fires('cluster-paused', 'the addon is paused', (w) => w.annotate(w.addon, 'cluster.x-k8s.io/paused'), {
    severity: 'info',
    state: 'settled',
    says: ['kubectl annotate clusteraddons'],
  }),
  fires(
    'control-plane-unhealthy',
    'the provider fails before it inspects anything',
    (w) => {
      const message = 'Please check controller logs for errors';
      w.set(w.controlPlane, 'ControlPlaneComponentsHealthy', 'Unknown', { message, minutes: 3 });
      keepsLogging(w, 'controlPlane', w.controlPlane, 'Secret "web-etcd" not found');
    },
    { ...IDLE_WARNING, reason: 'inspection-failed', says: ['Secret/web-etcd does not exist'] },
  ),
  silent(
    'upgrade-stalled',
    'an unknown error has lasted for two minutes',
    both(
      (w) => controlPlaneRolling(w, 3),
      (w) => keepsLogging(w, 'controlPlane', w.controlPlane, 'etcdserver: leader changed'),
    ),
    UPGRADING,
  ),
  fires(
    'replacement-loop',
    'the template changes again and again',
    (w) => {
      workersRolling(w, 60);
      for (const minutes of [40, 30, 20, 2]) w.copy(w.all('MachineSet').at(-1), `web-set-${minutes}`, minutes);
    },
    { ...FROM_1_9, reason: 'template-keeps-changing' },
  ),
  fires('upgrade-stalled', 'a quota refuses the new Machine', failsToScale(QUOTA_ERROR), {
    reason: 'controller-error',
    says: ['exceeded quota: budget', 'kubectl describe resourcequota budget -n team-a'],
  }),
  fires(
    'upgrade-stalled',
    'that error has given way to another',
    both(failsToScale(QUOTA_ERROR, 2.8), (w) =>
      keepsLogging(w, 'controlPlane', w.controlPlane, 'configmaps "kubeadm-config" not found', 1.5),
    ),
    { reason: 'controller-error', says: ['In the workload cluster, configmaps/kubeadm-config does not exist'] },
  ),
  silent('upgrade-stalled', 'two writers have met', failsToScale('the object has been modified'), UPGRADING),
  silent(
    'upgrade-stalled',
    'a Machine has been created since the refusal',
    both(failsToScale(QUOTA_ERROR), (w) => addMachine(w, w.controlPlane, 'ready', 1.5)),
    UPGRADING,
  ),
  fires(
    'machines-missing',
    'a quota refuses the replacement',
    both(
      (w) => oneWorkerShort(w, 3),
      (w) => w.addWarning(w.find('MachineSet'), 'FailedCreate', QUOTA_ERROR),
    ),
    { ...IDLE_WARNING, reason: 'controller-error', says: ['has 1 of 2 machines', 'ResourceQuota budget'] },
  ),
  fires(
    'machines-missing',
    'a preflight check blocks it',
    both(
      (w) => oneWorkerShort(w, 30),
      (w) => w.set(w.find('MachineSet'), 'MachinesCreated', 'False', { message: 'preflight check failed' }),
    ),
    { ...IDLE_WARNING, reason: 'scaling-blocked' },
  ),
  silent('machines-missing', 'it has just begun to scale', (w) => oneWorkerShort(w, 1), { notEvenInfo: true }),

  fires('replacement-loop', 'each new Machine is outdated from the start', rollsForEver, {
    ...FROM_1_9,
    reason: 'spec-differs',
    says: ['for 5h', 'KubeadmConfig is not up-to-date'],
  }),
  fires(
    'replacement-loop',
    'new certificates are too short',
    (w) => rollsForEver(w, { after: 2.5, message: '* Certificates will expire soon' }),
    { ...FROM_1_9, reason: 'certificates-too-short' },
  ),
  silent('replacement-loop', 'one more edit has outdated them all', (w) => rollsForEver(w, { after: { at: 2.5 } }), {
    ...FROM_1_9,
    ...UPGRADING,
  }),
  silent(
    'replacement-loop',
    'the newest Machine stays up to date',
    both(rollsForEver, (w) => addMachine(w, w.controlPlane, 'ready', 2)),
    { ...FROM_1_9, ...UPGRADING },
  ),

  fires(
    'resource-set-failed',
    'the cloud controller is not applied',
    both(joining(15), (w) =>
      logs(
        w,
        'core',
        addResourceSet(w, false),
        'DaemonSet.apps "ccm" is invalid: spec.selector: Invalid value: {"matchLabels":{"app":"ccm"}}: field is immutable',
      ),
    ),
    { ...OWN_CRD, ...UPGRADING, severity: 'warning', says: ['Invalid value: app=ccm: field is immutable'] },
  ),
  fires(
    'resource-set-failed',
    'only the older condition has the error',
    both(joining(15), (w) => {
      const older = { type: 'ResourcesApplied', status: 'False', message: 'spec.selector: field is immutable' };
      addResourceSet(w, false).status.deprecated = { v1beta1: { conditions: [older] } };
    }),
    { ...OWN_CRD, ...UPGRADING, flavours: ['v1beta2'], severity: 'warning', says: ['field is immutable'] },
  ),
  silent(
    'resource-set-failed',
    'it fails only for another cluster',
    both(joining(15), (w) => addResourceSet(w, true)),
    { ...OWN_CRD, notEvenInfo: true },
  ),
];

const CERTIFICATES = [
  fires(
    'workload-unreachable',
    'only a new Machine shows it so far',
    (w) => {
      w.set(joining(30)(w), 'NodeHealthy', 'Unknown', { reason: 'ConnectionDown' });
      logs(w, 'core', w.cluster, 'Unauthorized', { message: 'Connect failed' });
    },
    { reason: 'kubeconfig-rejected' },
  ),
  fires(
    'workload-unreachable',
    'a Machine has its providerID, and its condition still waits for that',
    (w) => {
      const machine = joining(30)(w);
      machine.spec.providerID = 'openstack:///0a1b';
      const message = 'Waiting for OpenStackMachine to report spec.providerID';
      w.set(machine, 'InfrastructureReady', 'True', { minutes: 29 });
      w.set(machine, 'NodeHealthy', 'Unknown', { reason: 'InspectionFailed', message });
    },
    { says: ['cannot connect'] },
  ),
  fires('workload-unreachable', 'only the log shows it so far', both(joining(30), failsToConnect(2, 1)), {
    reason: 'kubeconfig-rejected',
  }),
  silent('workload-unreachable', 'the last failure in the log is old', both(joining(5), failsToConnect(4, 3)), {
    notEvenInfo: true,
  }),
  silent(
    'workload-unreachable',
    'the log shows that it has connected since',
    both(joining(5), failsToConnect(2, 1), (w) => {
      const about = { time: w.ago(0.5), level: 'info', message: 'Connected', Cluster: 'team-a/web' };
      w.logs.push({ provider: 'core', pod: 'core-system/manager-0', lines: [JSON.stringify(about)] });
    }),
    { notEvenInfo: true },
  ),
  fires('workload-unreachable', 'only --workload shows it so far', both(joining(30), loginFails()), {
    reason: 'kubeconfig-rejected',
  }),
  silent('workload-unreachable', "the user's own login is rejected", both(joining(5), loginFails(true)), {
    notEvenInfo: true,
  }),
  fires('certificates-expiring', 'they end in ten days', (w) => certificatesEnd(w, 10), {
    ...IDLE_WARNING,
    reason: 'expiring',
    says: ['rollout of the control plane renews them', 'kubectl patch kubeadmcontrolplanes'],
  }),
  fires('certificates-expiring', 'the date has passed, and the Machine works', (w) => certificatesEnd(w, -1), {
    ...IDLE_WARNING,
    reason: 'date-passed',
  }),
  fires(
    'certificates-expiring',
    'they have expired, and the Node is down',
    both(
      (w) => certificatesEnd(w, -1),
      (w) => nodeDies(w, w.machinesOf(w.controlPlane)[0]),
    ),
    { ...IDLE_ERROR, reason: 'expired', says: ['kubeadm certs renew all'] },
  ),
  silent('certificates-expiring', 'they end in 31 days', (w) => certificatesEnd(w, 31), { notEvenInfo: true }),
  silent('certificates-expiring', 'the control plane will roll by itself', (w) => {
    certificatesEnd(w, 25);
    w.controlPlane.spec.rolloutBefore = { certificatesExpiryDays: 21 };
  }),
  fires(
    'workload-unreachable',
    'the certificates have expired',
    both(probeFails, (w) => certificatesEnd(w, -1)),
    { ...IDLE_ERROR, reason: 'certificates-expired', says: ['kubeadm certs renew all'] },
  ),
  fires(
    'workload-unreachable',
    'the API rejects the kubeconfig',
    cannotConnect('cluster is not reachable: the server has asked for the client to provide credentials'),
    {
      ...IDLE_ERROR,
      reason: 'kubeconfig-rejected',
      says: ['kubectl delete secret web-kubeconfig', 'kubectl annotate kubeadmcontrolplanes'],
    },
  ),
  fires('workload-unreachable', 'the kubeconfig is gone', cannotConnect('Secret "web-kubeconfig" not found'), {
    ...IDLE_ERROR,
    reason: 'kubeconfig-missing',
  }),
  silent('workload-unreachable', 'the API has been down for minutes', cannotConnect('dial tcp: connection refused')),
];

export const CHAIN = [...MACHINES, ...GROUPS, ...CERTIFICATES];
