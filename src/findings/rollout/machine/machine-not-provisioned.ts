import { text } from '../../../inventory/fields';
import { createdAt } from '../../../inventory/object';
import { droppedServer } from '../../../model/cluster/dropped-server';
import { isOnOpenStack, layersOf, type Machine } from '../../../model/cluster/machine';
import { providerError, type ProviderError } from '../../../model/cluster/provider-error';
import { allConditions, condition, whenFalse } from '../../../model/conditions';
import { conditions } from '../../../model/evidence';
import { ANY_ERROR, errorTail, quoteOf } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { present } from '../../../util/collections';
import type { Context } from '../../check';
import { defineFinding } from '../../finding';
import { replaceAdvice } from '../../kit/advice';
import { logsOf, searchLog } from '../../kit/logs';
import { withOrphans } from '../../kit/orphans';
import type { Symptom } from '../../kit/symptom';
import { CLOUD_HELP, CLOUD_REASONS, CLOUD_SIGNATURES, cloudReasonOf } from './cloud-causes';
import { machineWarnings } from './evidence';
import { machineCheck } from './machine-check';
import { SERVER_REASONS, unresolvedServer } from './unresolved-server';

const reasons = {
  ...CLOUD_REASONS,
  ...SERVER_REASONS,
  'no-bootstrap-data': 'The bootstrap provider has not generated the data that the server boots with.',
  'cluster-infrastructure': "The Machine waits for the cluster's networks or load balancer.",
};
type Provisioning = Symptom<keyof typeof reasons>;

function refused(error: ProviderError, machine: Machine, cluster: AssessedCluster, context: Context): Provisioning {
  const reason = cloudReasonOf(error.cause);
  const replace = error.isFinal ? replaceAdvice(machine, cluster, context) : undefined;
  return {
    ...error,
    reason,
    isFault: true,
    hasOwnCause: true,
    help: present([CLOUD_HELP[reason], replace && `The provider does not retry this server. ${replace.help}`]).join(
      ' ',
    ),
    manual: replace?.manual,
  };
}

function withoutBootstrapData({ object }: Machine, context: Context): Provisioning | undefined {
  const missing = whenFalse(object, 'BootstrapConfigReady') ?? whenFalse(object, 'BootstrapReady');
  return (
    missing && {
      reason: 'no-bootstrap-data',
      cause: present(['its bootstrap data is missing', missing.message && quoteOf(missing)]).join(': '),
      since: createdAt(object),
      help: "The bootstrap provider's log says why. A Secret that the configuration refers to may be missing.",
      evidence: conditions(missing),
      inspect: logsOf('bootstrap', context),
    }
  );
}

function withoutClusterInfrastructure({ object, server }: Machine, cluster: AssessedCluster): Provisioning | undefined {
  const unready = server ? undefined : whenFalse(cluster.object, 'InfrastructureReady');
  return (
    unready && {
      reason: 'cluster-infrastructure',
      cause: `the cluster's infrastructure is not ready: ${quoteOf(unready)}`,
      since: createdAt(object),
      help: "No server is created until the cluster's networks and load balancer are ready. Start at the Cluster's infrastructure object.",
      evidence: conditions(unready),
    }
  );
}

function unexplained(machine: Machine, cluster: AssessedCluster, context: Context): Provisioning {
  const { object, infra, server, infraRef } = machine;
  const since = createdAt(object);
  // An OpenStackMachine keeps outdated reasons, so its server's conditions come first.
  const deepest = server ?? infra;
  const waiting =
    deepest && allConditions(deepest).findLast(({ status, type }) => status === 'False' && type !== 'Paused');
  const state = text(server, 'status.instanceState');
  const cause = waiting?.message ? quoteOf(waiting) : state && `the server is in state ${state}`;
  const evidence = conditions(waiting ?? condition(object, 'InfrastructureReady'));
  if (!isOnOpenStack(machine)) {
    const inspect =
      infraRef && context.commands.kubectl(['describe', infraRef.kind.resource, infraRef.name], cluster.namespace);
    return { cause, since, evidence, inspect, help: "The infrastructure provider's conditions and log say why." };
  }
  const log = searchLog(context, {
    provider: 'capo',
    about: layersOf(machine),
    since,
    signatures: { ...CLOUD_SIGNATURES, 'cloud-error': ANY_ERROR.error },
  });
  return {
    reason: log.match?.signature,
    cause: log.match ? errorTail(log.match.text, 160) : cause,
    since,
    help: log.match
      ? CLOUD_HELP[log.match.signature]
      : "No object names an error. Look for one in CAPO's log, and at the server in the cloud.",
    evidence: [...evidence, ...log.evidence],
    needsLog: log.needsLog,
    inspect: log.inspect,
  };
}

function describe(machine: Machine, cluster: AssessedCluster, context: Context): Provisioning {
  const error = providerError(machine);
  if (error) return refused(error, machine, cluster, context);
  const symptom =
    withoutBootstrapData(machine, context) ??
    withoutClusterInfrastructure(machine, cluster) ??
    (machine.server && unresolvedServer(machine.server, context)) ??
    unexplained(machine, cluster, context);
  return {
    ...symptom,
    evidence: [...symptom.evidence, ...machineWarnings(machine, createdAt(machine.object), context)],
  };
}

const check = machineCheck({
  selects: (machine, cluster, { model }) => machine.stage === 'provisioning' && !droppedServer(machine, cluster, model),
  normal: ['is being provisioned', 'are being provisioned'],
  problem: ['has no server', 'have no server'],
  describe,
});

export const machineNotProvisioned = defineFinding({
  code: 'machine-not-provisioned',
  title: 'A Machine gets no server',
  cause:
    "A Machine has no bootstrap data or no running server. The plugin follows it down to the provider's machine, the OpenStackServer, its ORC Image and CAPO's log. An error from the cloud is reported after a minute, anything else after --stuck-after. For Machines that are replaced in a loop, the time counts from the rollout's last progress.",
  help: 'Fix the cause in the cloud, such as a quota, a missing image or expired credentials. CAPO does not retry a server in state ERROR, so replace its Machine afterwards with `kubectl cso replace-machine`.',
  reasons,
  symptomOfOutage: ['core', 'bootstrap', 'capo'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: withOrphans(check),
});
