import { refOf } from '../../inventory/object';
import { APPLIED, type Addon } from '../../model/cluster/addon';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import { defineFinding } from '../finding';
import { blockingHook, conditions, fact, field } from '../shared/evidence';
import { addonCheck, deadlock, retrigger, type Signature } from './shared';

const noAppliedCondition = (addon: Addon) =>
  addon.applied ? conditions(addon.applied) : [fact(addon.object, `status.conditions[${APPLIED}]`, 'missing')];

const hookLost: Signature = (addon, cluster, context) => {
  if (!isSilentlyBlocked(cluster.topology) || !addon.multiStage || addon.hook || addon.applied?.status === 'True') {
    return undefined;
  }
  return {
    ...deadlock(addon, cluster, context),
    object: refOf(addon.object),
    summary: 'the hook waits for addon stages that were never started',
    help: "The hook's write of spec.hook was lost, and it does not try again. A retrigger sets it.",
    evidence: [...blockingHook(cluster), field(addon.object, 'spec.hook'), ...noAppliedCondition(addon)],
    repair: retrigger(cluster, context),
  };
};

export const addonHookLost = defineFinding({
  code: 'addon-hook-lost',
  title: "The hook's request never reached the addon",
  cause:
    'On its first call the hook sets spec.hook on the ClusterAddon, which starts the stages of a multi-stage addon. It remembers that call even if the write failed, and does not try again. The addon has no hook set and no HelmChartApplied, and the upgrade stays blocked.',
  help: 'Run `kubectl cso retrigger-addon CLUSTER`. It sets spec.hook to BeforeClusterUpgrade. The operator then applies, deletes and prunes in the workload cluster as the upgrade would have, which cannot be undone.',
  reasons: {},
  rank: 200,
  explains: [],
  symptomOfOutage: [],
  steps: ['hook', 'addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: addonCheck('hook-lost', hookLost) },
  repair: 'retrigger-addon',
});
