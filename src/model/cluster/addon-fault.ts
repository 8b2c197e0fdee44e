import { SECOND } from '../../util/time';
import { whenFalse, type Condition } from '../conditions';
import { awaitsPassedHook } from '../platform/move';
import { sameFamily } from '../stack/stack-name';
import { lastOwnWrite } from '../upgrade/gate';
import { crashesOperator, CREATION_HOOK, pendingRetrigger, RETRIGGERED, type Addon } from './addon';
import type { Cluster } from './cluster';
import { isSilentlyBlocked, type Topology } from './topology';

export const ASSETS_CLIENT = 'AssetsClientAPIAvailable';

export const connectionFailure = ({ object }: Addon) => whenFalse(object, 'ClusterReady');
export const configFailure = ({ object }: Addon) => whenFalse(object, 'ClusterAddonConfigValidated');
export const templateFailure = ({ object }: Addon) => whenFalse(object, 'HelmChartTemplated');
export const unmetStageCondition = ({ object }: Addon) => whenFalse(object, 'EvaluatedCEL');
export const waitingStage = ({ stages }: Addon) => stages.find(({ phase }) => phase.startsWith('waitingFor'));

export function downloadFailure({ object }: Addon): Condition | undefined {
  return whenFalse(object, ASSETS_CLIENT) ?? whenFalse(object, 'ClusterStackReleaseDownloaded');
}

export function applyFailure({ object, applied }: Addon): Condition | undefined {
  const hasFailed = applied?.status === 'False' && applied.reason !== RETRIGGERED;
  return hasFailed ? applied : whenFalse(object, 'HelmChartDeleted');
}

export function failedResources({ resources }: Addon): { title: string; error: string }[] {
  return resources.flatMap(({ title, synced, error }) => (!synced && error ? [{ title, error }] : []));
}

/** The hook's own request looks the same, so the time of a retrigger counts only if the plugin has not gone on since. */
function isRetriggerUnanswered(addon: Addon, cluster: Cluster): boolean {
  const pending = pendingRetrigger(addon);
  const isOutdated = addon.multiStage && (lastOwnWrite(cluster) ?? 0) > (pending?.since ?? 0) + 2 * SECOND;
  return pending !== undefined && !isOutdated;
}

type Test = (addon: Addon, cluster: Cluster) => unknown;

/** In the order in which one hides the next. */
const FAULTS = {
  'spec-invalid': (addon, cluster) =>
    crashesOperator(addon) ||
    (addon.multiStage && !addon.clusterStack && isSilentlyBlocked(cluster.topology)) ||
    awaitsPassedHook(addon, cluster),
  // While the operator cannot reach the cluster, the other conditions are out of date.
  'workload-unreachable': connectionFailure,
  'release-unavailable': downloadFailure,
  'config-invalid': configFailure,
  'template-failed': templateFailure,
  'apply-failed': (addon) => applyFailure(addon) ?? failedResources(addon).length,
  // Without a hook and a waiting stage, the condition is left over from a run that has ended.
  'stage-waiting': (addon) => waitingStage(addon) ?? (addon.hook && unmetStageCondition(addon)),
  'retrigger-unanswered': isRetriggerUnanswered,
  'applied-condition-lost': (addon, { topology, stack }) =>
    isSilentlyBlocked(topology) &&
    !addon.multiStage &&
    addon.ready &&
    !addon.hook &&
    !addon.applied &&
    addon.clusterStack === stack?.className,
  'hook-lost': (addon, { topology }) =>
    isSilentlyBlocked(topology) && addon.multiStage && !addon.hook && addon.applied?.status !== 'True',
  'behind-stack': (addon, { stack }) =>
    addon.multiStage && !addon.hook && addon.clusterStack && addon.clusterStack !== stack?.className,
} satisfies Record<string, Test>;

export type AddonFault = keyof typeof FAULTS;

const IN_ORDER = Object.entries(FAULTS) as [AddonFault, Test][];

/** The first signature that the addon matches, however briefly it has lasted. */
export const addonFault = (addon: Addon, cluster: Cluster): AddonFault | undefined =>
  IN_ORDER.find(([, test]) => test(addon, cluster))?.[0];

/** The operator has tried and failed. A stage that waits is not among them. */
export const isAddonFailure = (fault: AddonFault | undefined): boolean =>
  fault === 'release-unavailable' ||
  fault === 'config-invalid' ||
  fault === 'template-failed' ||
  fault === 'apply-failed';

/** A new Cluster is written three times: by its user, for its references, and for its endpoint. */
const GENERATION_WHEN_NEW = 3;

/**
 * Whether the class may have changed during the addon's first installation. No object records an earlier class, so this
 * can only tell that the Cluster was edited, and that there is another release that it could have come from.
 */
export function mayHaveStagesOfEarlierClass(addon: Addon, { object, stack, release, releases }: Cluster): boolean {
  const isFirstInstallation = addon.hook === CREATION_HOOK && !addon.clusterStack;
  const wasEdited = (object.metadata.generation ?? 0) > GENERATION_WHEN_NEW;
  const hasSibling = releases.some((other) => other !== release && stack && sameFamily(other.id, stack));
  return isFirstInstallation && wasEdited && hasSibling;
}

/** With spec.clusterStack set, the operator would take the addons as installed, and skip their first install. */
export const awaitsFirstInstall = ({ initialized, pendingHooks }: Cluster): boolean =>
  !initialized || pendingHooks.includes(CREATION_HOOK);

export const hasHookCallFailed = ({ error }: Topology): boolean => error?.includes('extension handler') === true;
