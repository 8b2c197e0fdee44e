import type { Evidence } from '../../../contract/common';
import { time } from '../../../inventory/fields';
import { deletedAt, splitKey } from '../../../inventory/object';
import { deletionLink, machineController } from '../../../model/cluster/chain';
import { worstDrainItem, type DrainItem } from '../../../model/cluster/drain-message';
import { deletionStep, isNodeUnreachable, type Machine } from '../../../model/cluster/machine';
import { conditions } from '../../../model/evidence';
import { errorTail } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { budgetStillBlocks } from '../../../model/workload/budgets';
import { insideOf } from '../../../model/workload/workload';
import { present } from '../../../util/collections';
import { SECOND } from '../../../util/time';
import { listOf } from '../../../util/words';
import type { Context } from '../../check';
import { defineFinding } from '../../finding';
import { adviceOnApiError } from '../../kit/api-error-advice';
import { explainError, lastError, whereToLook } from '../../kit/controller-error';
import { searchLog } from '../../kit/logs';
import { withOrphans } from '../../kit/orphans';
import { isOverdue, type Symptom } from '../../kit/symptom';
import { machineCheck } from './machine-check';
import { timeoutEnd } from './timeout';

const reasons = {
  'disruption-budget': 'A PodDisruptionBudget allows no eviction.',
  'node-unreachable': 'The Node is dead, and the drain still waits for Pods on it.',
  'several-budgets': 'A Pod matches more than one PodDisruptionBudget, so the API server refuses its eviction.',
  'eviction-refused': 'The eviction fails for another reason, such as an admission webhook.',
  'pods-terminating': 'Evicted Pods do not end, because of a finalizer, a long grace period or a volume.',
  'waiting-for-completion': 'A label or MachineDrainRule makes the drain wait until a Pod has completed.',
  'drain-error': "The drain itself fails, as on an invalid MachineDrainRule. The error is in Cluster API's log.",
};
type Reason = keyof typeof reasons;
type Obstacle = Omit<Symptom<Reason>, 'evidence'> & {
  evidence?: Evidence[];
};

/** Cluster API retries an eviction every 20 seconds, and then updates the condition. */
const DRAIN_RETRY = 30 * SECOND;
const RESOLVED =
  'In the workload cluster, that budget no longer blocks. Cluster API retries the eviction within 20 seconds.';
const DATA_LOSS = 'Skipping the drain can lose data.';

function describeItem({ kind, pods, why, budgets }: DrainItem, cluster: AssessedCluster, context: Context): Obstacle {
  const { commands } = context;
  const named = `${pods.length === 1 ? 'Pod' : 'Pods'} ${listOf(pods)}`;
  const { namespace, name } = splitKey(pods[0] ?? '');
  const listBudgets = commands.workload(cluster, ['get', 'poddisruptionbudgets', '-n', namespace]);
  const describePod = commands.workload(cluster, ['describe', 'pod', name, '-n', namespace]);
  switch (kind) {
    case 'disruption-budget': {
      const budget = budgets.length ? `PodDisruptionBudget ${listOf(budgets)}` : 'a PodDisruptionBudget';
      return {
        cause: `${budget} blocks the eviction of ${named}`,
        waitsFor: `it waits for ${budget}`,
        key: budgets.join(),
        help: `In the workload cluster, scale the application up, fix its unhealthy Pods or relax the budget. The drain then continues by itself. ${DATA_LOSS}`,
        inspect: listBudgets,
      };
    }
    case 'several-budgets':
      return {
        cause: `more than one PodDisruptionBudget matches ${named}`,
        help: 'The API server refuses such an eviction, whatever the budgets allow. Delete one of the budgets, or narrow its selector.',
        inspect: listBudgets,
      };
    case 'eviction-refused': {
      const error = why.replace(/^failed to evict Pod, |\n.*/gs, '');
      const refusal = adviceOnApiError(error, cluster, context, 'workload');
      return {
        cause: `the eviction of ${named} fails: ${errorTail(error, 160)}`,
        help: `${refusal?.help ?? "The workload cluster's API refuses the eviction. Look for an admission webhook or policy on pods/eviction."} ${DATA_LOSS}`,
        inspect:
          refusal?.inspect ??
          commands.workload(cluster, ['get', 'validatingwebhookconfigurations,validatingadmissionpolicies']),
      };
    }
    case 'waiting-for-completion':
      return {
        cause: `it waits for ${named} to complete`,
        waitsFor: `it waits for ${named} to complete`,
        help: 'The label cluster.x-k8s.io/drain=wait-completed or a MachineDrainRule asks for this. The wait ends only when the Pod object is gone, so delete a Pod that has finished.',
        inspect: describePod,
      };
    case 'pods-terminating':
      return {
        cause: `${named} ${pods.length === 1 ? 'is' : 'are'} still terminating`,
        help: `Look for a finalizer, a long terminationGracePeriodSeconds, or a volume that does not unmount. ${DATA_LOSS}`,
        inspect: describePod,
      };
  }
}

