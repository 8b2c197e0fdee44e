import { flag, list, text } from '../../inventory/fields';
import { nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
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
      title: `${text(resource, 'kind') ?? 'object'} ${[text(resource, 'namespace'), text(resource, 'name')].filter(Boolean).join('/')}`,
      synced: text(resource, 'status') === 'synced',
      error: text(resource, 'error'),
    })),
  };
}

/** In this state the operator crashes each time that it looks at the addon. */
export const crashesOperator = (addon: Addon): boolean =>
  addon.multiStage && !addon.clusterStack && addon.hook === UPGRADE_HOOK;

export const activeStage = (addon: Addon) => addon.stages.find(({ phase }) => phase !== 'done');

/** What the operator has yet to do before the addon is on `className`. */
export function addonWorkLeft(addon: Addon, className: string): string | undefined {
  const stage = activeStage(addon);
  if (addon.hook && stage) return `stage ${stage.name} is in phase ${stage.phase}`;
  if (addon.hook) return `the operator has yet to finish ${addon.hook}`;
  if (!addon.clusterStack) return 'not installed yet';
  if (addon.clusterStack !== classSpelling(className)) return `still on ${addon.clusterStack}`;
  if (addon.applied && addon.applied.status !== 'True') return 'the chart is not applied';
  const unsynced = addon.resources.find(({ synced }) => !synced);
  return unsynced && `${unsynced.title} is not synced`;
}
