// What Cluster API's drain does with a Pod. The order of the tests is Cluster API's: the first that applies wins.
import { at, list, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, namespaceOf, type KubeObject } from '../../inventory/object';
import { readSelector, selects } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import { WORKLOAD_ANNOTATION, WORKLOAD_LABEL } from '../../inventory/workload';
import type { Cluster } from '../cluster/cluster';
import type { Machine } from '../cluster/machine';
import { daemonSetOf, isFinished, isOnUnreachableNode, namespaceLabels } from './pods';

export type DrainBehavior = 'evict' | 'skip' | 'wait';

/** A MachineDrainRule. */
export interface DrainRule {
  object: KubeObject;
  behavior: DrainBehavior;
}

const BEHAVIORS = new Map<string | undefined, DrainBehavior>([
  ['skip', 'skip'],
  ['wait-completed', 'wait'],
  ['waitcompleted', 'wait'],
]);

const behaviorNamed = (name: string | undefined) => BEHAVIORS.get(name?.toLowerCase());

/** The rules in a Cluster's namespace, in the alphabetical order in which they apply. */
export function drainRulesOf({ namespace }: Cluster, management: Snapshot): DrainRule[] {
  return management
    .all(KINDS.MachineDrainRule)
    .filter((object) => namespaceOf(object) === namespace)
    .map((object) => ({ object, behavior: behaviorNamed(text(object, 'spec.drain.behavior')) ?? 'evict' }));
}

/** A list without entries matches everything. Otherwise all selectors of one entry must match. */
function matchesEntry({ object }: DrainRule, path: string, labelsBySelector: Record<string, Record<string, string>>) {
  const entries = list(object, path);
  const matches = (entry: unknown) =>
    Object.entries(labelsBySelector).every(([field, labels]) => selects(readSelector(at(entry, field)), labels));
  return entries.length === 0 || entries.some(matches);
}

export function rulesForMachine(rules: DrainRule[], machine: Machine, cluster: Cluster): DrainRule[] {
  const labels = { selector: machine.object.metadata.labels, clusterSelector: cluster.object.metadata.labels };
  return rules.filter((rule) => matchesEntry(rule, 'spec.machines', labels));
}

function appliesToPod(rule: DrainRule, pod: KubeObject, inside: Snapshot): boolean {
  const labels = { selector: pod.metadata.labels, namespaceSelector: namespaceLabels(namespaceOf(pod), inside) };
  return matchesEntry(rule, 'spec.pods', labels);
}

const labelledBehavior = (pod: KubeObject) => behaviorNamed(pod.metadata.labels[WORKLOAD_LABEL.drain]);

/** Whether the drain of some Machine may wait for this Pod instead of evicting it. */
export function mayBeAwaited(pod: KubeObject, rules: DrainRule[], inside: Snapshot): boolean {
  return (
    labelledBehavior(pod) === 'wait' ||
    rules.some((rule) => rule.behavior === 'wait' && appliesToPod(rule, pod, inside))
  );
}

function isAlwaysSkipped(pod: KubeObject, inside: Snapshot): boolean {
  return (
    (isDeleting(pod) && isOnUnreachableNode(pod, inside)) ||
    (daemonSetOf(pod, inside) !== undefined && !isFinished(pod)) ||
    WORKLOAD_ANNOTATION.mirrorPod in pod.metadata.annotations
  );
}

/** `rules` are those of the Pod's Machine. The result has the rule, if one decided. */
export function drainDecision(
  pod: KubeObject,
  rules: DrainRule[],
  inside: Snapshot,
): { behavior: DrainBehavior; rule?: KubeObject } {
  if (isAlwaysSkipped(pod, inside)) return { behavior: 'skip' };
  const labelled = labelledBehavior(pod);
  if (labelled) return { behavior: labelled };
  const rule = rules.find((candidate) => appliesToPod(candidate, pod, inside));
  return { behavior: rule?.behavior ?? 'evict', rule: rule?.object };
}
