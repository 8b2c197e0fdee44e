import { flag } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import { isDeleting, refOf, titleOf, type KubeObject } from '../../../inventory/object';
import { awaitsInfrastructure } from '../../../model/cluster/chain';
import { isDropped } from '../../../model/cluster/dropped-server';
import { hasInfrastructureTrouble } from '../../../model/cluster/in-trouble';
import { failureOf } from '../../../model/cluster/machine';
import { hasMachinesToRoll } from '../../../model/cluster/progress';
import { errorOn, type ProviderError } from '../../../model/cluster/provider-error';
import { isV1beta2, whenFalse } from '../../../model/conditions';
import { fact } from '../../../model/evidence';
import { errorTail } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { present } from '../../../util/collections';
import type { ClusterCheck, Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { timingOf } from '../../kit/symptom';
import { errorOnlyIf, faultTiming } from '../../kit/timing';
import { CLOUD_REASONS, cloudAdvice, cloudReasonOf } from '../machine/cloud-causes';
import { SERVER_REASONS, unresolvedServer, withCloudsError } from '../machine/unresolved-server';

const reasons = {
  ...CLOUD_REASONS,
  ...SERVER_REASONS,
  'stale-failure':
    'The infrastructure is ready again, but the Cluster keeps an old failureMessage. Cluster API never clears it.',
};
type Draft = FindingDraft<keyof typeof reasons>;
type Failure = Pick<ProviderError, 'message' | 'cause' | 'since' | 'evidence'>;

function describeError(object: KubeObject, error: Failure, cluster: AssessedCluster, context: Context): Draft {
  const reason = cloudReasonOf(error.message);
  // The provider creates no server while the cluster's infrastructure is not ready.
  const blocks =
    object === cluster.infra &&
    hasMachinesToRoll(cluster) &&
    (whenFalse(cluster.object, 'InfrastructureReady') !== undefined || awaitsInfrastructure(cluster));
  return {
    ...errorOnlyIf(blocks && !cluster.pausedBy, faultTiming(context, error.since)),
    dueAt: undefined,
    reason,
    object: refOf(object),
    summary: `${titleOf(object)} has failed: ${error.cause}`,
    ...cloudAdvice({ reason, object, message: error.message, isFinal: object !== cluster.infra }, cluster, context),
    evidence: error.evidence,
  };
}

function describeServer(server: KubeObject, cluster: AssessedCluster, context: Context): Draft | undefined {
  const error = errorOn(server);
  if (error) return describeError(server, error, cluster, context);
  if (cluster.pausedBy || flag(server, 'status.ready') || isDropped(server, cluster, context.model)) return undefined;
  const wait = unresolvedServer(server, undefined, cluster, context);
  const symptom = wait && withCloudsError(wait, { provider: 'capo', objects: [server] }, undefined, cluster, context);
  if (!symptom || timingOf(symptom, cluster, context).severity === 'info') return undefined;
  const summary = present([`${titleOf(server)} has no instance`, symptom.cause]).join(': ');
  return { ...symptom, severity: 'warning', object: refOf(server), summary };
}

/** Cluster API copies a provider's failure to the Cluster, and keeps it there. */
function describeCopy(cluster: AssessedCluster, context: Context): Draft | undefined {
  const { object, infra } = cluster;
  const failure = failureOf(object);
  if (!failure) return undefined;
  const error = {
    message: failure.message,
    cause: errorTail(failure.message),
    evidence: [fact(object, failure.field, failure.message)],
  };
  const hasRecovered = flag(infra, 'status.ready') || flag(infra, 'status.initialization.provisioned');
  if (!infra || !hasRecovered) return describeError(object, error, cluster, context);
  const cleared = { failureReason: null, failureMessage: null };
  const status = isV1beta2(object) ? { deprecated: { v1beta1: cleared } } : cleared;
  const resource = `clusters.${isV1beta2(object) ? 'v1beta2' : 'v1beta1'}.cluster.x-k8s.io`;
  return {
    severity: 'warning',
    reason: 'stale-failure',
    object: refOf(object),
    summary: `the Cluster still reports a failure, although ${titleOf(infra)} is ready again`,
    help: 'Cluster API never clears this failure. It stops no rollout, but tools that read the phase take the Cluster for failed. Once you know that the cause is gone, you can remove it from the status, which Cluster API does not officially support.',
    evidence: error.evidence,
    manual: [
      context.commands.kubectl(
        ['patch', resource, cluster.name, '--subresource=status', '--type=merge', '-p', JSON.stringify({ status })],
        cluster.namespace,
      ),
    ],
  };
}

const check: ClusterCheck<keyof typeof reasons> = {
  applies: (cluster) => !isDeleting(cluster.object),
  optional: ({ object, infraRef }) =>
    infraRef && hasInfrastructureTrouble(object)
      ? present([infraRef.kind, infraRef.kind === KINDS.OpenStackCluster && KINDS.OpenStackServer])
      : [],
  run(cluster, context) {
    const { infra, otherServers } = cluster;
    const error = infra && errorOn(infra);
    return present([
      error ? describeError(infra, error, cluster, context) : describeCopy(cluster, context),
      ...otherServers.map((server) => describeServer(server, cluster, context)),
    ]);
  },
};

export const infrastructureFailed = defineFinding({
  code: 'infrastructure-failed',
  title: "The cluster's networks, load balancer or bastion have failed",
  cause:
    'The OpenStackCluster, or an OpenStackServer without a Machine, reports an error, or the Cluster itself has a failureMessage. It is an error if machines must be replaced while the infrastructure is not ready, and a warning otherwise.',
  help: 'Fix the cause in the cloud. CAPO clears its own failure when it next succeeds, but the copy on the Cluster stays until you remove it.',
  reasons,
  explains: ['machine-not-provisioned'],
  symptomOfOutage: ['capo'],
  beforeUpgrade: ({ reason, object }) =>
    reason === 'stale-failure' || object.kind === KINDS.OpenStackServer.kind ? 'unchanged' : 'blocks-once-lasted',
  checks: { cluster: check },
});
