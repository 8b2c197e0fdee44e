// Which Nodes an upgrade will drain.
import { at } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { groupBy } from '../../util/collections';
import { awaitsVersion, type Group } from '../cluster/groups';
import { deletionStep, isDraining, type Machine } from '../cluster/machine';
import { hasMachinesToRoll, isChanging } from '../cluster/progress';
import type { AssessedCluster, Model } from '../model';
import { drainTimeoutOf, type Blueprint } from '../upgrade/drain-timeout';
import { changesVersion, type Proposal } from '../upgrade/proposal';
import { isBelow } from '../versions';
import { drainDecision, drainRulesOf, rulesForMachine, type DrainBehavior } from './drain-rules';
import { nodeNameOfMachine } from './nodes';
import { nodeNameOf } from './pods';

const EXCLUDE_FROM_DRAIN = 'machine.cluster.x-k8s.io/exclude-node-draining';

/** A Machine that will be replaced. */
export interface Replacement {
  machine: Machine;
  group: Group;
  /** False if it is deferred, or if the upgrade may leave it as it is. */
  isCertain: boolean;
  /** After this long, Cluster API gives up the drain and deletes the Machine. */
  drainTimeout?: number;
}

export interface Rollout {
  /** `idle` stands for the next upgrade, whenever that will be. */
  phase: 'idle' | 'running' | 'proposed';
  cluster: AssessedCluster;
  replacements: Replacement[];
  /** Whether the operator has yet to apply the addons. A single-stage addon is applied only if its version changes. */
  appliesAddons: 'yes' | 'maybe' | 'no';
}

const blueprintOf = ({ object, clusterClass }: AssessedCluster): Blueprint => ({
  topology: at(object, 'spec.topology'),
  clusterClass,
});

function replace(
  group: Group,
  machines: Machine[],
  isCertain: boolean,
  to?: Blueprint,
  from?: Blueprint,
): Replacement[] {
  return machines.map((machine) => ({
    machine,
    group,
    isCertain,
    drainTimeout: drainTimeoutOf(machine, group, to, from),
  }));
}

/** The rollout that is under way, or else the one that the next upgrade would bring. */
export function currentRollout(cluster: AssessedCluster): Rollout {
  if (!isChanging(cluster) || !hasMachinesToRoll(cluster)) {
    const managed = cluster.groups.filter((group) => group.managed || !cluster.className);
    const all = managed.flatMap((group) => replace(group, group.machines, true));
    // With kinds unread, an upgrade that is past its addons can look idle.
    const appliesAddons = cluster.addon && !cluster.progress.gaps.length ? 'maybe' : 'no';
    return { phase: 'idle', cluster, replacements: all, appliesAddons };
  }
  const replacements = cluster.groups.flatMap((group) =>
    awaitsVersion(group)
      ? replace(group, group.machines, !group.deferredBy, blueprintOf(cluster))
      : replace(group, [...group.outdated], true),
  );
  const appliesAddons = cluster.progress.addonLeft ? (cluster.addon?.multiStage ? 'yes' : 'maybe') : 'no';
  return { phase: 'running', cluster, replacements, appliesAddons };
}

export function proposedRollout(proposal: Proposal): Rollout {
  const { cluster, className, changes } = proposal;
  const replacements = cluster.groups.flatMap((group) => {
    const rolls = changes.groups.find(({ name }) => name === group.name)?.rolls ?? 'no';
    if (!group.managed || rolls === 'no') return [];
    return replace(group, group.machines, rolls === 'yes', proposal, blueprintOf(cluster));
  });
  const runsStages = cluster.addon?.multiStage === true && changesVersion(proposal);
  const appliesAddons = runsStages ? 'yes' : className === cluster.className ? 'no' : 'maybe';
  return { phase: 'proposed', cluster, replacements, appliesAddons };
}

/** A Pod that a drain will not skip. */
export interface DrainedPod {
  pod: KubeObject;
  replacement: Replacement;
  behavior: Exclude<DrainBehavior, 'skip'>;
  /** The MachineDrainRule that decided. */
  rule?: KubeObject;
}

export function drainedPods({ cluster, replacements }: Rollout, inside: Snapshot, model: Model): DrainedPod[] {
  const rules = drainRulesOf(cluster, model.snapshot);
  const podsByNode = groupBy(inside.all(KINDS.Pod), nodeNameOf);
  const canWait = !isBelow(model.provider('core')?.version, '1.9.5');
  return replacements.flatMap((replacement) => {
    const { machine } = replacement;
    const nodeName = nodeNameOfMachine(machine);
    const isPastDrain = machine.stage === 'deleting' && !isDraining(machine) && !awaitsDrain(machine);
    if (!nodeName || isPastDrain || EXCLUDE_FROM_DRAIN in machine.object.metadata.annotations) return [];
    const ownRules = rulesForMachine(rules, machine, cluster);
    return (podsByNode.get(nodeName) ?? []).flatMap((pod) => {
      const { behavior, rule } = drainDecision(pod, ownRules, inside);
      return behavior === 'skip' ? [] : [{ pod, replacement, rule, behavior: canWait ? behavior : 'evict' }];
    });
  });
}

function awaitsDrain({ object }: Machine): boolean {
  return ['', 'WaitingForPreDrainHook'].includes(deletionStep(object).step);
}
