import { logs } from '../fixtures/cloud';
import {
  controlPlaneMachines,
  etcdRolling,
  memberSays,
  noMemberAnswers,
  stackedEtcd,
  strayMember,
  UNSTARTED,
  UNSTARTED_IN_HEX,
  withNewMachine,
} from '../fixtures/etcd';
import { isRetry, nodeDies } from '../fixtures/remediation';
import { request } from '../fixtures/upgrade';
import { both, fires, IDLE_ERROR, IDLE_WARNING, silent } from './cases';

const CODE = 'control-plane-unhealthy';
const REPLACE = 'kubectl cso replace-machine web-';
const FORBIDDEN = 'error upgrading connection: Forbidden (user=kube-apiserver-kubelet-client, verb=create)';

const first = (w) => controlPlaneMachines(w)[0];
const oldMember = (message, options?) => both(etcdRolling, (w) => memberSays(w, first(w), message, options));
const newMember =
  (message, minutes = 30) =>
  (w) =>
    memberSays(w, withNewMachine(w, 'ready', minutes), message, { minutes });
const oldPod = (type, status, reason, message = '') =>
  both(etcdRolling, (w) => w.set(first(w), type, status, { reason, message }));
const failing = (type, count) =>
  both(stackedEtcd, (w) => {
    for (const machine of controlPlaneMachines(w).slice(0, count)) w.set(machine, type, 'False', { reason: 'Failed' });
  });
const newPod =
  (type, reason, message, minutes = 30) =>
  (w) => {
    const machine = withNewMachine(w, 'ready', minutes);
    w.set(machine, type, 'False', { reason, message, minutes });
    return machine;
  };
const unreachable =
  (error?, minutes = 30) =>
  (w) => {
    withNewMachine(w, 'ready', minutes);
    noMemberAnswers(w, error, minutes);
  };

function onKubernetes(version) {
  return (w) => {
    w.cluster.spec.topology.version = w.controlPlane.spec.version = version;
    const machine = controlPlaneMachines(w).at(-1);
    machine.spec.version = machine.status.nodeInfo.kubeletVersion = version;
  };
}

