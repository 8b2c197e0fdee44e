// What `clusterctl move` leaves on each of the two management clusters. One side cannot see the other.
import { at, flag, numberAt, text } from '../../inventory/fields';
import { hasPauseAnnotation, type KubeObject } from '../../inventory/object';
import { CREATION_HOOK, type Addon } from '../cluster/addon';
import type { Cluster } from '../cluster/cluster';
import { hasReadyNode, layersOf } from '../cluster/machine';
import { whenFalse } from '../conditions';

export const DELETE_FOR_MOVE = 'clusterctl.cluster.x-k8s.io/delete-for-move';

/** `emptied` is a source from which the move has begun to delete. A `source` may be one too. */
export type MoveSide = 'source' | 'emptied' | 'copy';

/** A move copies no status, and no controller writes a phase under a pause. */
function isCopy({ object, controlPlaneRef, machines }: Cluster): boolean {
  const wasBuiltElsewhere = at(object, 'spec.topology') ? controlPlaneRef !== undefined : machines.length > 0;
  return (
    object.metadata.uid !== undefined &&
    !text(object, 'status.phase') &&
    !at(object, 'status.observedGeneration') &&
    wasBuiltElsewhere
  );
}

/** The object that shows that the move has begun to delete: one that it has marked, or a group that has lost Machines. */
export function signOfDeletion({ object, groups, machines }: Cluster, seesMachines: boolean): KubeObject | undefined {
  const members = [object, ...groups.flatMap((group) => [group.object, ...group.sets]), ...machines.flatMap(layersOf)];
  const hasLostMachines = (group: Cluster['groups'][number]) =>
    seesMachines &&
    group.role !== 'pool' &&
    at(group.object, group.role === 'control-plane' ? 'spec.machineTemplate' : 'spec') &&
    group.machines.length < (numberAt(group.object, 'status.replicas') ?? 0);
  return (
    members.find(({ metadata }) => DELETE_FOR_MOVE in metadata.annotations) ?? groups.find(hasLostMachines)?.object
  );
}

/** A move pauses the Clusters and their classes. People pause only the Cluster. */
export function moveSideOf(cluster: Cluster, seesMachines: boolean): MoveSide | undefined {
  if (!flag(cluster.object, 'spec.paused')) return undefined;
  if (isCopy(cluster)) return 'copy';
  const sign = signOfDeletion(cluster, seesMachines);
  if (sign && DELETE_FOR_MOVE in sign.metadata.annotations) return 'emptied';
  if (!cluster.clusterClass || !hasPauseAnnotation(cluster.clusterClass)) return undefined;
  return sign ? 'emptied' : 'source';
}

/**
 * A multi-stage addon that the operator has created anew for a running cluster, as after a move. It waits for a
 * hook that has passed. Ready Nodes show that the addons are there: without a CNI, no Node gets ready.
 */
export function awaitsPassedHook(addon: Addon, { initialized, pendingHooks, machines }: Cluster): boolean {
  const isIdle = addon.multiStage && !addon.clusterStack && !addon.hook && !addon.stages.length;
  const isRunning = initialized && !pendingHooks.includes(CREATION_HOOK) && machines.some(hasReadyNode);
  return isIdle && isRunning && whenFalse(addon.object, 'HookServerReady') !== undefined;
}
