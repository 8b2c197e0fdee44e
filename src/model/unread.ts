import type { ReadProblem } from '../inventory/cluster-reading';
import { CLUSTER_SOURCES, type ClusterSource, type Readings } from '../inventory/readings';
import { groupBy } from '../util/collections';

/** A source that the user asked for, and that could not be read for one cluster. */
export interface Unread {
  source: ClusterSource;
  problem: ReadProblem;
}

/** Returns what could not be read of a cluster as it is, or with `target`, of a hop to that class. */
export function indexUnread(readings: Readings): (cluster: string, target?: string) => Unread[] {
  const failed = CLUSTER_SOURCES.flatMap((source) =>
    (readings[source.id] ?? []).flatMap(({ cluster, target, problem }) =>
      problem ? [{ cluster, target, source, problem }] : [],
    ),
  );
  const byCluster = groupBy(failed, ({ cluster }) => cluster);
  return (cluster, target) => (byCluster.get(cluster) ?? []).filter((unread) => unread.target === target);
}
