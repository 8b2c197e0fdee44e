// What the eviction API answers for a Pod, given the PodDisruptionBudgets of its namespace.
import { at, numberAt, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import { readSelector, selects, type Requirement } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import { groupBy } from '../../util/collections';
import { condition } from '../conditions';
import { isFinished, isPodOf, isReady, nodeNameOf } from './pods';

export interface Budget {
  object: KubeObject;
  /** Absent if the budget has no selector, and so selects nothing. An empty one selects its whole namespace. */
  selector?: Requirement[];
  allowed: number;
  healthy: number;
  required: number;
  expected: number;
  /** Whether its status describes its present spec. Until it does, the API server refuses evictions. */
  isObserved: boolean;
}

function readBudget(object: KubeObject): Budget {
  const count = (field: string) => numberAt(object, `status.${field}`) ?? 0;
  const selector = at(object, 'spec.selector');
  return {
    object,
    selector: selector === undefined ? undefined : readSelector(selector),
    allowed: count('disruptionsAllowed'),
    healthy: count('currentHealthy'),
    required: count('desiredHealthy'),
    expected: count('expectedPods'),
    isObserved: count('observedGeneration') >= (object.metadata.generation ?? 0),
  };
}

const covers = ({ object, selector }: Budget, pod: KubeObject): boolean =>
  selector !== undefined && namespaceOf(object) === namespaceOf(pod) && selects(selector, pod.metadata.labels);

/** Returns a function that finds the budgets that select a Pod. */
export function budgetIndex(inside: Snapshot): (pod: KubeObject) => Budget[] {
  const byNamespace = groupBy(inside.all(KINDS.PodDisruptionBudget).map(readBudget), ({ object }) =>
    namespaceOf(object),
  );
  return (pod) => byNamespace.get(namespaceOf(pod))?.filter((budget) => covers(budget, pod)) ?? [];
}

export const allowsDisruption = ({ isObserved, allowed }: Budget): boolean => isObserved && allowed > 0;

function exemptsUnreadyPods({ object, healthy, required }: Budget): boolean {
  return text(object, 'spec.unhealthyPodEvictionPolicy') === 'AlwaysAllow' || (required > 0 && healthy >= required);
}

/** The budgets because of which an eviction is refused now. More than one is refused whatever they allow. */
export function refusingBudgets(pod: KubeObject, budgets: Budget[]): Budget[] {
  if (isDeleting(pod) || isFinished(pod) || text(pod, 'status.phase') === 'Pending') return [];
  if (budgets.length > 1) return budgets;
  return budgets.filter((budget) => !allowsDisruption(budget) && (isReady(pod) || !exemptsUnreadyPods(budget)));
}

/** The Pods that a Deployment or StatefulSet has yet to create. */
export function missingReplicas(workload: KubeObject): number {
  return Math.max((numberAt(workload, 'spec.replicas') ?? 0) - (numberAt(workload, 'status.replicas') ?? 0), 0);
}

/** How many healthy Pods the budget would count at best. */
function capacityOf(budget: Budget, inside: Snapshot): number {
  if (typeof at(budget.object, 'spec.minAvailable') !== 'number') return budget.expected;
  // With a plain minAvailable, expectedPods includes finished Pods, and lacks those that are yet to be created.
  const pods = inside.all(KINDS.Pod).filter((pod) => covers(budget, pod));
  const owners = [...inside.all(KINDS.StatefulSet), ...inside.all(KINDS.Deployment)].filter((workload) =>
    pods.some((pod) => isPodOf(workload, pod)),
  );
  const existing = pods.filter((pod) => !isFinished(pod)).length;
  return owners.reduce((sum, owner) => sum + missingReplicas(owner), existing);
}

export type BudgetState =
  /** It would allow no eviction even if all its Pods were healthy. */
  | 'too-strict'
  /** It needs the replica count of the Pods' owner, and there is none. */
  | 'cannot-count'
  | 'not-observed'
  | 'pods-unhealthy';

/** Why a budget allows no disruption. */
export function budgetState(budget: Budget, inside: Snapshot): BudgetState {
  if (condition(budget.object, 'DisruptionAllowed')?.reason === 'SyncFailed') return 'cannot-count';
  if (!budget.isObserved) return 'not-observed';
  const capacity = capacityOf(budget, inside);
  if (capacity === 0) return 'cannot-count';
  return budget.required >= capacity ? 'too-strict' : 'pods-unhealthy';
}

/** Whether a budget still refuses to evict a Pod from this Node. Undefined if that could not be read. */
export function budgetStillBlocks(inside: Snapshot, nodeName: string, budgetName: string): boolean | undefined {
  if (!inside.knows(KINDS.Pod) || !inside.knows(KINDS.PodDisruptionBudget)) return undefined;
  const budgetsOf = budgetIndex(inside);
  return inside
    .all(KINDS.Pod)
    .filter((pod) => nodeNameOf(pod) === nodeName)
    .some((pod) => refusingBudgets(pod, budgetsOf(pod)).some(({ object }) => nameOf(object) === budgetName));
}
