import { flag, text } from '../../inventory/fields';
import {
  createdAt,
  deletedAt,
  hasPauseAnnotation,
  hasStatus,
  isDeleting,
  type KubeObject,
} from '../../inventory/object';
import { SECOND } from '../../util/time';
import { hasNewConditions, lastTransition } from '../conditions';
import type { Model } from '../model';
import { isAtLeast } from '../versions';
import type { Cluster } from './cluster';
import { dependsOnProvider, type Machine } from './machine';
import { errorOn, providerError } from './provider-error';

/** CAPO's cache can still show the pause for a moment after it has ended. */
const CACHE_LAG = 5 * SECOND;

/** Since when a server has had work that CAPO has not touched. */
export function untouchedSince(server: KubeObject): number | undefined {
  if (isDeleting(server)) return deletedAt(server);
  if (!hasStatus(server)) return createdAt(server);
  // A status without an instance means that CAPO did run, and failed before it created one.
  const hasInstance = text(server, 'status.instanceID') ?? text(server, 'status.instanceState');
  return hasInstance && !flag(server, 'status.ready') ? (lastTransition(server) ?? createdAt(server)) : undefined;
}

/** Whether CAPO dropped its work on this OpenStackServer during a pause. */
export function isDropped(server: KubeObject, cluster: Cluster, model: Model): boolean {
  if (cluster.pausedBy || hasPauseAnnotation(server) || errorOn(server)) return false;
  const since = untouchedSince(server);
  if (since === undefined || isAtLeast(model.provider('capo')?.version, '0.14.0')) return false;
  // Cluster API 1.8 keeps no record of a pause, so there only an empty status counts.
  return hasNewConditions(cluster.object) ? (cluster.activeSince ?? 0) + CACHE_LAG >= since : !hasStatus(server);
}

export function droppedServer(machine: Machine, cluster: Cluster, model: Model): KubeObject | undefined {
  const { server } = machine;
  return server && dependsOnProvider(machine) && isDropped(server, cluster, model) && !providerError(machine)
    ? server
    : undefined;
}

/** Those of the cluster's Machines, and its bastion's. */
export function droppedServers(cluster: Cluster, model: Model): KubeObject[] {
  return [
    ...cluster.machines.flatMap((machine) => droppedServer(machine, cluster, model) ?? []),
    ...cluster.otherServers.filter((server) => isDropped(server, cluster, model)),
  ];
}
