// Stacked etcd, as the kubeadm control plane provider reports it in its conditions.
import { unique } from '../../util/collections';
import { condition, whenTrue, type Condition } from '../conditions';
import { hasStackedEtcd, type Group } from './groups';
import { hasReadyNode, mayHaveBooted, type Machine } from './machine';
import { providerError } from './provider-error';

export type MemberState =
  | 'healthy'
  | 'alarm'
  /** It is in the member list, and its Pod does not run. */
  | 'down'
  /** It is reported healthy, but its Node is not ready or its server has failed. It still counts as a voter. */
  | 'contradicted'
  /** It has started, and may not vote yet. */
  | 'learner'
  /** The Machine has a Node, and the member list lacks it. */
  | 'missing'
  /** It disagrees with the others about the cluster's ID or members. */
  | 'inconsistent'
  | 'errors'
  /** The provider could not connect to it, or got no answer. */
  | 'unreachable'
  /** The Machine is being deleted. */
  | 'leaving'
  /** The Machine has no Node, so the provider cannot match a member to it. */
  | 'no-node'
  | 'unknown';

export interface EtcdMember {
  machine: Machine;
  state: MemberState;
  condition?: Condition;
  alarms: string[];
}

/** A member that no Machine's Node accounts for. Every join shows one for some seconds. */
export interface StrayMember {
  /** A member that never started has no name. */
  name?: string;
  /** In hexadecimal, as etcdctl takes it. The provider gives it only for a member without a name. */
  id?: string;
}

export interface Etcd {
  /** One for each control plane Machine. */
  members: EtcdMember[];
  strays: StrayMember[];
  /** The control plane's EtcdClusterHealthy. */
  condition?: Condition;
  alarms: string[];
  /** The members that vote, or may do so. */
  voters: number;
  healthy: number;
  /** Whether the provider could read the member list, and knows the state of each member on a Node. */
  isKnown: boolean;
}

const STATE_BY_MESSAGE: [RegExp, MemberState][] = [
  [/alarms?: ?(NOSPACE|CORRUPT)|alarm:(NOSPACE|CORRUPT)|reports alarms/, 'alarm'],
  [/learner/i, 'learner'],
  [/Missing etcd member|have an etcd member|is not included/, 'missing'],
  [/all previously seen etcd members/, 'inconsistent'],
  [/reports errors/, 'errors'],
  [/Failed to (connect to|get answer from|get etcd)/i, 'unreachable'],
];

const WITHOUT_VOTE: MemberState[] = ['learner', 'missing', 'no-node'];

function stateOf(machine: Machine, reported: Condition | undefined): MemberState {
  if (!machine.nodeName) return 'no-node';
  if (machine.stage === 'deleting') return 'leaving';
  if (reported?.status === 'True') {
    // Newer providers only look the member up in the list, and do not ask it.
    if (!whenTrue(machine.object, 'EtcdPodHealthy')) return 'down';
    return hasReadyNode(machine) && !providerError(machine) ? 'healthy' : 'contradicted';
  }
  return STATE_BY_MESSAGE.find(([pattern]) => reported && pattern.test(reported.message))?.[1] ?? 'unknown';
}

function readMember(machine: Machine): EtcdMember {
  const reported = condition(machine.object, 'EtcdMemberHealthy');
  const state = stateOf(machine, reported);
  const alarms = state === 'alarm' ? unique(reported?.message.match(/\b[A-Z]{5,}\b/g) ?? []) : [];
  return { machine, state, condition: reported, alarms };
}

function readStrays(message: string): StrayMember[] {
  const pattern = /etcd member (?:(\d+) \(Name not yet assigned\)|(\S*)) does not have a corresponding Machine/gi;
  return [...message.matchAll(pattern)].map(([, id, name]) => {
    if (id) return { id: BigInt(id).toString(16) };
    return name ? { name } : {};
  });
}

