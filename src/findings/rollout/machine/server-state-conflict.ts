import { KINDS, qualifiedResource } from '../../../inventory/kinds';
import { isDeleting, nameOf, refOf } from '../../../inventory/object';
import { serverInCloud } from '../../../model/cloud/server';
import { isUnwell, type Machine } from '../../../model/cluster/machine';
import { providerError, type ProviderError } from '../../../model/cluster/provider-error';
import { conditions } from '../../../model/evidence';
import type { AssessedCluster } from '../../../model/model';
import { present } from '../../../util/collections';
import type { ClusterCheck, Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { withOrphans } from '../../kit/orphans';
import { atMostWarning, faultTiming } from '../../kit/timing';
import { failedServer, serverCommand } from './failed-server';

const reasons = {
  'error-passed': 'The server was in state ERROR and runs again. CAPO never looks at it again, so the state stays.',
  'server-failed': 'The server is reported as stopped, deleted or failed, and its Node still as Ready.',
};
type Conflict = Pick<FindingDraft<keyof typeof reasons>, 'reason' | 'summary' | 'help' | 'inspect' | 'manual'>;

function passedError(machine: Machine, cluster: AssessedCluster, { commands, model }: Context): Conflict {
  const isRunning = serverInCloud(machine, cluster, model)?.state === 'running';
  const premise = isRunning ? 'Nova shows that the server runs, so' : 'If the server is ACTIVE, which --cloud checks,';
  const clear = JSON.stringify({ status: { instanceState: null } });
  const name = machine.server ? nameOf(machine.server) : (machine.infraRef?.name ?? machine.name);
  return {
    reason: 'error-passed',
    summary: `Machine ${machine.name} has a Ready Node, but CAPO still has its server in state ERROR`,
    help: `The Node is right, and the OpenStackServer is stale: CAPO never looks at a server again after an ERROR, so the Machine does not count as ready. ${premise} remove status.instanceState, and CAPO reads the true state. An upgrade replaces the Machine anyway.`,
    inspect: serverCommand('show', machine),
    manual: [
      commands.kubectl(
        ['patch', qualifiedResource(KINDS.OpenStackServer), name, '--subresource=status', '--type=merge', '-p', clear],
        cluster.namespace,
      ),
    ],
  };
}

function describe(error: ProviderError, machine: Machine, cluster: AssessedCluster, context: Context): Conflict {
  const inCloud = serverInCloud(machine, cluster, context.model)?.trouble;
  if (error.state === 'error' && !inCloud) return passedError(machine, cluster, context);
  const { help, inspect, manual } = failedServer(error, machine, cluster, context);
  return {
    reason: 'server-failed',
    summary: `Machine ${machine.name} still has a Ready Node, but ${inCloud?.cause ?? error.cause}`,
    help: `The cloud is right, unless the server has been restored since: a Node turns NotReady only a minute after its kubelet stops. ${help}`,
    inspect,
    manual,
  };
}

const check: ClusterCheck<keyof typeof reasons> = {
  applies: (cluster) => !isDeleting(cluster.object),
  requires: () => [KINDS.Machine],
  optional: ({ machines }) =>
    machines.some((machine) => machine.stage === 'ready' && isUnwell(machine)) ? [KINDS.OpenStackServer] : [],
  run: (cluster, context) =>
    present(
      cluster.machines.map((machine) => {
        const error = machine.stage === 'ready' ? providerError(machine) : undefined;
        if (!error?.state) return undefined;
        const { severity, since } = atMostWarning(faultTiming(context, error.since));
        const inCloud = serverInCloud(machine, cluster, context.model)?.evidence ?? [];
        const evidence = [...error.evidence, ...conditions(machine.nodeHealthy), ...inCloud];
        return {
          severity,
          since,
          evidence,
          object: refOf(machine.object),
          ...describe(error, machine, cluster, context),
        };
      }),
    ),
};

export const serverStateConflict = defineFinding({
  code: 'server-state-conflict',
  title: 'A Node is Ready, but its server is reported as failed',
  cause:
    'CAPO does not poll a running server, and never looks at one again after an ERROR. So the OpenStackServer, the OpenStackMachine, the Machine and the Node can disagree. The finding says which is right.',
  help: 'For an ERROR that has passed, remove status.instanceState from the OpenStackServer. Otherwise start the server, or replace its Machine.',
  reasons,
  symptomOfOutage: ['capo'],
  steps: ['machines'],
  checks: withOrphans(check),
});