export const CONTROL_PLANE = [
  fires(
    CODE,
    'etcd ran out of space seconds ago, outside an upgrade',
    both(stackedEtcd, (w) => memberSays(w, first(w), 'Etcd reports alarms: NOSPACE', { minutes: 0.1 })),
    {
      ...IDLE_ERROR,
      reason: 'etcd-no-space',
      says: ['2 of 3 etcd members are healthy', 'defrag --cluster', 'alarm disarm'],
    },
  ),
  fires(
    CODE,
    "the alarm stands in a member's status errors",
    oldMember('Etcd member status reports errors: memberID:7 alarm:NOSPACE '),
    { reason: 'etcd-no-space' },
  ),
  fires(CODE, 'a member is corrupt', oldMember('Etcd member reports alarms: CORRUPT'), {
    reason: 'etcd-corrupt',
    says: ['Do not just disarm', 'hashkv'],
  }),
  fires(CODE, 'an alarm of an unknown kind', oldMember('Etcd member reports alarms: OVERHEATED'), {
    reason: 'etcd-member-unhealthy',
    says: ['OVERHEATED', 'alarm list'],
  }),
  fires(CODE, 'two of three etcd Pods are down outside an upgrade', failing('EtcdPodHealthy', 2), IDLE_ERROR),
  fires(CODE, 'one of three etcd Pods is down outside an upgrade', failing('EtcdPodHealthy', 1), IDLE_WARNING),
  fires(CODE, 'every API server is down outside an upgrade', failing('APIServerPodHealthy', 3), IDLE_ERROR),
  fires(CODE, 'two API servers are down outside an upgrade', failing('APIServerPodHealthy', 2), IDLE_WARNING),
  fires(CODE, 'the new Machine has no member', newMember("Etcd doesn't have an etcd member for Node n"), {
    reason: 'etcd-member-missing',
    says: [REPLACE, 'It is no etcd member, so quorum is not affected'],
  }),
  fires(
    CODE,
    'the new Machine has no member, and two others are down',
    both(newMember('Missing etcd member'), (w) => {
      for (const machine of controlPlaneMachines(w).slice(0, 2)) {
        w.set(machine, 'EtcdPodHealthy', 'False', { reason: 'Failed' });
      }
    }),
    { reason: 'etcd-member-missing', says: ['Do not replace the Machine yet', 'could lose quorum'] },
  ),
  fires(CODE, 'a learner is never promoted', newMember('Waiting for learner etcd member to be promoted'), {
    reason: 'etcd-learner-not-promoted',
    says: ['member promote'],
  }),
  fires(
    CODE,
    'a member has another cluster ID',
    oldMember('Etcd member has cluster ID 1, but all previously seen etcd members have cluster ID 2'),
    { reason: 'etcd-members-disagree' },
  ),
  fires(
    CODE,
    'one member does not answer',
    oldMember('Failed to connect to the etcd Pod on the n Node: timeout', { status: 'Unknown' }),
    {
      reason: 'etcd-member-unhealthy',
      says: ['Do not delete the Machine yet'],
    },
  ),
  fires(
    CODE,
    'a member that never started is left behind',
    both(etcdRolling, (w) => strayMember(w, UNSTARTED, 3)),
    {
      reason: 'etcd-member-not-started',
      says: [`member remove ${UNSTARTED_IN_HEX}`],
    },
  ),
  fires(
    CODE,
    "a deleted Machine's member is left behind",
    both(etcdRolling, (w) => strayMember(w, 'web-gone')),
    {
      reason: 'etcd-member-without-machine',
      says: ['web-gone', '3 of 4 etcd members'],
    },
  ),
  fires(CODE, 'no member answers', unreachable(), {
    reason: 'etcd-unreachable',
    says: ['kubelets', 'kubectl logs deployment/capi-kubeadm-control-plane'],
  }),
  fires(
    CODE,
    'the log shows that the kubelets refuse',
    both(unreachable(undefined, 3), (w) => logs(w, 'controlPlane', w.controlPlane, FORBIDDEN)),
    {
      reason: 'kubelet-forbids',
      says: ['create clusterrolebinding kubeadm:apiserver-kubelet-client', 'Forbidden (user='],
    },
  ),
  fires(
    CODE,
    'that refusal is older than the trouble',
    both(unreachable(), (w) => logs(w, 'controlPlane', w.controlPlane, FORBIDDEN, { minutes: 50 })),
    { reason: 'etcd-unreachable' },
  ),
  fires(
    CODE,
    'the versions are known to lack the binding',
    both(unreachable(), onKubernetes('v1.33.12'), (w) => w.setImage('capi-kubeadm-control-plane', 'v1.12.7')),
    {
      reason: 'kubelet-forbids',
      flavours: ['v1beta2'],
      beside: ['version-unsupported'],
      says: ['with these versions'],
    },
  ),
  fires(CODE, 'a certificate has expired', unreachable('x509: certificate has expired', 3), {
    reason: 'etcd-certificate',
  }),
  fires(CODE, 'etcd has no leader', unreachable('etcdserver: no leader'), { reason: 'etcd-no-quorum' }),
  fires(CODE, 'only the new API server crashes', newPod('APIServerPodHealthy', 'Failed', 'CrashLoopBackOff'), {
    reason: 'new-machine-failing',
    says: ['the API server is crashing on the new Machine', 'logs kube-apiserver-'],
  }),
  fires(
    CODE,
    'each replacement crashes',
    (w) => isRetry(w, newPod('EtcdPodHealthy', 'Failed', 'CrashLoopBackOff', 3)(w), 4),
    { says: ['4 replacements have failed'] },
  ),
  fires(CODE, 'an old scheduler crashes', oldPod('SchedulerPodHealthy', 'False', 'PodFailed', 'Error'), {
    reason: 'component-crashing',
    says: ['the scheduler'],
  }),
  fires(CODE, 'an image cannot be pulled', newPod('APIServerPodHealthy', 'Provisioning', 'ImagePullBackOff'), {
    reason: 'component-image',
  }),
  fires(CODE, 'a Pod does not exist', newPod('SchedulerPodHealthy', 'DoesNotExist', 'Pod does not exist'), {
    reason: 'component-missing',
  }),
  fires(
    CODE,
    'a probe never passes',
    newPod('APIServerPodHealthy', 'Provisioning', 'Waiting for startup or readiness probes'),
    { reason: 'component-not-ready' },
  ),
  fires(CODE, 'a Pod cannot be read', oldPod('SchedulerPodHealthy', 'Unknown', 'InspectionFailed'), {
    reason: 'component-unknown',
  }),
  fires(
    CODE,
    'a Node has lost its taint',
    (w) =>
      w.set(first(w), 'NodeKubeadmLabelsAndTaintsSet', 'False', {
        message: 'Node n does not have the node-role.kubernetes.io/control-plane:NoSchedule taint',
      }),
    { ...IDLE_WARNING, reason: 'node-taint-missing', says: ['taint node web-'] },
  ),
  fires(
    CODE,
    'a Node has no Machine',
    (w) =>
      w.set(w.controlPlane, 'ControlPlaneComponentsHealthy', 'False', {
        message: '* Control plane Node web-gone does not have a corresponding Machine',
      }),
    { ...IDLE_WARNING, reason: 'node-without-machine', says: ['delete node web-gone'] },
  ),
  fires(
    CODE,
    'the certificates are missing',
    (w) => w.set(w.controlPlane, 'CertificatesAvailable', 'False', { message: 'no CA' }),
    { ...IDLE_WARNING, reason: 'certificates-missing', says: ['no CA', 'Restore the Secrets web-ca'] },
  ),
  fires(CODE, 'a member is joining', newMember('Waiting for learner etcd member to be promoted', 1), {
    severity: 'info',
    state: 'upgrading',
    says: ['waiting for etcd'],
  }),
  silent(
    CODE,
    'a join shows its member without a name',
    (w) => {
      withNewMachine(w, 'joining', 3);
      strayMember(w, UNSTARTED, 2);
    },
    { state: 'upgrading' },
  ),
  silent(CODE, 'etcd is external', (w) => w.set(first(w), 'EtcdMemberHealthy', 'Unknown'), { state: 'settled' }),
  silent(CODE, 'only an event says so', (w) =>
    w.addWarning(w.controlPlane, 'ControlPlaneUnhealthy', 'Waiting for preflight checks'),
  ),

  fires(
    'node-not-joined',
    'its etcd member never starts',
    (w) => {
      withNewMachine(w, 'joining');
      strayMember(w, UNSTARTED, 29);
    },
    { reason: 'etcd-member-not-started', says: [`member remove ${UNSTARTED_IN_HEX}`, REPLACE] },
  ),
  fires(
    'node-not-joined',
    'its etcd member runs, so kubeadm has joined',
    (w) => strayMember(w, withNewMachine(w, 'joining').metadata.name),
    {
      reason: 'provider-id-missing',
      says: ['app=openstack-cloud-controller-manager'],
    },
  ),
  fires('node-not-joined', 'it is the fourth replacement', (w) => isRetry(w, withNewMachine(w, 'joining', 3), 3), {
    says: ['3 replacements have failed'],
  }),
  silent('node-not-joined', 'it is the first replacement', (w) => isRetry(w, withNewMachine(w, 'joining', 3), 0), {
    state: 'upgrading',
  }),
  fires(
    'node-not-ready',
    'an old control plane Node is dead',
    both(etcdRolling, (w) => nodeDies(w, first(w))),
    {
      reason: 'node-unreachable',
      says: ['quorum survives', 'kubectl delete machines'],
    },
  ),
  fires(
    'node-not-ready',
    'the etcd member on the dead Node cannot be inspected',
    both(oldMember('Failed to connect to the etcd Pod on the n Node: timeout', { status: 'Unknown' }), (w) =>
      nodeDies(w, first(w)),
    ),
    { says: ['kubectl delete machines'] },
  ),

  fires(
    'control-plane-version-diverged',
    'the Cluster was set back',
    both(
      etcdRolling,
      (w) => request(w, 'openstack-scs-1-31-v1', 'v1.31.2'),
      (w) => w.set(w.cluster, 'TopologyReconciled', 'False', { minutes: 1 }),
    ),
    {
      severity: 'warning',
      state: 'upgrading',
      reason: 'version-set-back',
      says: ['on its way to v1.31.6', 'kubectl cso abort-upgrade web'],
    },
  ),
  fires(
    'control-plane-version-diverged',
    'a higher version waits behind the rollout',
    both(
      (w) => etcdRolling(w, 3),
      (w) => (w.cluster.spec.topology.version = 'v1.31.7'),
    ),
    {
      severity: 'info',
      state: 'upgrading',
      reason: 'version-queued',
    },
  ),
  silent(
    'control-plane-version-diverged',
    'it is a step of a chained upgrade',
    (w) => {
      etcdRolling(w, 3);
      w.cluster.spec.topology.version = 'v1.32.1';
      w.annotate(w.cluster, 'topology.internal.cluster.x-k8s.io/upgrade-step', 'v1.31.6');
      w.find('ClusterClass', w.className).spec.kubernetesVersions = ['v1.31.6', 'v1.32.1'];
    },
    { notEvenInfo: true, flavours: ['v1beta2'] },
  ),
  silent('control-plane-version-diverged', 'the hook has not passed yet', request, { notEvenInfo: true }),
];
