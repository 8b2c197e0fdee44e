// The words for each obstacle to a drain.
import type { Evidence } from '../../../contract/common';
import { at } from '../../../inventory/fields';
import { createdAt, deletedAt, keyOf, nameOf, namespaceOf, titleOf, type KubeObject } from '../../../inventory/object';
import { WORKLOAD_LABEL } from '../../../inventory/workload';
import { whenFalse } from '../../../model/conditions';
import { fact, field } from '../../../model/evidence';
import type { Budget, BudgetState } from '../../../model/workload/budgets';
import type { Obstacle } from '../../../model/workload/drain-obstacles';
import { isFinished, isReplicated, ownerKindOf } from '../../../model/workload/pods';
import { listOf, plural } from '../../../util/words';
import type { Context } from '../../check';
import { faultTiming, waitTiming, type Timing } from '../../kit/timing';
import { inWorkload } from '../workload-check';

export const DRAIN_REASONS = {
  'budget-never-allows':
    'A PodDisruptionBudget cannot allow an eviction even when all its Pods are healthy, or cannot count its Pods.',
  'budget-exhausted': 'A PodDisruptionBudget allows no eviction now, because some of its Pods are not healthy.',
  'several-budgets': 'More than one PodDisruptionBudget selects a Pod. The API server refuses to evict such a Pod.',
  'pod-awaited': 'A label or a MachineDrainRule makes the drain wait until a Pod is gone, instead of evicting it.',
  'pod-terminating': 'A Pod is still terminating long after its grace period. The drain waits for it.',
  'pod-returns': 'The replacement of an evicted Pod can land on the cordoned Node again.',
};

export interface DrainAdvice {
  reason: keyof typeof DRAIN_REASONS;
  object: KubeObject;
  summary: string;
  help: string;
  evidence: Evidence[];
  /** Whether it ends only when someone changes something. */
  isPermanent: boolean;
  timing: Timing;
}

type Of<Type extends Obstacle['type']> = Extract<Obstacle, { type: Type }>;

/** The obstacle has no age, or none that matters. */
const AT_ONCE: Timing = { severity: 'error' };

const limitField = ({ object }: Budget) =>
  at(object, 'spec.maxUnavailable') === undefined ? 'spec.minAvailable' : 'spec.maxUnavailable';

function budgetEvidence(budget: Budget): Evidence[] {
  const { object, allowed, healthy, required } = budget;
  const status = `${plural(allowed, 'disruption')} allowed, ${healthy} healthy, ${required} required`;
  return [field(object, limitField(budget)), fact(object, 'status', status)].map(inWorkload);
}

function budgetWords(budget: Budget, state: BudgetState): { cause: string; help: string } {
  const { object, healthy } = budget;
  switch (state) {
    case 'too-strict':
      return {
        cause: 'it allows no disruption even when all its Pods are healthy',
        help:
          typeof at(object, 'spec.minAvailable') === 'number'
            ? 'Run more replicas than minAvailable, or replace it with maxUnavailable: 1.'
            : 'Change the budget so that one Pod may be unavailable: maxUnavailable: 1.',
      };
    case 'cannot-count':
      if (at(object, limitField(budget)) === undefined) {
        return { cause: 'it sets neither minAvailable nor maxUnavailable', help: 'Set maxUnavailable: 1.' };
      }
      return {
        cause: 'it cannot tell how many Pods there should be',
        help: 'maxUnavailable and percentages need Pods whose owner has a replica count. Use a whole number in minAvailable that is lower than the number of Pods.',
      };
    case 'not-observed':
      return {
        cause: 'its status is not current',
        help: "If this lasts, check the workload cluster's kube-controller-manager, which updates the status.",
      };
    case 'pods-unhealthy':
      return {
        cause: `it allows no disruption while it has ${plural(healthy, 'healthy Pod')}`,
        help: 'The drain waits until more of its Pods are ready. Fix those that are not. With unhealthyPodEvictionPolicy: AlwaysAllow, Pods that are not ready can be evicted.',
      };
  }
}

/** Database and storage operators guard a Pod with a strict budget, and move it themselves when its Node is cordoned. */
function isRunByOperator({ object }: Budget, pod: KubeObject): boolean {
  const hasOtherOwner = ownerKindOf(pod) !== undefined && !isReplicated(pod);
  return object.metadata.ownerReferences.length > 0 || hasOtherOwner;
}

