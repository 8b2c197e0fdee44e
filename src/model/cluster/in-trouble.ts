import { KINDS, type Kind } from '../../inventory/kinds';
import { keyOf, nameOf, namespaceOf } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { groupBy, present } from '../../util/collections';
import { clusterKeyOf } from './cluster';
import { dependsOnProvider, readMachine } from './machine';

export interface ClusterInTrouble {
  namespace: string;
  name: string;
  /** The kinds of the infrastructure provider that its Machines refer to. */
  providerKinds: Kind[];
}

/** The clusters for which the kinds with the read rule `member-in-trouble` are worth a request. */
export function clustersInTrouble(snapshot: Snapshot): ClusterInTrouble[] {
  const machines = snapshot.all(KINDS.Machine).map((object) => readMachine(object, snapshot));
  const unready = groupBy(machines.filter(dependsOnProvider), ({ object }) => clusterKeyOf(object));
  return snapshot.all(KINDS.Cluster).flatMap((cluster) => {
    const own = unready.get(keyOf(cluster));
    if (!own) return [];
    const providerKinds = present(own.map(({ infraRef }) => infraRef?.kind));
    return [{ namespace: namespaceOf(cluster), name: nameOf(cluster), providerKinds }];
  });
}
