import { awaitsVersion, isRolling, type Group } from '../../../model/cluster/groups';
import type { Machine } from '../../../model/cluster/machine';
import { isChanging } from '../../../model/cluster/progress';
import type { AssessedCluster } from '../../../model/model';

/** Whether the outstanding change waits for this Machine to become ready, or to go away. */
export function blocksChange(machine: Machine, group: Group | undefined, cluster: AssessedCluster): boolean {
  if (!group || !isChanging(cluster) || cluster.progress.creating) return false;
  if (group.role === 'control-plane') return true;
  // A rollout does not wait for an old worker to recover: it replaces that one first.
  if (isRolling(group)) return machine.stage === 'deleting' || !group.outdated.has(machine);
  // The last hooks are called only once every Machine is ready.
  const waitsForOthers = cluster.groups.some((other) => isRolling(other) || awaitsVersion(other));
  return !waitsForOthers && cluster.pendingHooks.length > 0 && !cluster.topology.blockingHooks.length;
}
