import { refOf } from '../../inventory/object';
import { templateFailure } from '../../model/cluster/addon-fault';
import { whenFalse, type Condition } from '../../model/conditions';
import { conditions } from '../../model/evidence';
import { errorTail } from '../../model/messages';
import { latest } from '../../util/time';
import type { Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { errorOnlyIf, faultTiming } from '../kit/timing';
import { everyAddon, inStage, STAGE_RETRY, stageEvidence, type AddonSubject, type DescribeAddon } from './addon-check';
import { findHelmError, helmSays } from './helm-error';

const reasons = {
  'helm-error': "Helm cannot render a stage's chart. Its own error is only in the operator's log.",
  'values-template': "The release's values template cannot be filled in from this Cluster.",
  'old-release': 'The chart of the release that the addon comes from cannot be rendered, so nothing can be compared.',
  'chart-missing': 'A stage names a chart that the release lacks, and was skipped.',
};
type Reason = keyof typeof reasons;

function reasonOf({ reason }: Condition): Reason {
  if (reason.startsWith('TemplateOld')) return 'old-release';
  return reason.includes('Overwrite') ? 'values-template' : 'helm-error';
}

function describeFailure({ addon, cluster }: AddonSubject, failing: Condition, context: Context): FindingDraft<Reason> {
  const reason = reasonOf(failing);
  const isOld = reason === 'old-release';
  const chart = `${isOld ? "the old release's" : "the addon's"} chart${inStage(addon)}`;
  const help = isOld
    ? 'Restore the values or objects that the old release needs. A newer release does not help.'
    : "The release builds the chart's values from the Cluster and its variables. Correct those, or move to a corrected release.";
  const common = {
    ...faultTiming(context, failing.since, cluster),
    help,
    reason,
    object: refOf(addon.object),
    retryWithin: STAGE_RETRY,
  };
  const evidence = [...conditions(failing), ...stageEvidence(addon)];
  if (failing.reason.includes('Overwrite')) {
    return { ...common, summary: `the values for ${chart} cannot be built: ${errorTail(failing.message)}`, evidence };
  }
  const log = findHelmError(addon, failing.since, context);
  return {
    ...common,
    summary: `Helm cannot render ${chart}${helmSays(log)}`,
    help: log.match ? help : `Helm's own error is in the operator's log. ${help}`,
    evidence: [...evidence, ...log.evidence],
    inspect: log.inspect,
    needsLog: log.needsLog,
  };
}

/** The operator never clears this condition, so it only stops something while a hook runs. */
function describeSkipped({ addon, cluster }: AddonSubject, context: Context): FindingDraft<Reason> | undefined {
  const failing = whenFalse(addon.object, 'HelmChartFound');
  if (!failing) return undefined;
  const isRunning = addon.hook !== undefined;
  const since = latest([failing.since, isRunning ? cluster.topology.since : undefined]);
  return {
    ...errorOnlyIf(isRunning, faultTiming(context, since)),
    reason: 'chart-missing',
    object: refOf(addon.object),
    summary: 'a stage was skipped, because the release lacks its chart',
    help: 'Check that the workload cluster has what the stage should have installed, and move to a corrected release.',
    evidence: conditions(failing),
  };
}

const describe: DescribeAddon<Reason> = (subject, context) => {
  const { addon, fault } = subject;
  if (fault === 'spec-invalid' || fault === 'workload-unreachable') return undefined;
  const failing = fault === 'template-failed' && templateFailure(addon);
  return failing ? describeFailure(subject, failing, context) : describeSkipped(subject, context);
};

export const addonTemplateFailed = defineFinding({
  code: 'addon-template-failed',
  title: "Helm cannot render the addon's chart",
  cause:
    "HelmChartTemplated is False, or HelmChartFound is False because a stage names a chart that the release lacks. The plugin takes Helm's own error from the operator's log. The operator never clears HelmChartFound, so that is only a warning while no hook is set.",
  help: 'Supply the values that the chart needs, or move to a corrected release.',
  reasons,
  steps: ['addons'],
  checks: { cluster: everyAddon(describe) },
});
