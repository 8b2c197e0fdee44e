// What the provider says about members that it could inspect.
import { text } from '../../../../inventory/fields';
import { KINDS } from '../../../../inventory/kinds';
import {
  isNamedAfter,
  straysOf,
  strayTitle,
  type Etcd,
  type EtcdMember,
  type MemberState,
  type StrayMember,
} from '../../../../model/cluster/etcd';
import { hasReadyNode, type Machine } from '../../../../model/cluster/machine';
import { conditions } from '../../../../model/evidence';
import { machinesNamed, quoteOf } from '../../../../model/messages';
import { present } from '../../../../util/collections';
import { latest } from '../../../../util/time';
import { listOf } from '../../../../util/words';
import { deleteAdvice, etcdHealth, replaceAdvice } from '../../../kit/advice';
import { GRACE } from '../../../kit/timing';
import { etcdctlFor, LIST_MEMBERS, removalCommands, SHOW_STATUS } from '../etcdctl';
import { failingSince, type ControlPlaneSubject, type ControlPlaneSymptom } from './subject';

export const ETCD_REASONS = {
  'etcd-no-space': 'etcd has raised the NOSPACE alarm. Its database has reached the quota, and it refuses all writes.',
  'etcd-corrupt': "etcd has raised the CORRUPT alarm. One member's data differs from the others'.",
  'etcd-member-missing': 'A Machine has a Node, but no etcd member.',
  'etcd-learner-not-promoted': 'A new member has started, but kubeadm has not made it a voting member.',
  'etcd-member-not-started':
    'A member was added and never started, and its Machine is gone. It blocks every later join.',
  'etcd-member-without-machine': 'etcd lists a member whose Machine no longer exists.',
  'etcd-members-disagree': 'The members report different cluster IDs or member lists.',
  'etcd-member-unhealthy': 'A member does not answer or reports another error, which the finding quotes.',
};
type EtcdFault = ControlPlaneSymptom<keyof typeof ETCD_REASONS>;
type Members = [EtcdMember, ...EtcdMember[]];
type Description = Pick<EtcdFault, 'reason' | 'cause' | 'help' | 'manual' | 'inspect' | 'isUrgent'>;

const placesOf = (members: EtcdMember[]) => machinesNamed(members.map(({ machine }) => machine));

function etcdLog([{ machine }]: Members, { cluster, context }: ControlPlaneSubject): string {
  return context.commands.workload(cluster, [
    'logs',
    '-n',
    'kube-system',
    `etcd-${machine.nodeName ?? machine.name}`,
    '--tail=50',
  ]);
}

function alarm(members: Members, etcd: Etcd, { cluster, context }: ControlPlaneSubject): Description {
  const etcdctl = etcdctlFor(etcd, cluster, context);
  if (etcd.alarms.includes('CORRUPT')) {
    return {
      reason: 'etcd-corrupt',
      isUrgent: true,
      cause: `etcd reports corrupt data (alarm CORRUPT on ${placesOf(members)}); ${etcdHealth(etcd)}`,
      help: 'Do not just disarm the alarm. Save a snapshot from a healthy member, and compare the hashes to find the member that differs. If the others agree and are a majority, run `etcdctl member remove` on that one, replace its Machine, and then run `etcdctl alarm disarm`. Otherwise restore etcd from a backup.',
      inspect: etcdctl(['endpoint', 'hashkv', '--cluster', '-w', 'table']),
      manual: [['snapshot', 'save', '/var/lib/etcd/before-repair.db'], LIST_MEMBERS].map(etcdctl),
    };
  }
  if (!etcd.alarms.includes('NOSPACE')) {
    return {
      reason: 'etcd-member-unhealthy',
      isUrgent: true,
      cause: `${present(['etcd reports an alarm', listOf(etcd.alarms)]).join(' ')} on ${placesOf(members)}; ${etcdHealth(etcd)}`,
      help: "The plugin does not know this alarm. Read the member's log before you disarm it.",
      inspect: etcdctl(['alarm', 'list']),
    };
  }
  return {
    reason: 'etcd-no-space',
    isUrgent: true,
    cause: `etcd is out of space and refuses all writes (alarm NOSPACE on ${placesOf(members)}); ${etcdHealth(etcd)}`,
    help: 'Waiting does not help, and neither does deleting a Machine. Run `etcdctl defrag`, which blocks one member at a time, and then `etcdctl alarm disarm`. No member is removed, so quorum survives. If the database is still near its quota, compact it first (`etcdctl compact REVISION`), or raise quota-backend-bytes.',
    manual: [SHOW_STATUS, ['defrag', '--cluster', '--command-timeout=120s'], ['alarm', 'disarm']].map(etcdctl),
  };
}

function missing(members: Members, _: Etcd, subject: ControlPlaneSubject): Description {
  const { help, manual } = replaceAdvice(members[0].machine, subject.cluster, subject.context);
  return {
    reason: 'etcd-member-missing',
    cause: `${placesOf(members)} ${members.length === 1 ? 'has' : 'have'} a Node but no etcd member`,
    help: `The member was removed or never added, and a Machine does not join a second time. Check in its etcd log that a new one would not fail in the same way. ${help}`,
    inspect: etcdLog(members, subject),
    manual,
  };
}

