import { text } from '../../../inventory/fields';
import { createdAt, hasStatus, titleOf, type KubeObject } from '../../../inventory/object';
import { abnormalConditions, isSummary } from '../../../model/cluster/abnormal';
import { provisioningLink, type Link, type Owner } from '../../../model/cluster/chain';
import { droppedServer } from '../../../model/cluster/dropped-server';
import { isOnOpenStack, type Machine } from '../../../model/cluster/machine';
import { errorOn, providerError, type ProviderError } from '../../../model/cluster/provider-error';
import { condition, lastTransition, type Condition } from '../../../model/conditions';
import { conditions, fact, field } from '../../../model/evidence';
import { quoteOf } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { present } from '../../../util/collections';
import { latest } from '../../../util/time';
import type { Context } from '../../check';
import { defineFinding } from '../../finding';
import { replaceAdvice } from '../../kit/advice';
import { titleOfOwner, withOwnersError } from '../../kit/controller-error';
import { withOrphans } from '../../kit/orphans';
import { isOverdue, type Symptom } from '../../kit/symptom';
import { CLOUD_REASONS, cloudAdvice, cloudReasonOf } from './cloud-causes';
import { failedServer, SERVER_STATE_REASONS, withNovasAnswer } from './failed-server';
import { machineCheck, type MachineSymptom } from './machine-check';
import { SERVER_REASONS, unresolvedServer, withCloudsError } from './unresolved-server';

const reasons = {
  ...CLOUD_REASONS,
  ...SERVER_REASONS,
  ...SERVER_STATE_REASONS,
  'object-lost': "The Machine's bootstrap configuration or infrastructure machine has been deleted.",
  'no-bootstrap-data': 'The bootstrap provider has not generated the data that the server boots with.',
  'cluster-infrastructure': "The Machine waits for the cluster's networks or load balancer.",
  'provider-id-not-reported': 'The server runs, but the infrastructure provider has not reported it to the Machine.',
  'machine-status-stale': 'A provider has done its step, but Cluster API has not recorded that on the Machine.',
};
type Provisioning = MachineSymptom<keyof typeof reasons>;

const HAS_SERVER: Provisioning['problem'] = ['is not provisioned', 'are not provisioned'];

/** The condition that says the most about what an object waits for. */
const waitOn = (object: KubeObject | undefined): Condition | undefined =>
  object && abnormalConditions(object).find((stated) => !isSummary(stated));

function refused(error: ProviderError, machine: Machine, cluster: AssessedCluster, context: Context): Provisioning {
  const reason = cloudReasonOf(error.message);
  if (error.state && reason === 'cloud-error') {
    return { ...failedServer(error, machine, cluster, context), reason, problem: HAS_SERVER };
  }
  const { cause, key, since, evidence } = error;
  const advice = cloudAdvice({ ...error, reason, machine }, cluster, context);
  return { reason, cause, key, since, evidence, isFault: true, hasOwnCause: true, ...advice };
}

function lostObject(lost: Condition, machine: Machine, cluster: AssessedCluster, context: Context): Provisioning {
  const { help, manual } = replaceAdvice(machine, cluster, context);
  return {
    reason: 'object-lost',
    problem: HAS_SERVER,
    cause: quoteOf(lost),
    since: lost.since,
    isFault: true,
    hasOwnCause: true,
    help: `Cluster API makes that object from its template only once, together with the Machine. Find out who deleted it. ${help}`,
    manual,
    evidence: conditions(lost),
  };
}

function withoutBootstrapData(link: Link<string>, { object, bootstrap }: Machine, context: Context): Provisioning {
  const waiting = waitOn(bootstrap) ?? link.shown;
  const since = createdAt(object);
  return {
    reason: 'no-bootstrap-data',
    problem: ['has no bootstrap data', 'have no bootstrap data'],
    cause: waiting?.status === 'False' && waiting.message ? quoteOf(waiting) : `it waits for ${titleOfOwner(link)}`,
    since,
    isUnusual: isOverdue(since, context),
    help: `No server is created without it, so the cloud is not at fault. Read the log of ${titleOfOwner(link)}: it must read the cluster's certificates and the Secrets that the configuration names, and create a token in the workload cluster.`,
    evidence: conditions(link.shown, waitOn(bootstrap)),
  };
}

function withoutProviderId(
  owner: Owner,
  { object, infra }: Machine,
  server: KubeObject,
  context: Context,
): Provisioning {
  const since = latest([createdAt(object), lastTransition(server)]);
  return {
    reason: 'provider-id-not-reported',
    problem: HAS_SERVER,
    cause: `its server runs, but ${titleOfOwner(owner)} has not reported the providerID`,
    since,
    isUnusual: isOverdue(since, context),
    help: `${titleOf(server)} is right, and the conditions above it are stale. Look in CAPO's log for an error or a panic on the OpenStackMachine: for a control plane Machine, CAPO first adds the server to the load balancer. Do not replace the Machine, which may have joined already.`,
    evidence: [
      field(server, 'status.instanceState'),
      ...conditions(waitOn(infra) ?? condition(object, 'InfrastructureReady')),
    ],
  };
}

