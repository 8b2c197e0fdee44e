import { refOf } from '../../inventory/object';
import { APPLIED, type Addon } from '../../model/cluster/addon';
import { applyFailure, failedResources } from '../../model/cluster/addon-fault';
import type { Cluster } from '../../model/cluster/cluster';
import type { Condition } from '../../model/conditions';
import { conditions, fact } from '../../model/evidence';
import type { LogEntry } from '../../model/logs/entries';
import { present } from '../../util/collections';
import { listOf } from '../../util/words';
import type { Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { adviceOnApiError } from '../kit/api-error-advice';
import { searchLog } from '../kit/logs';
import { faultTiming } from '../kit/timing';
import { addonCheck, inStage, STAGE_RETRY, stageEvidence, type DescribeAddon } from './addon-check';
import { findHelmError, helmSays, isHelmFailure } from './helm-error';

const reasons = {
  'object-refused': 'The workload cluster refuses to create or update an object of the chart.',
  'kind-not-served': 'The chart holds a kind or API version that the workload cluster does not serve.',
  'delete-refused': 'An object that the new release drops cannot be deleted.',
  'helm-error': 'Helm cannot render the chart of a single-stage addon.',
};
type Reason = keyof typeof reasons;
type Cause = Pick<FindingDraft<Reason>, 'reason' | 'summary' | 'help' | 'evidence' | 'inspect' | 'needsLog'>;

const SIGNATURES = {
  'object-refused': /^failed to apply object/,
  'kind-not-served': /^failed to get dynamic resource interface/,
  'delete-refused': /failed to delete object/,
};
const SHOWN_OBJECTS = 5;
const FIX_THE_OBJECT =
  'A retrigger does not help. Fix the error in the workload cluster, or move to a corrected release.';

/** A policy, a quota, a role or a missing object has its own remedy. */
function adviceOn(error: string, cluster: Cluster, context: Context): Pick<Cause, 'help' | 'inspect'> {
  const { help, inspect } = adviceOnApiError(error, cluster, context, 'workload') ?? {};
  return { help: help ? `${help} A retrigger does not help; a corrected release may.` : FIX_THE_OBJECT, inspect };
}

/** A single-stage addon lists each object with its error. */
function fromStatus(addon: Addon, cluster: Cluster, context: Context): Cause | undefined {
  const failed = failedResources(addon);
  if (!failed.length) return undefined;
  const isDeletion = failed.every(({ error }) => SIGNATURES['delete-refused'].test(error));
  return {
    reason: isDeletion ? 'delete-refused' : 'object-refused',
    summary: `the workload cluster refuses ${isDeletion ? 'to delete ' : ''}${listOf(failed.map(({ title }) => title))}`,
    ...adviceOn(failed[0]?.error ?? '', cluster, context),
    evidence: failed
      .slice(0, SHOWN_OBJECTS)
      .map(({ title, error }) => fact(addon.object, `status.resources[${title}]`, error)),
  };
}

function fromHelm(addon: Addon, failing: Condition, context: Context): Cause {
  const log = findHelmError(addon, failing.since, context);
  return {
    reason: 'helm-error',
    summary: `Helm cannot render the addon's chart${helmSays(log)}`,
    help: 'Supply the values that the chart needs, or move to a corrected release.',
    evidence: log.evidence,
    inspect: log.inspect,
    needsLog: log.needsLog,
  };
}

/** The failed object's name and namespace follow the addon's in the same line, and so replace them. */
function objectIn({ details }: LogEntry, reason: Reason): string {
  const kind = details.obj?.split('Kind=')[1] ?? 'an object';
  if (reason === 'kind-not-served') return `${kind} (${details.obj?.split(',')[0] ?? 'unknown version'})`;
  const name =
    reason === 'delete-refused' ? details.namespacedName : present([details.namespace, details.name]).join('/');
  return present([kind, name]).join(' ');
}

/** A multi-stage addon names only the stage. */
function fromLog(addon: Addon, failing: Condition, cluster: Cluster, context: Context): Cause {
  const { match, ...log } = searchLog(context, {
    provider: 'cso',
    about: [addon.object],
    since: failing.since,
    signatures: SIGNATURES,
  });
  if (!match) {
    return {
      ...log,
      summary: `the addon's objects cannot be ${failing.type === APPLIED ? 'applied' : 'deleted'}${inStage(addon)}`,
      help: `The operator's log names the object and its error. ${FIX_THE_OBJECT}`,
    };
  }
  const verb = {
    'object-refused': 'refuses',
    'kind-not-served': 'does not serve',
    'delete-refused': 'refuses to delete',
  };
  return {
    ...log,
    reason: match.signature,
    summary: `the workload cluster ${verb[match.signature]} ${objectIn(match.entry, match.signature)}${inStage(addon)}`,
    ...adviceOn(match.text, cluster, context),
  };
}

function causeOf(addon: Addon, failing: Condition | undefined, cluster: Cluster, context: Context): Cause | undefined {
  if (failing && isHelmFailure(failing.message)) return fromHelm(addon, failing, context);
  return fromStatus(addon, cluster, context) ?? (failing && fromLog(addon, failing, cluster, context));
}

const describe: DescribeAddon<Reason> = ({ addon, cluster }, context) => {
  const failing = applyFailure(addon);
  const cause = causeOf(addon, failing, cluster, context);
  return (
    cause && {
      ...faultTiming(context, failing?.since, cluster),
      ...cause,
      object: refOf(addon.object),
      evidence: [...conditions(failing), ...stageEvidence(addon), ...cause.evidence],
      retryWithin: STAGE_RETRY,
    }
  );
};

export const addonApplyFailed = defineFinding({
  code: 'addon-apply-failed',
  title: 'The workload cluster refuses an object of the addon',
  cause:
    "HelmChartApplied or HelmChartDeleted is False, or a resource in the addon's status is not synced and has an error. The addon can still report ready, because the hook deletes the condition. A multi-stage addon names only the stage, so the plugin takes the object and its error from the operator's log.",
  help: 'Fix the error in the workload cluster, or move to a corrected release. The operator tries again every 20 seconds. A retrigger would meet the same error.',
  reasons,
  steps: ['addons'],
  checks: { cluster: addonCheck('apply-failed', describe) },
});
