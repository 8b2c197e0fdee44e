// When a change began and when it last moved. Waits count from here, since TopologyReconciled's own time
// stays put through hours of healthy rolling.
import { createdAt, deletedAt } from '../../inventory/object';
import { earliest, latest } from '../../util/time';
import { condition, hasNewConditions, lastTransition, whenFalse, whenTrue } from '../conditions';
import { lastOwnWrite } from '../upgrade/gate';
import type { Cluster } from './cluster';
import { isCurrentSet, isRolling, lastReplacementSince, type Group } from './groups';
import type { Machine } from './machine';

const SCALING = ['ScalingUp', 'ScalingDown', 'Resized'];

export const readySince = (machine: Machine) => (machine.stage === 'ready' ? machine.nodeHealthy?.since : undefined);

export function rolloutStart(group: Group): number | undefined {
  if (!isRolling(group)) return undefined;
  const hasOldSet = group.sets.some((set) => !isCurrentSet(set, group.object));
  return latest([
    whenTrue(group.object, 'RollingOut')?.since,
    lastReplacementSince(group),
    // This one moves in every round of a remediation loop, so it is used only where there is no other.
    hasNewConditions(group.object) ? undefined : whenFalse(group.object, 'MachinesSpecUpToDate')?.since,
    earliest(group.machines.map(({ object }) => whenFalse(object, 'UpToDate')?.since)),
    ...group.sets.filter((set) => hasOldSet && isCurrentSet(set, group.object)).map(createdAt),
  ]);
}

/** When a rollout last made progress. Creating a Machine is no progress, or a remediation loop would look like one. */
export function lastProgress(group: Group, cluster: Cluster): number | undefined {
  const start = rolloutStart(group);
  if (start === undefined) return undefined;
  return latest([
    start,
    cluster.activeSince,
    whenFalse(group.object, 'Paused')?.since,
    ...group.machines.map(readySince),
    ...[...group.outdated].map(({ object }) => deletedAt(object)),
    ...group.sets.filter((set) => !isCurrentSet(set, group.object)).map((set) => lastTransition(set, SCALING)),
    // No group creates a Machine while the control plane is unhealthy.
    ...(cluster.controlPlane?.machines ?? []).map(({ object }) => whenTrue(object, 'Ready')?.since),
  ]);
}

/** When the outstanding change began; undefined if nothing shows that. */
export function changeStart(cluster: Cluster): number | undefined {
  const { topology, addon } = cluster;
  if (cluster.className && !topology.current) return undefined;
  return earliest([
    topology.condition?.status === 'True' ? undefined : topology.since,
    ...cluster.groups.map(rolloutStart),
    cluster.stack && addon && !addon.clusterStack
      ? condition(cluster.object, 'ControlPlaneInitialized')?.since
      : undefined,
    cluster.stack && addon?.hook ? whenFalse(addon.object, 'Ready')?.since : undefined,
  ]);
}

/** Once the workers roll, only the control plane's new Machines still show how long ago the upgrade began. */
export function upgradeStart(cluster: Cluster): number | undefined {
  const start = changeStart(cluster);
  const isOld = ({ version }: Machine) => version !== cluster.version;
  const hasOldWorkers = cluster.workers.some(
    (group) => group.managed && isRolling(group) && group.machines.some(isOld),
  );
  const replaced = hasOldWorkers ? (cluster.controlPlane?.machines.filter((machine) => !isOld(machine)) ?? []) : [];
  // In an endless rollout, the Machines are younger than the rollout.
  const rolling = cluster.groups.map(({ object }) => whenTrue(object, 'RollingOut')?.since);
  return start && earliest([start, ...rolling, ...replaced.map(({ object }) => createdAt(object))]);
}

/** When anything last happened in the cluster. */
export function lastActivity(cluster: Cluster): number | undefined {
  return latest([
    cluster.activeSince,
    cluster.topology.since,
    lastOwnWrite(cluster),
    cluster.addon && lastTransition(cluster.addon.object),
    ...cluster.groups.flatMap((group) => [
      rolloutStart(group),
      ...[group.object, ...group.sets].map((object) => lastTransition(object, [...SCALING, 'RollingOut', 'Paused'])),
    ]),
    ...cluster.machines.flatMap((machine) => [
      createdAt(machine.object),
      deletedAt(machine.object),
      readySince(machine),
    ]),
  ]);
}
