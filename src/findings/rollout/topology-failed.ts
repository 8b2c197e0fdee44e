import { ANNOTATION } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, refOf } from '../../inventory/object';
import { variablesFault } from '../../model/cluster/cluster-class';
import type { AssessedCluster, Model } from '../../model/model';
import { parseFailedCall } from '../../model/platform/webhooks';
import type { ClusterCheck, Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { extensionIn, isHookTransportError } from '../hook/hook-unreachable';
import { isOutdatedCall } from '../platform/shared/failed-calls';
import { conditions, errorTail } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { topologyFault } from '../shared/timing';
import { isClassMissingError } from '../stack/class-missing';

const isHookFailure = (error: string) => error.includes('got failure response');

function hasOwnFinding(error: string, cluster: AssessedCluster, model: Model): boolean {
  const call = parseFailedCall(error);
  const lacksAddon =
    cluster.stack !== undefined && !cluster.addon && model.snapshot.knows(KINDS.ClusterAddon, cluster.namespace);
  return (
    isHookTransportError(error) ||
    (isClassMissingError(error) && !cluster.clusterClass) ||
    (isHookFailure(error) && lacksAddon) ||
    (call !== undefined && !isOutdatedCall(call, model))
  );
}

function advice(
  error: string,
  cluster: AssessedCluster,
  context: Context,
): Pick<FindingDraft, 'help' | 'inspect' | 'hasOwnCause'> {
  if (parseFailedCall(error) || isClassMissingError(error)) {
    return {
      help: `This cause is gone, and Cluster API is backing off. Changing any annotation on the Cluster, such as ${ANNOTATION.nudge}, makes it look again.`,
    };
  }
  if (isHookFailure(error)) {
    return {
      help: `The hook of ${extensionIn(error) ?? 'an extension'} answered with a failure. Its text is in Cluster API's log.`,
      inspect: logsOf('core', context),
    };
  }
  const isImmutable = /cannot be modified|immutable/.test(error);
  return {
    hasOwnCause: true,
    help: isImmutable
      ? `The class changes a field that the provider holds immutable, and the version cannot be lowered again. Move to a class for ${cluster.version ?? 'this version'} that keeps the field.`
      : 'Mend what the error names. Changing any annotation on the Cluster then makes Cluster API look again at once.',
  };
}

const check: ClusterCheck = {
  applies: (cluster) => !cluster.pausedBy && !isDeleting(cluster.object),
  run(cluster, context) {
    const { error, condition } = cluster.topology;
    if (!error || hasOwnFinding(error, cluster, context.model)) return [];
    const { clusterClass } = cluster;
    return [
      {
        ...topologyFault(context, cluster),
        object: refOf(cluster.object),
        summary: `Cluster API cannot apply the topology: ${errorTail(error, 160)}`,
        ...advice(error, cluster, context),
        evidence: conditions(condition, variablesFault(clusterClass)),
      },
    ];
  },
};

export const topologyFailed = defineFinding({
  code: 'topology-failed',
  title: 'Cluster API cannot apply the topology',
  cause:
    'TopologyReconciled is False with an error: a provider refused a write, a patch or template is broken, or a hook answered with a failure. A class that changes an immutable field of the OpenStackCluster fails here for good.',
  help: 'Mend what the error names. The Kubernetes version cannot be lowered again, so the way out of a bad class is a corrected class of the same version. Changing any annotation on the Cluster ends the back-off.',
  reasons: {},
  rank: 120,
  explains: [],
  symptomOfOutage: ['core'],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { cluster: check },
  repair: null,
});
