import { KINDS } from '../inventory/kinds';
import { splitKey } from '../inventory/object';
import { unique } from '../util/collections';
import { clusterKeyOf } from './cluster/cluster';
import type { Model } from './model';

const MEMBERS = [KINDS.KubeadmControlPlane, KINDS.MachineDeployment, KINDS.Machine];

/** `namespace/name` of the Clusters in scope of which files hold members, but not the Cluster itself. */
export function missingClusters({ snapshot, scope }: Model): string[] {
  // A server and a bundle list only the Clusters that were asked for, so there a missing one means nothing.
  if (snapshot.contents.source !== 'files' || scope.selector) return [];
  const keys = unique(MEMBERS.flatMap((kind) => snapshot.all(kind).map(clusterKeyOf)));
  return keys.filter((key) => {
    const { namespace, name } = splitKey(key);
    const inScope = (scope.namespace ?? namespace) === namespace && (scope.name ?? name) === name;
    return name !== '' && inScope && !snapshot.get(KINDS.Cluster, namespace, name);
  });
}
