import { refOf } from '../../inventory/object';
import { APPLIED } from '../../model/cluster/addon';
import { fact } from '../../model/evidence';
import { defineFinding } from '../finding';
import { blockingHook } from '../kit/evidence';
import { deadlockTiming, everyAddon, retriggerCommand, type DescribeAddon } from './addon-check';
import { describeUnansweredRetrigger, RETRIGGER_REASON, type RetriggerReason } from './unanswered-retrigger';

const describe: DescribeAddon = ({ addon, cluster, className }, context) => ({
  ...deadlockTiming(addon, cluster, context),
  object: refOf(addon.object),
  summary: 'the hook waits for a condition that the operator will never set',
  help: `The operator sees nothing to apply. A retrigger makes it run the addon step again and set ${APPLIED}.`,
  evidence: [
    ...blockingHook(cluster),
    fact(
      addon.object,
      `status.conditions[${APPLIED}]`,
      `missing, though the addon is ready and already on ${className}`,
    ),
  ],
  repair: retriggerCommand(cluster, context),
});

const check = everyAddon<RetriggerReason>((subject, context) => {
  const { fault, addon } = subject;
  if (fault === 'retrigger-unanswered' && !addon.multiStage) return describeUnansweredRetrigger(subject, context);
  return fault === 'applied-condition-lost' ? describe(subject, context) : undefined;
});

export const addonAppliedConditionLost = defineFinding({
  code: 'addon-applied-condition-lost',
  title: 'The hook waits for a condition that the operator will never set',
  cause:
    "The BeforeClusterUpgrade hook deletes the ClusterAddon's HelmChartApplied condition, and blocks until it is back. A single-stage addon sets that condition only when it applies its chart, which it does only when both the stack and the addon version differ from its spec. If the new release keeps the addon version, or the controller was faster than the hook, the addon reports ready and the hook never stops blocking.",
  help: 'Run `kubectl cso retrigger-addon CLUSTER`. It sets spec.clusterStack to the running release and spec.version to another value, in one patch. Changing only one of them has no effect. Objects that the addon lists as synced keep their old content unless you add --reapply.',
  reasons: RETRIGGER_REASON,
  steps: ['hook', 'addons'],
  checks: { cluster: check },
  repair: 'retrigger-addon',
});
