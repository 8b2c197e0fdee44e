import { KINDS } from '../../../inventory/kinds';
import { hasStatus, isDeleting, refOf, titleOf, type KubeObject } from '../../../inventory/object';
import type { Cluster } from '../../../model/cluster/cluster';
import { droppedServer, isDropped, untouchedSince } from '../../../model/cluster/dropped-server';
import { hasInfrastructureTrouble } from '../../../model/cluster/in-trouble';
import { fact } from '../../../model/evidence';
import { present } from '../../../util/collections';
import type { ClusterCheck, Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { restartCommand } from '../../kit/advice';
import { searchLog } from '../../kit/logs';
import { timingOf, type Symptom } from '../../kit/symptom';
import { atMostWarning } from '../../kit/timing';
import { machineCheck } from './machine-check';

function stateOf(server: KubeObject): string {
  if (isDeleting(server)) return 'its deletion does not proceed';
  return hasStatus(server) ? 'not ready, and unchanged' : 'empty';
}

function describe(server: KubeObject, cluster: Cluster, context: Context): Symptom<never> {
  const isGoing = isDeleting(server);
  const since = untouchedSince(server);
  const isPauseKnown = cluster.activeSince !== undefined;
  const log = searchLog(context, {
    provider: 'capo',
    about: [server],
    since,
    signatures: { paused: /Cluster that is paused/ },
  });
  const lookAlike = log.match ? '' : " Bad cloud credentials look the same, and only CAPO's log tells them apart.";
  return {
    cause: isPauseKnown ? 'it did not notice the unpause' : 'it may not have noticed an unpause',
    // The status of a server that is being built can stay unchanged for minutes.
    isFault: isGoing || !hasStatus(server),
    since,
    object: refOf(server),
    subjects: [server],
    help: isGoing
      ? 'Restart CAPO. The plugin does not write to an object that is being deleted.'
      : `Changing an annotation on the OpenStackServer makes CAPO reconcile it.${lookAlike}`,
    evidence: present([
      fact(server, 'status', stateOf(server)),
      isPauseKnown &&
        fact(
          cluster.object,
          'status.conditions[Paused]',
          'the cluster was unpaused after CAPO last updated this server',
        ),
      ...log.evidence,
    ]),
    repair: isGoing ? undefined : context.commands.cso(['fix', cluster.name], cluster.namespace),
    manual: isGoing ? [restartCommand('capo', context)] : undefined,
    needsLog: log.needsLog,
    inspect: log.inspect,
  };
}

const ofMachines = machineCheck({
  selects: (machine, cluster, { model }) => droppedServer(machine, cluster, model) !== undefined,
  normal: ['is waiting for CAPO', 'are waiting for CAPO'],
  problem: ['has a server that CAPO is not working on', 'have servers that CAPO is not working on'],
  describe: ({ server }, cluster, context) => server && describe(server, cluster, context),
});

function withoutMachine(server: KubeObject, cluster: Cluster, context: Context): FindingDraft {
  const symptom = describe(server, cluster, context);
  return {
    ...symptom,
    ...atMostWarning(timingOf(symptom, cluster, context)),
    object: refOf(server),
    summary: present([`CAPO is not working on ${titleOf(server)}`, symptom.cause]).join(': '),
  };
}

const check: ClusterCheck = {
  ...ofMachines,
  optional: (cluster, model) => [
    ...(ofMachines.optional?.(cluster, model) ?? []),
    ...(cluster.infraRef?.kind === KINDS.OpenStackCluster && hasInfrastructureTrouble(cluster.object)
      ? [KINDS.OpenStackServer]
      : []),
  ],
  run: (cluster, context) => [
    ...ofMachines.run(cluster, context),
    ...cluster.otherServers
      .filter((server) => isDropped(server, cluster, context.model))
      .map((server) => withoutMachine(server, cluster, context)),
  ],
};

export const serverNotResumed = defineFinding({
  code: 'server-not-resumed',
  title: 'CAPO has not resumed its work on a server after a pause',
  cause:
    "CAPO 0.11 to 0.13 drops its work on an OpenStackServer while the Cluster is paused, and does not notice the unpause. The server's status stays empty or unchanged, and no condition says why. Bad cloud credentials leave the same empty status, and only CAPO's log tells them apart.",
  help: 'Run `kubectl cso fix CLUSTER`, which changes an annotation on the OpenStackServer and checks that CAPO reacts. For a server that is being deleted, restart CAPO. CAPO 0.14 fixes the bug.',
  symptomOfOutage: ['capo'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: { cluster: check },
  repair: 'wake-server',
});
