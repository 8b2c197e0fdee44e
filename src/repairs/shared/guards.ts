import { KINDS } from '../../inventory/kinds';
import { hasPauseAnnotation, isDeleting, splitKey, titleOf, type KubeObject } from '../../inventory/object';
import type { Api } from '../../kube/api/api';
import { clusterKeyOf, pausedBy } from '../../model/cluster/cluster';
import { present } from '../../util/collections';
import { refuse, type Refusal } from '../engine/plan';

/** No write goes to an object that is paused or being deleted, or whose Cluster is. */
export function untouchable(
  cluster: KubeObject | undefined,
  ...members: (KubeObject | undefined)[]
): Refusal | undefined {
  const deleting = present([cluster, ...members]).find(isDeleting);
  if (deleting) return refuse(`${titleOf(deleting)} is being deleted`, 'Wait for the deletion to finish.');
  const paused = cluster && pausedBy(cluster) ? cluster : present(members).find(hasPauseAnnotation);
  const help = 'A `clusterctl move` may be in progress. Find out who paused it; the plugin never unpauses anything.';
  return paused && refuse(`${titleOf(paused)} is paused`, help);
}

/** As `untouchable`, for an object whose Cluster has not been read. */
export async function readUntouchable(api: Api, object: KubeObject): Promise<Refusal | undefined> {
  if (object.kind === KINDS.Cluster.kind) return untouchable(object);
  const { namespace, name } = splitKey(clusterKeyOf(object));
  return untouchable(name ? await api.get(KINDS.Cluster, namespace, name) : undefined, object);
}