function learner(members: Members, etcd: Etcd, subject: ControlPlaneSubject): Description {
  return {
    reason: 'etcd-learner-not-promoted',
    cause: `the etcd member on ${placesOf(members)} is still a learner; ${etcdHealth(etcd)}`,
    help: "kubeadm promotes a learner once it has caught up, and gives up after some minutes. If the status shows it at the others' raft index, run `etcdctl member promote ID`. If not, check its disk and port 2380, and delete the Machine. A learner has no vote, so quorum survives either way.",
    inspect: etcdLog(members, subject),
    manual: [SHOW_STATUS, LIST_MEMBERS].map(etcdctlFor(etcd, subject.cluster, subject.context)),
  };
}

function inconsistent(members: Members, etcd: Etcd, { cluster, context }: ControlPlaneSubject): Description {
  return {
    reason: 'etcd-members-disagree',
    cause: `the etcd member on ${placesOf(members)} disagrees with the others about their cluster; ${etcdHealth(etcd)}`,
    help: 'It may have started a cluster of its own, or missed a change of members. Compare `etcdctl member list` on each Node, and save a snapshot. Delete no Machine until you know which side holds the data.',
    inspect: etcdctlFor(etcd, cluster, context)(LIST_MEMBERS),
  };
}

function unhealthy(members: Members, etcd: Etcd, subject: ControlPlaneSubject): Description {
  const [{ condition, machine }] = members;
  const { help, manual } = deleteAdvice(machine, subject.cluster, subject.context);
  const state = present([
    `${members.length === 1 ? 'the etcd member' : 'etcd'} on ${placesOf(members)} is not healthy`,
    condition && quoteOf(condition),
  ]);
  return {
    reason: 'etcd-member-unhealthy',
    cause: `${state.join(': ')}; ${etcdHealth(etcd)}`,
    help: `Read that member's log, and check its disk and its connection to the others. ${help}`,
    inspect: etcdLog(members, subject),
    manual,
  };
}

const BY_STATE: [MemberState[], typeof alarm][] = [
  [['alarm'], alarm],
  [['inconsistent'], inconsistent],
  [['missing'], missing],
  [['learner'], learner],
  [['errors', 'unknown', 'unreachable'], unhealthy],
];

function memberFaults(etcd: Etcd, subject: ControlPlaneSubject): EtcdFault[] {
  // A member that is merely silent on a Node that is down adds nothing to that Node's finding.
  const isSilent = ({ state }: EtcdMember) => state === 'unknown' || state === 'unreachable';
  const judged = etcd.members.filter(
    (member) => member.condition && (hasReadyNode(member.machine) || !isSilent(member)),
  );
  return BY_STATE.flatMap(([states, describe]) => {
    const [first, ...rest] = judged.filter(({ state }) => states.includes(state));
    if (!first) return [];
    const members: Members = [first, ...rest];
    return {
      ...describe(members, etcd, subject),
      waitsFor: `waiting for etcd on ${placesOf(members)}`,
      since: failingSince(members),
      machines: members.map(({ machine }) => machine),
      evidence: conditions(...members.map(({ condition }) => condition)),
    };
  });
}

/** The members that no Machine has, and that no joining Machine may have added. node-not-joined reports the latter. */
function strayFault(etcd: Etcd, { cluster, group, context }: ControlPlaneSubject): EtcdFault | undefined {
  if (context.model.snapshot.gap(KINDS.Machine, cluster.namespace)) return undefined;
  const joining = group.machines.filter(({ nodeName }) => !nodeName);
  const hasServer = ({ stage, server }: Machine) => stage !== 'provisioning' || text(server, 'status.instanceID');
  const mayOwn = (machine: Machine, stray: StrayMember) =>
    stray.name ? isNamedAfter(stray, machine) : hasServer(machine) && straysOf(etcd, machine).includes(stray);
  const strays = etcd.strays.filter((stray) => !joining.some((machine) => mayOwn(machine, stray)));
  if (!strays.length) return undefined;
  const neverStarted = strays.every(({ name }) => !name);
  // The condition lags behind a Node that has just joined.
  const lastJoin = latest(
    group.machines.map(({ nodeName, nodeHealthy }) => (nodeName ? nodeHealthy?.since : undefined)),
  );
  const consequence = neverStarted ? 'It blocks every later join.' : 'It raises the quorum, and casts no vote.';
  return {
    reason: neverStarted ? 'etcd-member-not-started' : 'etcd-member-without-machine',
    cause: `${listOf(strays.map(strayTitle))} ${neverStarted ? 'never started, and ' : ''}${strays.length === 1 ? 'has' : 'have'} no Machine; ${etcdHealth(etcd)}`,
    waitsFor: 'waiting for etcd to update its member list',
    help: `${consequence} Check the member list, and remove it with \`etcdctl member remove ID\`. That takes no Machine's member away, so quorum survives.`,
    since: etcd.condition?.since,
    isFault: neverStarted && context.model.now - (lastJoin ?? 0) > GRACE,
    machines: [],
    manual: removalCommands(strays, etcdctlFor(etcd, cluster, context)),
    evidence: conditions(etcd.condition),
  };
}

export const etcdFaults = (etcd: Etcd, subject: ControlPlaneSubject): EtcdFault[] =>
  present([...memberFaults(etcd, subject), strayFault(etcd, subject)]);
