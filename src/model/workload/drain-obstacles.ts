// What will keep a drain from finishing.
import { isDeleting } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { budgetIndex, budgetState, refusingBudgets, type Budget, type BudgetState } from './budgets';
import { returnPredictor, type Return } from './returning-pods';
import type { DrainedPod } from './rollout';

export type Obstacle = { drained: DrainedPod } & (
  | { type: 'budget'; budget: Budget; state: BudgetState }
  | { type: 'several-budgets'; budgets: Budget[] }
  | { type: 'awaited' }
  | { type: 'terminating' }
  | ({ type: 'returning' } & Return)
);

export function drainObstacles(pods: DrainedPod[], inside: Snapshot): Obstacle[] {
  const budgetsOf = budgetIndex(inside);
  const comesBack = returnPredictor(inside);
  const states = new Map<Budget, BudgetState>();
  const stateOf = (budget: Budget) => {
    const state = states.get(budget) ?? budgetState(budget, inside);
    states.set(budget, state);
    return state;
  };

  const obstacleFor = (drained: DrainedPod): Obstacle | undefined => {
    const { pod, behavior } = drained;
    if (isDeleting(pod)) return { drained, type: 'terminating' };
    if (behavior === 'wait') return { drained, type: 'awaited' };
    const budgets = refusingBudgets(pod, budgetsOf(pod));
    const [budget] = budgets;
    if (budgets.length > 1) return { drained, type: 'several-budgets', budgets };
    const returning = comesBack(pod);
    // A budget that is only short of healthy Pods may recover. A Pod that is pinned comes back in any case.
    if (budget && !returning?.isPinned) return { drained, type: 'budget', budget, state: stateOf(budget) };
    return returning && { drained, type: 'returning', ...returning };
  };
  return present(pods.map(obstacleFor));
}
