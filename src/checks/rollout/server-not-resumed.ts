import { SECOND } from '../../common/time';
import type { Cluster } from '../../model/cluster/cluster';
import type { Machine } from '../../model/cluster/machine';
import { hasNewConditions, lastTransition } from '../../model/conditions';
import type { Model } from '../../model/model';
import { isAtLeast } from '../../model/versions';
import { flag, text } from '../../snapshot/fields';
import {
  createdAt,
  deletedAt,
  hasPauseAnnotation,
  hasStatus,
  isDeleting,
  refOf,
  type KubeObject,
} from '../../snapshot/object';
import type { Context } from '../check';
import { fact } from '../evidence';
import { logsOf } from '../logs';
import { providerError } from './provisioning';
import type { Trouble } from './trouble';

/** CAPO's cache can still show the pause for a moment after it has ended. */
const CACHE_LAG = 5 * SECOND;

/** Since when the server has had work that CAPO has not touched. A status without a server in it shows that CAPO ran. */
function untouchedSince(server: KubeObject): number | undefined {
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

export function droppedServerTrouble(machine: Machine, cluster: Cluster, context: Context): Trouble | undefined {
  const server = droppedServer(machine, cluster, context.model);
  if (!server) return undefined;
  const deleting = isDeleting(server);
  const pauseIsKnown = cluster.activeSince !== undefined;
  return {
    code: 'server-not-resumed',
    state: ['has a server that CAPO is not working on', 'have servers that CAPO is not working on'],
    cause: pauseIsKnown ? 'it did not notice the unpause' : 'it may not have noticed an unpause',
    // A server that is being built can take minutes without a word.
    isFault: deleting || !hasStatus(server),
    since: untouchedSince(server),
    object: refOf(server),
    help: deleting
      ? 'Restart CAPO. The plugin does not write to an object that is being deleted.'
      : "Changing an annotation on the OpenStackServer wakes CAPO. Bad cloud credentials look the same; CAPO's log tells them apart.",
    evidence: [
      fact(
        server,
        'status',
        deleting ? 'its deletion does not go on' : hasStatus(server) ? 'frozen, and not ready' : 'empty',
      ),
      ...(pauseIsKnown
        ? [fact(cluster.object, 'status.conditions[Paused]', 'False since after the last work on the server')]
        : []),
    ],
    repair: deleting ? undefined : context.commands.cso(['fix', cluster.name], cluster.namespace),
    inspect: logsOf('capo', context),
  };
}
