import { whenFalse } from '../conditions';
import { crashesOperator, RETRIGGERED, type Addon } from './addon';
import type { Cluster } from './cluster';
import { isSilentlyBlocked } from './topology';

type Test = (addon: Addon, cluster: Cluster) => unknown;

/** In the order in which one hides the next. */
const FAULTS = {
  'spec-invalid': (addon, { topology }) =>
    crashesOperator(addon) || (addon.multiStage && !addon.clusterStack && isSilentlyBlocked(topology)),
  // While the operator cannot reach the cluster, the other conditions are out of date.
  'workload-unreachable': ({ object }) => whenFalse(object, 'ClusterReady'),
  'release-unavailable': ({ object }) =>
    whenFalse(object, 'AssetsClientAPIAvailable') ?? whenFalse(object, 'ClusterStackReleaseDownloaded'),
  'config-invalid': ({ object }) => whenFalse(object, 'ClusterAddonConfigValidated'),
  'template-failed': ({ object }) => whenFalse(object, 'HelmChartTemplated'),
  'apply-failed': ({ object, applied, resources }) =>
    (applied?.status === 'False' && applied.reason !== RETRIGGERED) ||
    resources.some(({ synced, error }) => !synced && error) ||
    whenFalse(object, 'HelmChartDeleted'),
  'stage-waiting': ({ object, stages, hook }) =>
    stages.some(({ phase }) => phase.startsWith('waitingFor')) || (hook && whenFalse(object, 'EvaluatedCEL')),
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
