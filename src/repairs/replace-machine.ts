import type { Finding } from '../diagnosis/causes';
import type { Verdict } from '../diagnosis/state';
import { nameOf, ownerName, splitKey, titleOf } from '../inventory/object';
import { memberOn, readEtcd, straysOf, strayTitle } from '../model/cluster/etcd';
import { isRolling, type Group } from '../model/cluster/groups';
import { hasReadyNode, layersOf, type Machine } from '../model/cluster/machine';
import { providerError } from '../model/cluster/provider-error';
import { replaceability, type WhyItFailed } from '../model/cluster/replaceable';
import { present } from '../util/collections';
import { cannotTell } from '../util/errors';
import { MINUTE } from '../util/time';
import { listOf } from '../util/words';
import { nothingToDo, planned, refuse, refuseAsBusy, type Decision, type Plan } from './engine/plan';
import type { GoalState, Repair } from './engine/repair';
import type { Session } from './engine/session';
import { deleteMachineStep, MAY_DELETE_MACHINES } from './kit/delete-machine';
import { untouchable } from './kit/guards';
import { cannotUndo } from './kit/undo';

const NAME = 'replace-machine';

interface Replaced {
  type: 'machine-replaced';
  machine: string;
  /** The kind and name of the control plane or MachineDeployment. */
  owner: string;
  /** The owner's Machines at the time of the plan. Any other is a replacement. */
  known: string[];
}

const STATES: Record<WhyItFailed, string> = {
  'server-error': 'its server has failed',
  'no-node': 'it has no Node',
  'no-etcd-member': 'it has no etcd member',
};

/** An owner creates a Machine within seconds, unless something blocks it. */
const CREATION_TIME = 2 * MINUTE;

/** The findings about a Machine, or about the provider's objects below it. */
export function findingsAbout(machine: Machine, findings: Finding[]): Finding[] {
  const titles = layersOf(machine).map(titleOf);
  return findings.filter(({ object, evidence }) =>
    [object, ...evidence.map((item) => item.object)].some(({ kind, name }) => titles.includes(`${kind} ${name}`)),
  );
}

function repeatWarning(machine: Machine, owner: Group): string | undefined {
  const cause = providerError(machine)?.cause;
  const failing = owner.machines.filter((other) => other !== machine && !other.nodeName).map(({ name }) => name);
  if (owner.outdated.has(machine)) return undefined;
  return present([
    `Warning: the replacement gets the same template, and fails the same way unless the cause is gone${cause ? `: ${cause}` : ''}.`,
    failing.length > 0 && `Machine ${listOf(failing)} has no Node either.`,
  ]).join(' ');
}

function etcdWarning(machine: Machine, owner: Group): string | undefined {
  const etcd = owner.role === 'control-plane' ? readEtcd(owner) : undefined;
  const members = etcd ? straysOf(etcd, machine).map(strayTitle) : [];
  if (!members.length) return undefined;
  return `Warning: ${listOf(members)} will stay behind, and blocks the next join. If Cluster API does not remove it, run \`etcdctl member remove\`; \`kubectl cso doctor\` prints the command.`;
}

export function planReplacement({ cluster, findings }: Verdict, name: string, uid?: string): Decision<Replaced> {
  const [gap] = cluster.progress.gaps;
  if (gap) throw cannotTell(`${gap.kind.resource} cannot be read, so it is not known whether the deletion is safe`);
  const machine = cluster.machines.find((candidate) => candidate.name === name);
  if (!machine || machine.object.metadata.uid !== uid) return nothingToDo(`Machine ${name} is gone`);
  const answer = replaceability(machine, cluster);
  if (!answer.allowed) return (machine.stage === 'deleting' ? refuseAsBusy : refuse)(answer.reason, answer.help);
  const { owner, failure } = answer;
  const set = owner.sets.find((candidate) => nameOf(candidate) === ownerName(machine.object, candidate.kind));
  const refusal = untouchable(cluster.object, machine.object, owner.object, set);
  if (refusal) return refusal;
  const isOverdue = findingsAbout(machine, findings).some(({ severity }) => severity !== 'info');
  const mayComeUp = failure !== 'server-error' && !isOverdue && !providerError(machine);
  const known = owner.machines.map((sibling) => sibling.name);
  return planned<Replaced>({
    code: NAME,
    cluster: cluster.key,
    title: `replace Machine ${name}`,
    steps: [deleteMachineStep(machine, STATES[failure])],
    goals: [{ type: 'machine-replaced', machine: name, owner: titleOf(owner.object), known }],
    consequences: present([
      `Cluster API ${machine.nodeName ? 'drains the Node and ' : ''}deletes the server, and ${titleOf(owner.object)} creates a new Machine.`,
      mayComeUp && 'Warning: this Machine is still within the normal time to come up.',
      repeatWarning(machine, owner),
      etcdWarning(machine, owner),
    ]),
    irreversible: 'the deletion of a Machine and its server',
  });
}

/** A control plane Machine with a Node and no etcd member is no better than the one it replaces. */
function isUp(machine: Machine, owner: Group): boolean {
  const etcd = owner.role === 'control-plane' ? readEtcd(owner) : undefined;
  return hasReadyNode(machine) && (!etcd || memberOn(etcd, machine)?.state === 'healthy');
}

function follow(machine: Machine, findings: Finding[], step: string): GoalState {
  const fault = findingsAbout(machine, findings).find(({ severity }) => severity !== 'info');
  if (fault) return { state: 'failed', message: `${step}: ${fault.summary} (${fault.code})`, help: fault.help };
  return { state: 'waiting', message: step, help: 'Run this command again to keep waiting.' };
}

async function verify(goal: Replaced, { cluster: key }: Plan, session: Session): Promise<GoalState> {
  const verdict = key ? (await session.diagnose(splitKey(key))).verdicts[0] : undefined;
  const [gap] = verdict?.cluster.progress.gaps ?? [];
  if (gap) throw cannotTell(`${gap.kind.resource} cannot be read`);
  const owner = verdict?.cluster.groups.find(({ object }) => titleOf(object) === goal.owner);
  if (!verdict || !owner) return { state: 'obsolete', message: `${goal.owner} is gone` };
  const { findings, root } = verdict;
  const old = owner.machines.find(({ name }) => name === goal.machine);
  if (old && old.stage !== 'deleting') return { state: 'obsolete', message: `Machine ${old.name} was not deleted` };
  if (old) return follow(old, findings, `Machine ${old.name} is being deleted`);

  const replacements = owner.machines.filter(({ name, stage }) => !goal.known.includes(name) && stage !== 'deleting');
  const up = replacements.find((machine) => isUp(machine, owner));
  if (up) return { state: 'met', message: `the replacement, Machine ${up.name}, has a healthy Node` };
  const [coming] = replacements;
  if (coming) return follow(coming, findings, `the replacement, Machine ${coming.name}, is not up`);
  if (!isRolling(owner) && owner.machines.length >= (owner.desired ?? 1)) {
    return {
      state: 'met',
      message: `Machine ${goal.machine} is gone, and ${goal.owner} has enough Machines without it`,
    };
  }
  return {
    state: 'waiting',
    message: present([`${goal.owner} has not created a replacement`, root?.summary]).join(': '),
    help: root?.help ?? '`kubectl cso doctor` says what blocks it.',
    patience: root && CREATION_TIME,
  };
}

export const replaceMachine: Repair<Replaced, typeof NAME> = {
  name: NAME,
  rbac: { role: 'ways-out', rules: [MAY_DELETE_MACHINES] },
  verify,
  undo: (done) => cannotUndo(done, 'Its owner has created a new one.'),
};
