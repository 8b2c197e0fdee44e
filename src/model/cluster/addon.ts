import { flag, list, text, time } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import { condition, type Condition } from '../conditions';
import { classSpelling } from '../stack/stack-name';

export const UPGRADE_HOOK = 'BeforeClusterUpgrade';
export const CREATION_HOOK = 'AfterControlPlaneInitialized';
export const APPLIED = 'HelmChartApplied';
/** The reason with which a retrigger sets HelmChartApplied to False. It tells that request from a failure. */
export const RETRIGGERED = 'RetriggeredByKubectlCso';

export interface Addon {
  object: KubeObject;
  multiStage: boolean;
  /** The class last applied. */
  clusterStack?: string;
  /** Of the addon chart, not of the stack. */
  version?: string;
  hook?: string;
  ready: boolean;
  applied?: Condition;
  stages: { name: string; phase: string }[];
  resources: { title: string; synced: boolean; error?: string }[];
}

export const addonName = (cluster: string): string => `cluster-addon-${cluster}`;

/** `namespace/name` of the Cluster that a ClusterAddon serves. */
export function clusterKeyOfAddon(object: KubeObject): string {
  return `${namespaceOf(object)}/${text(object, 'spec.clusterRef.name') ?? nameOf(object).replace(addonName(''), '')}`;
}

function titleOfResource(resource: unknown): string {
  const name = present([text(resource, 'namespace'), text(resource, 'name')]).join('/');
  return `${text(resource, 'kind') ?? 'object'} ${name}`;
}

export function readAddon(object: KubeObject): Addon {
  const clusterStack = text(object, 'spec.clusterStack');
  const multiStage = condition(object, 'ClusterAddonConfigValidated') !== undefined;
  const applied = condition(object, APPLIED);
  // The multi-stage flow does not keep this list, so what is left there dates from a single-stage release.
  const resources = multiStage ? [] : list(object, 'status.resources');
  return {
    object,
    multiStage,
    clusterStack: clusterStack && classSpelling(clusterStack),
    version: text(object, 'spec.version'),
    hook: text(object, 'spec.hook'),
    ready: flag(object, 'status.ready'),
    applied,
    stages: list(object, 'status.stages').map((stage) => ({
      name: text(stage, 'name') ?? '',
      phase: text(stage, 'phase') ?? '',
    })),
    resources: resources.map((resource) => ({
      title: titleOfResource(resource),
      synced: text(resource, 'status') === 'synced',
      error: text(resource, 'error'),
    })),
  };
}

/** In this state the operator crashes each time it reconciles the addon. */
export const crashesOperator = (addon: Addon): boolean =>
  addon.multiStage && !addon.clusterStack && addon.hook === UPGRADE_HOOK;

/** What a retrigger of a single-stage addon puts into spec.version. The operator replaces it when it acts. */
export const RETRIGGER_VERSION = 'v0-retrigger';

/** Set while a retrigger has been written and the operator has not acted on it. */
export function pendingRetrigger(addon: Addon): { since?: number } | undefined {
  const { object, applied, multiStage, version, hook, ready, stages } = addon;
  if (applied?.reason === RETRIGGERED) return { since: applied.since };
  const since = time(object.metadata.annotations[ANNOTATION.retriggered], '');
  const isPending = multiStage
    ? since !== undefined && hook === UPGRADE_HOOK && ready && !stages.length
    : version?.startsWith(RETRIGGER_VERSION) && applied?.status !== 'False';
  return isPending ? { since } : undefined;
}

export const activeStage = (addon: Addon) => addon.stages.find(({ phase }) => phase !== 'done');

/** What the operator still has to do before the addon is on `className`. */
export function addonWorkLeft(addon: Addon, className: string): string | undefined {
  const stage = activeStage(addon);
  if (addon.hook && stage) return `stage ${stage.name} is in phase ${stage.phase}`;
  if (addon.hook) return `the operator has not finished ${addon.hook}`;
  if (!addon.clusterStack) return 'not installed yet';
  if (addon.clusterStack !== classSpelling(className)) return `still on ${addon.clusterStack}`;
  if (addon.applied && addon.applied.status !== 'True') return 'the chart is not applied';
  const unsynced = addon.resources.find(({ synced }) => !synced);
  return unsynced && `${unsynced.title} is not synced`;
}
