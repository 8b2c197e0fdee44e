import { hasPauseAnnotation, isDeleting, titleOf, type KubeObject } from '../../inventory/object';
import { pausedBy } from '../../model/cluster/cluster';
import { present } from '../../util/collections';
import { refuse, type Decision } from './plan';

/** No write goes to an object that is paused or being deleted, or whose Cluster is. */
export function untouchable(cluster: KubeObject | undefined, object?: KubeObject): Decision | undefined {
  const deleting = present([cluster, object]).find(isDeleting);
  if (deleting) return refuse(`${titleOf(deleting)} is being deleted`, 'Let the deletion finish.');
  const paused = cluster && pausedBy(cluster) ? cluster : object && hasPauseAnnotation(object) ? object : undefined;
  return (
    paused &&
    refuse(
      `${titleOf(paused)} is paused`,
      'It may be in the middle of a `clusterctl move`. Find out who paused it; the plugin never unpauses.',
    )
  );
}
