import { refOf } from '../../inventory/object';
import { APPLIED } from '../../model/cluster/addon';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import { defineFinding } from '../finding';
import { blockingHook, fact } from '../shared/evidence';
import { addonCheck, deadlock, retrigger, type Signature } from './shared';

const appliedConditionLost: Signature = (addon, cluster, context) => {
  const isIdle = addon.ready && !addon.hook && addon.clusterStack === cluster.stack?.className;
  if (!isSilentlyBlocked(cluster.topology) || addon.multiStage || !isIdle || addon.applied) return undefined;
  return {
    ...deadlock(addon, cluster, context),
    object: refOf(addon.object),
    summary: 'the hook waits for a condition that the operator will never set',
    help: `The operator sees nothing to apply. A retrigger makes it run the addon step again and set ${APPLIED}.`,
    evidence: [
      ...blockingHook(cluster),
      fact(
        addon.object,
        `status.conditions[${APPLIED}]`,
        `missing, though the addon is ready and already on ${addon.clusterStack ?? ''}`,
      ),
    ],
    repair: retrigger(cluster, context),
  };
};

export const addonAppliedConditionLost = defineFinding({
  code: 'addon-applied-condition-lost',
  title: 'The hook waits for a condition that the operator will never set',
  cause:
    "The BeforeClusterUpgrade hook deletes the ClusterAddon's HelmChartApplied condition, and blocks until it is back. A single-stage addon sets it only when it applies its chart, and it applies only when both the stack and the addon version differ from its spec. If the new release keeps the addon version, or the controller was faster than the hook, it reports ready and the hook blocks for ever.",
  help: 'Run `kubectl cso retrigger-addon CLUSTER`. It sets spec.clusterStack to the running release and spec.version to another value, in one patch. Either field alone does nothing, and neither does the often quoted `version: v1` when the addon is at v1 already. Objects that the addon lists as synced keep their old content unless you add --reapply.',
  reasons: {},
  rank: 190,
  explains: [],
  symptomOfOutage: [],
  steps: ['hook', 'addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: addonCheck('applied-condition-lost', appliedConditionLost) },
  repair: 'retrigger-addon',
});
