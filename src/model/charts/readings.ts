// What is known of a cluster's addon objects: from its charts, or else from the ClusterAddon's own list.
import type { ChartReading, Comparison, Drift } from '../../inventory/charts';
import { isDeleting } from '../../inventory/object';
import { groupBy } from '../../util/collections';
import { addonWorkLeft } from '../cluster/addon';
import type { Cluster } from '../cluster/cluster';
import type { AssessedCluster, Model } from '../model';

const indexes = new WeakMap<ChartReading[], Map<string, ChartReading[]>>();

/** The reading of a cluster as it is, or with `target`, of its hop to that class. */
export function chartReading({ snapshot }: Model, { key }: Cluster, target?: string): ChartReading | undefined {
  const { charts } = snapshot.contents;
  if (!charts) return undefined;
  const index = indexes.get(charts) ?? groupBy(charts, ({ cluster }) => cluster);
  indexes.set(charts, index);
  return index.get(key)?.findLast((reading) => reading.target === target);
}

/** Whether the operator claims to be done with the Cluster's class. Before that, a difference is no drift. */
export function isAddonFinished(cluster: Cluster): boolean {
  const { addon, stack } = cluster;
  if (!addon?.ready || !stack || isDeleting(cluster.object) || isDeleting(addon.object)) return false;
  return !addonWorkLeft(addon, stack.className);
}

export function comparisonOf(cluster: Cluster, model: Model): Comparison | undefined {
  const comparison = chartReading(model, cluster)?.comparison;
  return isAddonFinished(cluster) && comparison?.className === cluster.stack?.className ? comparison : undefined;
}

/** A wait reuses a reading for a while, and the operator may have changed its list since. */
export function listedObjectsOf(cluster: AssessedCluster) {
  const listed = cluster.workload?.listed;
  const isCurrent = listed?.addonVersion === cluster.addon?.object.metadata.resourceVersion;
  return isCurrent && isAddonFinished(cluster) ? listed : undefined;
}

export function driftOf(cluster: AssessedCluster, model: Model): Drift[] {
  const absent = () =>
    listedObjectsOf(cluster)?.absent.map((object): Drift => ({ object, reason: 'missing', fields: [] }));
  return comparisonOf(cluster, model)?.drift ?? absent() ?? [];
}

/** What keeps an upgrade from being complete. */
export const isOutdated = ({ reason }: Drift): boolean => reason !== 'edited';
