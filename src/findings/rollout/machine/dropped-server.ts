import { flag, text } from '../../../inventory/fields';
import {
  createdAt,
  deletedAt,
  hasPauseAnnotation,
  hasStatus,
  isDeleting,
  type KubeObject,
} from '../../../inventory/object';
import type { Cluster } from '../../../model/cluster/cluster';
import type { Machine } from '../../../model/cluster/machine';
import { hasNewConditions, lastTransition } from '../../../model/conditions';
import type { Model } from '../../../model/model';
import { isAtLeast } from '../../../model/versions';
import { SECOND } from '../../../util/time';
import { providerError } from './provider-error';

/** CAPO's cache can still show the pause for a moment after it has ended. */
const CACHE_LAG = 5 * SECOND;

/** Since when the server has had work that CAPO has not touched. A status without a server in it shows that CAPO ran. */
export function untouchedSince(server: KubeObject): number | undefined {
  if (isDeleting(server)) return deletedAt(server);
  if (!hasStatus(server)) return createdAt(server);
  const isBuilding =
    !flag(server, 'status.ready') && (text(server, 'status.instanceID') ?? text(server, 'status.instanceState'));
  return isBuilding ? (lastTransition(server) ?? createdAt(server)) : undefined;
}

/** The OpenStackServer of a machine, if CAPO dropped it during a pause. */
export function droppedServer(machine: Machine, cluster: Cluster, model: Model): KubeObject | undefined {
  const { server } = machine;
  if (!server || cluster.pausedBy || hasPauseAnnotation(server) || providerError(machine)) return undefined;
  const since = untouchedSince(server);
  if (since === undefined || isAtLeast(model.provider('capo')?.version, '0.14.0')) return undefined;
  // Cluster API 1.8 keeps no record of a pause, so there only an empty status counts.
  const pauseFits = hasNewConditions(cluster.object)
    ? (cluster.activeSince ?? 0) + CACHE_LAG >= since
    : !hasStatus(server);
  return pauseFits ? server : undefined;
}
