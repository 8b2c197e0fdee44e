import { time } from '../../inventory/fields';
import { deletedAt } from '../../inventory/object';
import { deletionStep, type Machine } from '../../model/cluster/machine';
import type { Condition } from '../../model/conditions';
import { listOf } from '../../util/words';
import type { Context } from '../check';
import { defineFinding } from '../finding';
import { conditions } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { captures, deadline } from './machine/deletion';
import { machineCheck } from './machine/machine-check';
import type { Trouble } from './machine/trouble';

function drainTrouble({ object }: Machine, shown: Condition | undefined, context: Context): Trouble {
  const message = shown?.message ?? '';
  const pods = captures(message, /\* Pods? ([^:]+):/g);
  const budgets = captures(message, /The disruption budget (\S+) /g);
  const since = time(object, 'status.deletion.nodeDrainStartTime') ?? shown?.since ?? deletedAt(object);
  const keeper = budgets.length ? `disruption budget ${listOf(budgets)}` : 'a disruption budget';
  const byBudget = message.includes('disruption budget');
  return {
    state: ['cannot be drained', 'cannot be drained'],
    cause: !pods.length
      ? undefined
      : byBudget
        ? `${keeper} keeps Pod ${listOf(pods)}`
        : `Pod ${listOf(pods)} does not leave`,
    since,
    endsAt: deadline(object, 'nodeDrainTimeout', since),
    hasOwnCause: pods.length > 0,
    help: byBudget
      ? 'In the workload cluster, scale the workload up or relax the budget, so that the Pod may move. Skipping the drain can lose data.'
      : 'Find out in the workload cluster why the Pods do not end. Skipping the drain can lose data.',
    evidence: conditions(shown),
    inspect: pods.length ? undefined : logsOf('core', context),
  };
}

export const drainBlocked = defineFinding({
  code: 'drain-blocked',
  title: 'A Node cannot be drained',
  cause:
    'A Machine is being deleted and Pods do not leave its Node, most often because a disruption budget forbids it. A drain has no time limit unless one is set. From Cluster API 1.9 on, the finding names the Pods and the budget.',
  help: 'Let the Pod move: scale its workload up, or relax the budget. Skipping the drain can lose data, and the plugin never does it.',
  reasons: {},
  rank: 280,
  explains: [],
  symptomOfOutage: ['core'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: {
    cluster: machineCheck('draining', (machine, _, context) =>
      drainTrouble(machine, deletionStep(machine.object).shown, context),
    ),
  },
  repair: null,
});