function withStaleStatus(done: KubeObject, { object }: Machine, context: Context): Provisioning {
  const since = latest([createdAt(object), lastTransition(done)]);
  return {
    reason: 'machine-status-stale',
    problem: ['has a stale status', 'have a stale status'],
    cause: `its ${done.kind} is ready, but Cluster API has not recorded that`,
    since,
    isUnusual: isOverdue(since, context),
    help: `${titleOf(done)} is right, so its provider is not at fault. Look in Cluster API's log for an error on the Machine. Do not replace the Machine, which may have joined already.`,
    evidence: [fact(done, 'status', 'ready'), ...conditions(waitOn(object))],
  };
}

function withoutServer(machine: Machine, cluster: AssessedCluster, context: Context): Provisioning {
  const { object, infra, server } = machine;
  const since = createdAt(object);
  // An OpenStackMachine keeps outdated reasons, so its server's conditions come first.
  const waiting = waitOn(server ?? infra);
  const state = text(server, 'status.instanceState');
  const stale =
    server &&
    fact(
      server,
      'status.instanceID',
      `${text(server, 'status.instanceID') ?? 'not set'}; a WaitingForBootstrapData above this object is stale`,
    );
  const common = {
    since,
    evidence: stale && !waiting ? [stale] : conditions(waiting ?? condition(object, 'InfrastructureReady')),
  };
  const cause = waiting?.message ? quoteOf(waiting) : state && `the server is in state ${state}`;
  if (!isOnOpenStack(machine)) {
    return { ...common, cause, help: "The infrastructure provider's conditions and log say why." };
  }
  if (infra && !server && !hasStatus(infra)) {
    const { help, manual, retryWithin } = cloudAdvice(
      { reason: 'credentials', isFinal: false, object: infra, machine },
      cluster,
      context,
    );
    return {
      ...common,
      cause: `CAPO has not begun its work on ${titleOf(infra)}`,
      isUnusual: isOverdue(since, context),
      help: `CAPO logs in to the cloud first, so this is how a rejected credential looks. CAPO's log, or --cloud, says for certain. If so: ${help}`,
      manual,
      retryWithin,
    };
  }
  return {
    ...common,
    cause,
    isUnusual: !state && isOverdue(since, context),
    help: `The plugin knows no error for this. Start with the other abnormal conditions of its objects, and with CAPO's log${state ? ', and use --cloud to ask Nova about the server' : ''}.`,
  };
}

function describe(machine: Machine, cluster: AssessedCluster, context: Context): Provisioning {
  const link = provisioningLink(machine, cluster);
  if (link.name === 'objects') return lostObject(link.shown, machine, cluster, context);
  const error = providerError(machine);
  if (error) return refused(error, machine, cluster, context);
  const { server } = machine;
  if (link.name === 'machine-status') {
    return withOwnersError(withStaleStatus(link.done, machine, context), link, cluster, context);
  }
  if (link.name === 'bootstrap') {
    return withOwnersError(withoutBootstrapData(link, machine, context), link, cluster, context);
  }
  if (link.name === 'cluster-infrastructure') {
    const wait: Symptom<'cluster-infrastructure'> = {
      reason: link.name,
      cause: `the cluster's infrastructure is not ready: ${quoteOf(link.shown)}`,
      since: createdAt(machine.object),
      help: "No server is created until the cluster's networks and load balancer are ready. Start at the Cluster's infrastructure object.",
      evidence: conditions(link.shown),
    };
    // An error in its conditions has a finding of its own.
    if (cluster.infra && errorOn(cluster.infra)) return wait;
    return { ...withCloudsError(wait, link, undefined, cluster, context), reason: link.name };
  }
  const wait = present([
    link.name === 'provider-id' && server && withoutProviderId(link, machine, server, context),
    server && unresolvedServer(server, machine, cluster, context),
  ])[0];
  return withCloudsError(wait ?? withoutServer(machine, cluster, context), link, machine, cluster, context);
}

const check = machineCheck({
  selects: (machine, cluster, { model }) => machine.stage === 'provisioning' && !droppedServer(machine, cluster, model),
  normal: ['is being provisioned', 'are being provisioned'],
  problem: ['has no server', 'have no server'],
  describe: (machine, cluster, context) =>
    withNovasAnswer(describe(machine, cluster, context), SERVER_STATE_REASONS, machine, cluster, context),
});

export const machineNotProvisioned = defineFinding({
  code: 'machine-not-provisioned',
  title: 'A Machine is not provisioned',
  cause:
    "A Machine needs its objects, the cluster's infrastructure, bootstrap data, a server and a providerID, in this order. The finding names the first that is missing, with the error of the controller that owes it. A definite error is reported after a minute, anything else after --stuck-after.",
  help: 'Remove the cause that the finding names. It says whether the controller then tries again, or the Machine must be replaced with `kubectl cso replace-machine`.',
  reasons,
  symptomOfOutage: ['core', 'bootstrap', 'capo'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: withOrphans(check),
});
