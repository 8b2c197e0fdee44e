// Where the operator may report an addon as upgraded while its objects are not. No object shows whether it has.
import { ANNOTATION } from '../../inventory/keys';
import type { Commands } from '../../util/shell';
import { listOf } from '../../util/words';
import type { Addon } from '../cluster/addon';
import type { Cluster } from '../cluster/cluster';
import type { Model } from '../model';
import { isNewer, sameFamily } from '../stack/stack-name';
import { chartReading, comparisonOf } from './readings';

/** In a first install the ClusterAddon is created, gets its hook, gets its release, and loses the hook. */
const GENERATION_AFTER_INSTALL = 4;

/** After an upgrade a single-stage addon has HelmChartApplied, and after `clusterctl move` it lists no objects. */
function isFirstInstall({ object, multiStage, applied, resources }: Addon): boolean {
  const isUnedited = (object.metadata.generation ?? 0) <= GENERATION_AFTER_INSTALL;
  return isUnedited && (multiStage || (!applied && resources.length > 0));
}

/** Stages that were done before a move to a corrected release are not run again. */
function isCorrectedRelease({ release, releases }: Cluster): boolean {
  if (!release?.kubernetesVersion) return false;
  return releases.some(
    ({ id, kubernetesVersion }) =>
      kubernetesVersion === release.kubernetesVersion && sameFamily(id, release.id) && isNewer(release.id, id),
  );
}

export function mayHaveOldContent(cluster: Cluster, model: Model): boolean {
  const { addon, stack, object } = cluster;
  if (!addon?.clusterStack || !stack || isFirstInstall(addon) || comparisonOf(cluster, model)) return false;
  if (object.metadata.annotations[ANNOTATION.reapply] === cluster.className) return false;
  return !addon.multiStage || isCorrectedRelease(cluster);
}

/** The same for a hop that has not been started. With `--charts`, its plan names the objects instead. */
export function mayKeepOldContent(cluster: Cluster, target: string, model: Model): boolean {
  const isSingleStage = cluster.stack !== undefined && cluster.addon?.multiStage === false;
  return isSingleStage && !chartReading(model, cluster, target)?.forecast;
}

/** One line about these clusters, with the command that settles it. */
export function oldContentNote(clusters: Cluster[], commands: Commands, when: 'now' | 'after-upgrade' = 'now') {
  const [first, ...others] = clusters;
  if (!first) return undefined;
  const command = others.length
    ? commands.cso(['fix', 'CLUSTER', '--charts'], 'NAMESPACE')
    : commands.cso(['fix', first.name, '--charts'], first.namespace);
  const addons = `the addons of ${listOf(clusters.map(({ key }) => key))}`;
  return when === 'now'
    ? `The operator may have left old content in ${addons}. \`${command}\` compares them with their charts, and repairs that.`
    : `The operator will skip the existing objects of ${addons}, so they may keep old content. After the upgrade, \`${command}\` repairs that.`;
}
