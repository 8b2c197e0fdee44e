import { refOf } from '../../inventory/object';
import { APPLIED, type Addon } from '../../model/cluster/addon';
import { conditions, fact, field } from '../../model/evidence';
import { defineFinding } from '../finding';
import { blockingHook } from '../kit/evidence';
import { deadlockTiming, everyAddon, retriggerCommand, type DescribeAddon } from './addon-check';
import { describeUnansweredRetrigger, RETRIGGER_REASON, type RetriggerReason } from './unanswered-retrigger';

const appliedEvidence = (addon: Addon) =>
  addon.applied ? conditions(addon.applied) : [fact(addon.object, `status.conditions[${APPLIED}]`, 'missing')];

const describe: DescribeAddon = ({ addon, cluster }, context) => ({
  ...deadlockTiming(addon, cluster, context),
  object: refOf(addon.object),
  summary: 'the hook waits for addon stages that were never started',
  help: 'The hook failed to set spec.hook, and does not try again. A retrigger sets it.',
  evidence: [...blockingHook(cluster), field(addon.object, 'spec.hook'), ...appliedEvidence(addon)],
  repair: retriggerCommand(cluster, context),
});

const check = everyAddon<RetriggerReason>((subject, context) => {
  const { fault, addon } = subject;
  if (fault === 'retrigger-unanswered' && addon.multiStage) return describeUnansweredRetrigger(subject, context);
  return fault === 'hook-lost' ? describe(subject, context) : undefined;
});

export const addonHookLost = defineFinding({
  code: 'addon-hook-lost',
  title: "The hook's request never reached the addon",
  cause:
    'On its first call the hook sets spec.hook on the ClusterAddon, which starts the stages of a multi-stage addon. It remembers that call even if the write failed, and does not try again. The addon has no hook set and no HelmChartApplied, and the upgrade stays blocked.',
  help: 'Run `kubectl cso retrigger-addon CLUSTER`. It sets spec.hook to BeforeClusterUpgrade. The operator then applies and deletes objects in the workload cluster as the upgrade would have. This cannot be undone.',
  reasons: RETRIGGER_REASON,
  steps: ['hook', 'addons'],
  checks: { cluster: check },
  repair: 'retrigger-addon',
});