/** Cluster API 1.8 names no Pods, and no version puts an error of the drain itself into the condition. */
function fromLog(machine: Machine, since: number | undefined, cluster: AssessedCluster, context: Context): Obstacle {
  const owner = machineController(machine);
  const signatures = { 'disruption-budget': /disruption budget/ };
  const { match, evidence } = searchLog(context, { provider: 'core', about: owner.objects, since, signatures });
  const error = match ? undefined : lastError(owner, since, cluster, context);
  if (error) return { ...explainError(error, owner, cluster, context), reason: 'drain-error' };
  return {
    ...whereToLook(owner, context),
    reason: match?.signature,
    cause: match && errorTail(match.text, 160),
    isUnusual: isOverdue(since, context),
    help: `The Machine names no Pod, but Cluster API's log shows what the drain waits for. ${DATA_LOSS}`,
    evidence,
  };
}

function onDeadNode(obstacle: Obstacle, machine: Machine, cluster: AssessedCluster, { commands }: Context) {
  const skipDrain = [
    'annotate',
    'machines.cluster.x-k8s.io',
    machine.name,
    'machine.cluster.x-k8s.io/exclude-node-draining=',
  ];
  return {
    reason: 'node-unreachable' as const,
    cause: present(['its Node is unreachable', obstacle.cause]).join(', and '),
    help: 'Pods on a dead Node still count for their budgets, and do not end by themselves. Bring the Node back, or set unhealthyPodEvictionPolicy: AlwaysAllow on the budget. Skip the drain only when you are sure that the server is off: otherwise a Pod may run twice and corrupt its data.',
    manual: [commands.kubectl(skipDrain, cluster.namespace)],
  };
}

/** The condition keeps the message of the last attempt, while the workload cluster shows the present. */
function isResolved({ budgets }: DrainItem, { nodeName }: Machine, cluster: AssessedCluster): boolean {
  const inside = insideOf(cluster);
  if (!inside || !nodeName || !budgets.length) return false;
  return budgets.every((budget) => budgetStillBlocks(inside, nodeName, budget) === false);
}

function describe(machine: Machine, cluster: AssessedCluster, context: Context): Symptom<Reason> {
  const { object } = machine;
  const { shown } = deletionStep(object);
  const since = time(object, 'status.deletion.nodeDrainStartTime') ?? shown?.since ?? deletedAt(object);
  const item = shown && worstDrainItem(shown.message);
  const obstacle = item
    ? { reason: item.kind, key: item.kind, ...describeItem(item, cluster, context) }
    : fromLog(machine, since, cluster, context);
  return {
    ...obstacle,
    ...(isNodeUnreachable(machine) && onDeadNode(obstacle, machine, cluster, context)),
    ...(item && isResolved(item, machine, cluster) && { help: RESOLVED, manual: undefined }),
    since,
    endsAt: timeoutEnd(object, 'nodeDrainTimeout', since),
    // A webhook that is down, which has a finding of its own, fails evictions and keeps Pods terminating.
    hasOwnCause: item !== undefined && item.kind !== 'pods-terminating' && !item.why.includes('failed calling webhook'),
    retryWithin: DRAIN_RETRY,
    evidence: [...conditions(shown), ...(obstacle.evidence ?? [])],
  };
}

const check = machineCheck({
  selects: (machine, cluster) => machine.stage === 'deleting' && deletionLink(machine, cluster).name === 'drain',
  normal: ['is draining', 'are draining'],
  problem: ['cannot be drained', 'cannot be drained'],
  describe,
});

export const drainBlocked = defineFinding({
  code: 'drain-blocked',
  title: 'A Node cannot be drained',
  cause:
    'A Machine is being deleted, and Pods do not leave its Node, most often because a PodDisruptionBudget allows no eviction. A drain has no time limit unless one is set. From Cluster API 1.9 on, the finding names the Pods and the budget.',
  help: 'Let the Pod move: scale its application up, or relax the budget. Skipping the drain can lose data, and the plugin never does it.',
  reasons,
  explains: ['drain-will-block'],
  symptomOfOutage: ['core'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: withOrphans(check),
});
