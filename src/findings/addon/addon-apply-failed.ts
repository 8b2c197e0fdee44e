import { refOf } from '../../inventory/object';
import { RETRIGGERED } from '../../model/cluster/addon';
import { whenFalse } from '../../model/conditions';
import { listOf } from '../../util/words';
import { defineFinding } from '../finding';
import { conditions, fact } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { faultTiming } from '../shared/timing';
import { addonCheck, inStage, stageEvidence, type Signature } from './shared';

const applyFailed: Signature = (addon, cluster, context) => {
  const notApplied =
    addon.applied?.status === 'False' && addon.applied.reason !== RETRIGGERED ? addon.applied : undefined;
  const failing = notApplied ?? whenFalse(addon.object, 'HelmChartDeleted');
  const refused = addon.resources.filter(({ synced, error }) => !synced && error);
  if (!failing && !refused.length) return undefined;
  const verb = failing && failing !== notApplied ? 'deleted' : 'applied';
  return {
    ...faultTiming(context, failing?.since, cluster),
    object: refOf(addon.object),
    summary: refused.length
      ? `the workload cluster refuses ${listOf(refused.map(({ title }) => title))}`
      : `the addon's objects cannot be ${verb}${inStage(addon)}`,
    help: `${refused.length ? 'Mend what the error names' : "The object's error is in the operator's log. Mend that"}, in the workload cluster or in a new release. A retrigger does not help.`,
    evidence: [
      ...conditions(failing),
      ...stageEvidence(addon),
      ...refused.slice(0, 5).map(({ title, error }) => fact(addon.object, `status.resources[${title}]`, error ?? '')),
    ],
    inspect: refused.length ? undefined : logsOf('cso', context),
  };
};

export const addonApplyFailed = defineFinding({
  code: 'addon-apply-failed',
  title: 'The workload cluster refuses an object of the addon',
  cause:
    "HelmChartApplied or HelmChartDeleted is False, or a resource in the addon's status is not synced and carries an error. The addon can say ready all the same, because the hook deletes the condition. A multi-stage addon names only the stage; the object's error is in the operator's log.",
  help: 'Mend what the error names, in the workload cluster or in a new release. A retrigger meets the same error.',
  reasons: {},
  rank: 170,
  explains: [],
  symptomOfOutage: [],
  steps: ['addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: addonCheck('apply-failed', applyFailed) },
  repair: null,
});
