import { hasStatus, isDeleting, refOf } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import type { Machine } from '../../model/cluster/machine';
import type { Context } from '../check';
import { defineFinding } from '../finding';
import { fact } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { droppedServer, untouchedSince } from './machine/dropped-server';
import { machineCheck } from './machine/machine-check';
import type { Trouble } from './machine/trouble';

export function droppedServerTrouble(machine: Machine, cluster: Cluster, context: Context): Trouble | undefined {
  const server = droppedServer(machine, cluster, context.model);
  if (!server) return undefined;
  const deleting = isDeleting(server);
  const pauseIsKnown = cluster.activeSince !== undefined;
  return {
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

export const serverNotResumed = defineFinding({
  code: 'server-not-resumed',
  title: 'CAPO has not picked up a server again after a pause',
  cause:
    'CAPO 0.11 to 0.13 drops its work on an OpenStackServer while the Cluster is paused, and does not notice the unpause. The status stays empty or frozen, and no condition says why. Bad cloud credentials leave the same empty status; only the log tells them apart.',
  help: 'Run `kubectl cso fix CLUSTER`, which changes an annotation on the OpenStackServer and checks that CAPO reacts. For a server that is being deleted, restart CAPO. CAPO 0.14 mends the fault.',
  reasons: {},
  rank: 250,
  explains: [],
  symptomOfOutage: ['capo'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: { cluster: machineCheck('server-dropped', droppedServerTrouble) },
  repair: 'wake-server',
});
