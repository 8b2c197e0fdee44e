import { refOf } from '../../inventory/object';
import { addonFault } from '../../model/cluster/addon-fault';
import { whenFalse } from '../../model/conditions';
import { latest } from '../../util/time';
import { defineFinding } from '../finding';
import { conditions } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { errorOnlyIf, faultTiming } from '../shared/timing';
import { addonCheck, inStage, stageEvidence, type Signature } from './shared';

const templateFailed: Signature = (addon, cluster, context) => {
  const failing = whenFalse(addon.object, 'HelmChartTemplated');
  return (
    failing && {
      ...faultTiming(context, failing.since, cluster),
      object: refOf(addon.object),
      summary: `Helm cannot render the addon's chart${inStage(addon)}`,
      help: "Helm's own error is in the operator's log. Move to a corrected release, or supply the values that it needs.",
      evidence: [...conditions(failing), ...stageEvidence(addon)],
      inspect: logsOf('cso', context),
    }
  );
};

/** The operator never clears this condition, so it only stops something while a hook runs. */
const chartNotFound: Signature = (addon, cluster, context) => {
  const failing = whenFalse(addon.object, 'HelmChartFound');
  return (
    failing && {
      ...errorOnlyIf(
        addon.hook !== undefined,
        faultTiming(context, latest([failing.since, addon.hook ? cluster.topology.since : undefined])),
      ),
      object: refOf(addon.object),
      summary: 'a stage was skipped, because the release lacks its chart',
      help: 'Check that the workload cluster has what the stage should have brought, and move to a corrected release.',
      evidence: conditions(failing),
    }
  );
};
const check = addonCheck('any', (addon, cluster, context) =>
  addonFault(addon, cluster) === 'template-failed'
    ? templateFailed(addon, cluster, context)
    : chartNotFound(addon, cluster, context),
);

export const addonTemplateFailed = defineFinding({
  code: 'addon-template-failed',
  title: "Helm cannot render the addon's chart",
  cause:
    "HelmChartTemplated is False, or HelmChartFound is False because a stage names a chart that the release lacks. Helm's own error is only in the operator's log. The operator never clears HelmChartFound, so without a hook set that is only a warning.",
  help: 'Move to a corrected release, or supply the values that the chart needs.',
  reasons: {},
  rank: 160,
  explains: [],
  symptomOfOutage: [],
  steps: ['addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: check },
  repair: null,
});
