import { refOf } from '../../inventory/object';
import { pendingRetrigger } from '../../model/cluster/addon';
import { conditions, field } from '../../model/evidence';
import { latest } from '../../util/time';
import { logsOf } from '../kit/logs';
import { faultTiming } from '../kit/timing';
import { lastChangeOf, retriggerCommand, type DescribeAddon } from './addon-check';

export const RETRIGGER_REASON = {
  'retrigger-unanswered': 'A retrigger has been written to the ClusterAddon, and the operator has not acted on it.',
};
export type RetriggerReason = keyof typeof RETRIGGER_REASON;

/** It is told from the ClusterAddon alone, so it shows on a machine that lacks the repair's journal too. */
export const describeUnansweredRetrigger: DescribeAddon<RetriggerReason> = ({ addon, cluster }, context) => ({
  // Right after an edit of the Cluster, the hook's own request looks like a retrigger from an earlier upgrade.
  ...(addon.multiStage && !cluster.topology.current
    ? { severity: 'info' }
    : faultTiming(context, latest([pendingRetrigger(addon)?.since, lastChangeOf(addon, cluster)]), cluster)),
  reason: 'retrigger-unanswered',
  object: refOf(addon.object),
  summary: 'the operator has not acted on the retrigger',
  help: 'Check that the operator is running and that the ClusterAddon is not paused, and read its log.',
  evidence: [field(addon.object, addon.multiStage ? 'spec.hook' : 'spec.version'), ...conditions(addon.applied)],
  inspect: logsOf('cso', context),
  repair: retriggerCommand(cluster, context),
  provider: 'cso',
});
