import { KINDS } from '../../../inventory/kinds';
import { createdAt, deletedAt, keyOf, nameOf, namespaceOf, refOf } from '../../../inventory/object';
import { isDraining } from '../../../model/cluster/machine';
import { field } from '../../../model/evidence';
import { drainObstacles, type Obstacle } from '../../../model/workload/drain-obstacles';
import { isReplicated } from '../../../model/workload/pods';
import { drainedPods, type DrainedPod, type Replacement, type Rollout } from '../../../model/workload/rollout';
import { groupBy, present } from '../../../util/collections';
import { formatDuration } from '../../../util/time';
import type { Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { inWorkload, podNames, predictionTiming, rolloutChecks } from '../workload-check';
import { DRAIN_REASONS, drainAdvice } from './advice';

type Reason = keyof typeof DRAIN_REASONS;

/** Obstacles with the same key have one cause, and become one finding. */
function causeKey(obstacle: Obstacle): string {
  const { pod } = obstacle.drained;
  if (obstacle.type === 'budget') return keyOf(obstacle.budget.object);
  if (obstacle.type === 'several-budgets') return obstacle.budgets.map(({ object }) => keyOf(object)).join();
  return [obstacle.type, namespaceOf(pod), pod.metadata.ownerReferences[0]?.name ?? nameOf(pod)].join(' ');
}

/** Whether a Pod was created on a Node whose drain had already begun. */
function hasReturned({ pod, replacement: { machine } }: DrainedPod): boolean {
  return isDraining(machine) && (createdAt(pod) ?? 0) > (deletedAt(machine.object) ?? Infinity);
}

/** Leaves out what is normal in a cluster that is not about to be drained. */
function isWorthReporting(obstacle: Obstacle, { phase }: Rollout, { model, stuckAfter }: Context): boolean {
  const { pod } = obstacle.drained;
  if (obstacle.type === 'terminating') return model.now - (deletedAt(pod) ?? model.now) >= stuckAfter;
  if (obstacle.type === 'awaited') return phase !== 'idle' || isReplicated(pod);
  if (obstacle.type === 'returning') return obstacle.isPinned || phase === 'proposed' || hasReturned(obstacle.drained);
  return true;
}

const blocksWithoutEnd = ({ drained: { replacement } }: Obstacle) =>
  replacement.isCertain && replacement.drainTimeout === undefined;

function caveat({ group, isCertain, drainTimeout }: Replacement): string | undefined {
  if (drainTimeout !== undefined) {
    return `Otherwise the drain gives up after ${formatDuration(drainTimeout)}, and the Pod is stopped with its Node.`;
  }
  if (isCertain) return undefined;
  return group.deferredBy
    ? `This matters once the upgrade of ${group.name} is no longer deferred.`
    : 'This matters only if the upgrade replaces that Node.';
}

function unreadRules({ cluster }: Rollout, { model }: Context): string | undefined {
  const gap = model.snapshot.gap(KINDS.MachineDrainRule, cluster.namespace);
  if (!gap || gap.reason === 'not-installed') return undefined;
  return 'The MachineDrainRules could not be read. If one of them skips this Pod, it does not block the drain.';
}

function report(obstacles: [Obstacle, ...Obstacle[]], rollout: Rollout, context: Context): FindingDraft<Reason> {
  const worst = obstacles.find(blocksWithoutEnd) ?? obstacles[0];
  const { pod, replacement } = worst.drained;
  const pods = obstacles.map(({ drained }) => drained.pod);
  const { isPermanent, timing, object, help, evidence, ...advice } = drainAdvice(worst, podNames(pods), context);
  return {
    ...advice,
    ...predictionTiming(rollout, isPermanent && blocksWithoutEnd(worst), timing),
    object: refOf(object),
    help: present([help, caveat(replacement), unreadRules(rollout, context)]).join(' '),
    evidence: [...evidence, inWorkload(field(pod, 'spec.nodeName'))],
    inspect: context.commands.workload(rollout.cluster, [
      'describe',
      object.kind.toLowerCase(),
      nameOf(object),
      '-n',
      namespaceOf(object),
    ]),
    // Only what holds a drain right now is the same problem as `drain-blocked`.
    hasOwnCause: !obstacles.some(({ drained }) => isDraining(drained.replacement.machine)),
  };
}

export const drainWillBlock = defineFinding({
  code: 'drain-will-block',
  title: 'Something in the workload cluster will keep a Node from draining',
  cause:
    "An upgrade drains each old Node, and a drain has no time limit unless one is set. The check follows Cluster API's drain rules and the eviction API, for the Nodes that will be replaced. It is an error before and during an upgrade if the drain cannot finish, and a warning if it may, or if no upgrade is under way. It needs --workload.",
  help: 'Let the Pod move: add a replica, relax the PodDisruptionBudget, or remove what holds the Pod. To leave a Pod out of the drain, label it cluster.x-k8s.io/drain=skip; it is then stopped with its Node.',
  reasons: DRAIN_REASONS,
  // It is about a later step, so whatever stops the upgrade now comes first.
  steps: ['machines'],
  // The preflight check judges it again, for the Nodes that the proposed upgrade replaces.
  beforeUpgrade: 'irrelevant',
  checks: rolloutChecks<Reason>({
    requires: [KINDS.Pod, KINDS.DaemonSet],
    optional: [KINDS.PodDisruptionBudget, KINDS.Node, KINDS.Namespace, KINDS.Deployment, KINDS.StatefulSet],
    run(rollout, inside, context) {
      const obstacles = drainObstacles(drainedPods(rollout, inside, context.model), inside).filter((obstacle) =>
        isWorthReporting(obstacle, rollout, context),
      );
      return [...groupBy(obstacles, causeKey).values()].map((group) => report(group, rollout, context));
    },
  }),
});
