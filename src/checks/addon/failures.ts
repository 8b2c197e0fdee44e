// The addon faults that a condition or a status entry reports, in the order in which one hides the next.
import type { Code } from '../../catalog/codes';
import { latest } from '../../common/time';
import { listOf } from '../../common/words';
import { activeStage, RETRIGGERED, type Addon } from '../../model/cluster/addon';
import type { Cluster } from '../../model/cluster/cluster';
import { whenFalse } from '../../model/conditions';
import { refOf } from '../../snapshot/object';
import type { Context, Draft } from '../check';
import { conditions, fact, field } from '../evidence';
import { logsOf } from '../logs';
import { errorOnlyIf, fault, wait } from '../timing';

/** The operator has tried and failed. A stage that waits is not among them. */
export const ADDON_FAILURES: Code[] = [
  'addon-release-unavailable',
  'addon-config-invalid',
  'addon-template-failed',
  'addon-apply-failed',
];

export type Signature = (addon: Addon, cluster: Cluster, context: Context) => Draft | undefined;

export const releaseUnavailable: Signature = (addon, cluster, context) => {
  const noClient = whenFalse(addon.object, 'AssetsClientAPIAvailable');
  const failing = noClient ?? whenFalse(addon.object, 'ClusterStackReleaseDownloaded');
  if (!failing) return undefined;
  const isBehind = addon.clusterStack !== undefined && addon.clusterStack !== cluster.className;
  const isOld = isBehind && cluster.release?.markedReady;
  const mayBeOld = isBehind && !cluster.release;
  const missing = isOld
    ? `the old release ${addon.clusterStack ?? ''}`
    : `${cluster.className ?? ''}${mayBeOld ? ` or the old release ${addon.clusterStack ?? ''}` : ''}`;
  return {
    code: 'addon-release-unavailable',
    ...(failing.reason === 'ReleaseAssetsNotDownloadedYet' ? wait : fault)(context, failing.since, cluster),
    object: refOf(addon.object),
    summary: noClient ? 'the operator cannot connect to its registry' : `the operator has not downloaded ${missing}`,
    help: noClient
      ? "Correct the operator's registry settings, and restart it."
      : "If the release was withdrawn from the registry, publish it again and then restart the operator. Until then, other clusters' addons wait too.",
    evidence: [...conditions(failing), field(addon.object, 'spec.clusterStack')],
    inspect: logsOf('cso', context),
  };
};

export const configInvalid: Signature = (addon, cluster, context) => {
  const failing = whenFalse(addon.object, 'ClusterAddonConfigValidated');
  return (
    failing && {
      code: 'addon-config-invalid',
      ...fault(context, failing.since, cluster),
      object: refOf(addon.object),
      summary: `the clusteraddon.yaml of ${cluster.className ?? ''} is not valid`,
      help: 'Move the cluster to a corrected release.',
      evidence: conditions(failing),
    }
  );
};

function stageEvidence(addon: Addon) {
  const stage = activeStage(addon);
  return stage ? [fact(addon.object, `status.stages[${stage.name}]`, stage.phase)] : [];
}

function inStage(addon: Addon): string {
  const stage = activeStage(addon);
  return stage ? ` in stage ${stage.name}` : '';
}

export const templateFailed: Signature = (addon, cluster, context) => {
  const failing = whenFalse(addon.object, 'HelmChartTemplated');
  return (
    failing && {
      code: 'addon-template-failed',
      ...fault(context, failing.since, cluster),
      object: refOf(addon.object),
      summary: `Helm cannot render the addon's chart${inStage(addon)}`,
      help: "Helm's own error is in the operator's log. Move to a corrected release, or supply the values that it needs.",
      evidence: [...conditions(failing), ...stageEvidence(addon)],
      inspect: logsOf('cso', context),
    }
  );
};

/** The operator never clears this condition, so it only stops something while a hook runs. */
export const chartNotFound: Signature = (addon, cluster, context) => {
  const failing = whenFalse(addon.object, 'HelmChartFound');
  return (
    failing && {
      code: 'addon-template-failed',
      ...errorOnlyIf(
        addon.hook !== undefined,
        fault(context, latest([failing.since, addon.hook ? cluster.topology.since : undefined])),
      ),
      object: refOf(addon.object),
      summary: 'a stage was skipped, because the release lacks its chart',
      help: 'Check that the workload cluster has what the stage should have brought, and move to a corrected release.',
      evidence: conditions(failing),
    }
  );
};

export const applyFailed: Signature = (addon, cluster, context) => {
  const notApplied =
    addon.applied?.status === 'False' && addon.applied.reason !== RETRIGGERED ? addon.applied : undefined;
  const failing = notApplied ?? whenFalse(addon.object, 'HelmChartDeleted');
  const refused = addon.resources.filter(({ synced, error }) => !synced && error);
  if (!failing && !refused.length) return undefined;
  const verb = failing && failing !== notApplied ? 'deleted' : 'applied';
  return {
    code: 'addon-apply-failed',
    ...fault(context, failing?.since, cluster),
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

export const stageWaiting: Signature = (addon, cluster, context) => {
  const failing = whenFalse(addon.object, 'EvaluatedCEL');
  const stage = addon.stages.find(({ phase }) => phase.startsWith('waitingFor'));
  // Without a hook and a waiting stage, the condition is left over from a run that has ended.
  if (!stage && !(failing && addon.hook)) return undefined;
  const what = (stage?.phase ?? failing?.reason)?.includes('Post') ? 'postcondition' : 'precondition';
  return {
    code: 'addon-stage-waiting',
    ...wait(context, (failing ?? whenFalse(addon.object, 'Ready'))?.since, cluster),
    object: refOf(addon.object),
    summary: `${stage ? `stage ${stage.name}` : 'a stage'} waits for its ${what}`,
    help: `Look up that ${what} in the release's clusteraddon.yaml, and check the objects that it names in the workload cluster.`,
    evidence: [...conditions(failing), ...stageEvidence(addon)],
  };
};