/** Undefined if etcd is external, or the control plane is not kubeadm's. */
export function readEtcd(controlPlane: Group | undefined): Etcd | undefined {
  if (!controlPlane || !hasStackedEtcd(controlPlane)) return undefined;
  const members = controlPlane.machines.map(readMember);
  const overall = condition(controlPlane.object, 'EtcdClusterHealthy');
  const strays = overall?.status === 'False' ? readStrays(overall.message) : [];
  // kubeadm adds a member as a learner, so one that never started has no vote.
  const votingStrays = strays.filter(({ name }) => name);
  const isUnseen = ({ state }: EtcdMember) => state === 'unreachable' || state === 'unknown';
  return {
    members,
    strays,
    condition: overall,
    alarms: unique(members.flatMap(({ alarms }) => alarms)),
    voters: members.filter(({ state }) => !WITHOUT_VOTE.includes(state)).length + votingStrays.length,
    healthy: members.filter(({ state }) => state === 'healthy').length,
    isKnown:
      overall !== undefined && !/InspectionFailed|ConnectionDown/.test(overall.reason) && !members.some(isUnseen),
  };
}

export const memberOn = (etcd: Etcd, machine: Machine): EtcdMember | undefined =>
  etcd.members.find((member) => member.machine.name === machine.name);

/** A member bears its Node's name, which is usually the Machine's, at times with a domain. */
export const isNamedAfter = ({ name }: StrayMember, machine: Machine): boolean =>
  name === machine.name || name?.startsWith(`${machine.name}.`) === true;

/** The strays that a Machine without a Node may have added. */
export function straysOf(etcd: Etcd, machine: Machine): StrayMember[] {
  if (machine.nodeName) return [];
  if (!mayHaveBooted(machine)) return etcd.strays.filter((stray) => isNamedAfter(stray, machine));
  const others = etcd.members.map((member) => member.machine).filter(({ name }) => name !== machine.name);
  return etcd.strays.filter((stray) => !others.some((other) => isNamedAfter(stray, other)));
}

/** Whether a Machine holds a member, started or not. `maybe` if the provider cannot tell. */
export function holdsMember(etcd: Etcd, machine: Machine): 'yes' | 'no' | 'maybe' {
  const state = memberOn(etcd, machine)?.state;
  if (state === 'missing') return 'no';
  if (state === 'no-node') {
    const strays = straysOf(etcd, machine);
    if (strays.some((stray) => isNamedAfter(stray, machine))) return 'yes';
    return strays.length > 0 || (!etcd.isKnown && mayHaveBooted(machine)) ? 'maybe' : 'no';
  }
  return state === undefined || ['unknown', 'unreachable', 'leaving'].includes(state) ? 'maybe' : 'yes';
}

export const quorumOf = (voters: number): number => Math.floor(voters / 2) + 1;

/**
 * Whether the healthy members on the other Machines are a majority of today's voters, so that etcd goes on even if
 * this Machine's member is never removed. Undefined if etcd's state is not known.
 */
export function quorumSurvivesLossOf(etcd: Etcd, machine: Machine): boolean | undefined {
  if (!etcd.isKnown) return undefined;
  const healthyOthers = etcd.healthy - (memberOn(etcd, machine)?.state === 'healthy' ? 1 : 0);
  return healthyOthers >= quorumOf(etcd.voters);
}

/** Whether the provider has seen all other members healthy, and these are a quorum. */
export function isOnlyUnhealthyMember(etcd: Etcd, machine: Machine): boolean {
  const others = etcd.members.filter((member) => member.machine.name !== machine.name);
  return (
    !etcd.strays.length && others.every(({ state }) => state === 'healthy') && others.length >= quorumOf(etcd.voters)
  );
}

export function strayTitle({ name, id }: StrayMember): string {
  if (name) return `etcd member ${name}`;
  return id ? `the etcd member with ID ${id}` : 'an etcd member';
}