function forBudget({ budget, state, drained }: Of<'budget'>, pods: string, context: Context): DrainAdvice {
  const { cause, help } = budgetWords(budget, state);
  const neverAllows = state === 'too-strict' || state === 'cannot-count';
  const mayBeMoved = state === 'too-strict' && isRunByOperator(budget, drained.pod);
  const since = whenFalse(budget.object, 'DisruptionAllowed')?.since ?? createdAt(budget.object);
  return {
    reason: neverAllows ? 'budget-never-allows' : 'budget-exhausted',
    object: budget.object,
    summary: `PodDisruptionBudget ${keyOf(budget.object)} blocks the eviction of ${pods}: ${cause}`,
    help: mayBeMoved
      ? `A controller owns the budget or the Pod, and may release the Pod when its Node is cordoned. If it does not: ${help}`
      : help,
    evidence: budgetEvidence(budget),
    isPermanent: neverAllows && !mayBeMoved,
    // Every eviction exhausts a budget until the replacement is ready.
    timing: neverAllows ? faultTiming(context, since) : waitTiming(context, since),
  };
}

function forSeveralBudgets({ budgets, drained: { pod } }: Of<'several-budgets'>, pods: string): DrainAdvice {
  const names = listOf(budgets.map(({ object }) => nameOf(object)));
  return {
    reason: 'several-budgets',
    object: budgets[0]?.object ?? pod,
    summary: `PodDisruptionBudgets ${names} in namespace ${namespaceOf(pod)} overlap on ${pods}, and the API server evicts no Pod that has more than one`,
    help: 'Delete all but one of the budgets, or narrow their selectors so that they do not overlap. Then change any annotation on the remaining one, so that Kubernetes counts its Pods again.',
    evidence: budgets.map(({ object }) => inWorkload(field(object, 'spec.selector'))),
    isPermanent: true,
    timing: AT_ONCE,
  };
}

function forAwaited({ drained: { pod, rule } }: Of<'awaited'>, pods: string, context: Context): DrainAdvice {
  const source = rule ? titleOf(rule) : `the label ${WORKLOAD_LABEL.drain}`;
  const isPermanent = isReplicated(pod) && !isFinished(pod);
  const outlook = isPermanent
    ? 'Such a Pod runs until it is deleted.'
    : 'The drain waits until the Pod is deleted, even after it has finished.';
  return {
    reason: 'pod-awaited',
    object: pod,
    summary: `${source} makes the drain wait for ${pods} in namespace ${namespaceOf(pod)}`,
    help: `${outlook} Delete it when its work is done, or change ${source}.`,
    evidence: [
      rule
        ? field(rule, 'spec.drain.behavior')
        : inWorkload(fact(pod, `metadata.labels[${WORKLOAD_LABEL.drain}]`, 'wait-completed')),
      inWorkload(field(pod, 'status.phase')),
    ],
    isPermanent,
    timing: isPermanent ? AT_ONCE : waitTiming(context, createdAt(pod)),
  };
}

function forTerminating({ drained: { pod } }: Of<'terminating'>, pods: string, context: Context): DrainAdvice {
  const { finalizers } = pod.metadata;
  return {
    reason: 'pod-terminating',
    object: pod,
    summary: `the drain waits for ${pods} in namespace ${namespaceOf(pod)}, still terminating after the grace period`,
    help: finalizers.length
      ? `Find out why the controller that owns the finalizer ${listOf(finalizers)} does not remove it.`
      : "Check the Pod's events and the kubelet's log on its Node. A volume that cannot be unmounted is a common cause.",
    evidence: [inWorkload(field(pod, 'metadata.deletionTimestamp'))],
    isPermanent: false,
    timing: waitTiming(context, deletedAt(pod)),
  };
}

function forReturning({ object, field: path, isPinned, drained: { pod } }: Of<'returning'>, pods: string): DrainAdvice {
  const outcome = isPinned ? 'is bound to that Node' : 'tolerates the cordon, and may be scheduled there again';
  return {
    reason: 'pod-returns',
    object,
    summary: `the drain may never find its Node empty: the replacement for ${pods} in namespace ${namespaceOf(pod)} ${outcome}`,
    help: isPinned
      ? 'Remove the Node name from the Pod template, or give the Pods the label cluster.x-k8s.io/drain=skip.'
      : 'If the drain keeps evicting it, remove the toleration for node.kubernetes.io/unschedulable, or add a MachineDrainRule with behavior Skip for it.',
    evidence: [inWorkload(field(object, path))],
    isPermanent: isPinned,
    timing: AT_ONCE,
  };
}

/** `pods` names all the Pods that share this obstacle. */
export function drainAdvice(obstacle: Obstacle, pods: string, context: Context): DrainAdvice {
  switch (obstacle.type) {
    case 'budget':
      return forBudget(obstacle, pods, context);
    case 'several-budgets':
      return forSeveralBudgets(obstacle, pods);
    case 'awaited':
      return forAwaited(obstacle, pods, context);
    case 'terminating':
      return forTerminating(obstacle, pods, context);
    case 'returning':
      return forReturning(obstacle, pods);
  }
}
