import { LABEL } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import {
  hasPauseAnnotation,
  isDeleting,
  keyOf,
  kindOf,
  namespaceOf,
  ownerName,
  splitKey,
  titleOf,
  type KubeObject,
} from '../../inventory/object';
import type { Api } from '../../kube/api/api';
import { pausedBy } from '../../model/cluster/cluster';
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

/** `namespace/name` of the Cluster that an object is or belongs to. */
export function owningClusterKey(object: KubeObject): string | undefined {
  if (kindOf(object) === KINDS.Cluster) return keyOf(object);
  const name = object.metadata.labels[LABEL.cluster] ?? ownerName(object, KINDS.Cluster.kind);
  return name && `${namespaceOf(object)}/${name}`;
}

/** As `untouchable`, for an object whose Cluster has not been read. */
export async function readUntouchable(api: Api, object: KubeObject): Promise<Refusal | undefined> {
  if (kindOf(object) === KINDS.Cluster) return untouchable(object);
  const key = owningClusterKey(object);
  const owner = key ? splitKey(key) : undefined;
  return untouchable(owner && (await api.get(KINDS.Cluster, owner.namespace, owner.name)), object);
}
