import { variablesFault } from '../../model/cluster/cluster-class';
import type { AssessedCluster, Model } from '../../model/model';
import { parseFailedCall } from '../../model/platform/webhooks';
import { KINDS, ANNOTATION } from '../../snapshot/kinds';
import { isDeleting, refOf } from '../../snapshot/object';
import type { ClusterCheck, Context, Draft } from '../check';
import { conditions, gist } from '../evidence';
import { extensionIn, isHookTransportError } from '../hook/hook-unreachable';
import { logsOf } from '../logs';
import { isOutdatedCall } from '../platform/failed-calls';
import { isClassMissingError } from '../stack/class-missing';
import { topologyFault } from '../timing';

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
): Pick<Draft, 'help' | 'inspect' | 'selfEvident'> {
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
    selfEvident: true,
    help: isImmutable
      ? `The class changes a field that the provider holds immutable, and the version cannot be lowered again. Move to a class for ${cluster.version ?? 'this version'} that keeps the field.`
      : 'Mend what the error names. Changing any annotation on the Cluster then makes Cluster API look again at once.',
  };
}

export const topologyFailed: ClusterCheck = {
  codes: ['topology-failed'],
  applies: (cluster) => !cluster.pausedBy && !isDeleting(cluster.object),
  run(cluster, context) {
    const { error, condition } = cluster.topology;
    if (!error || hasOwnFinding(error, cluster, context.model)) return [];
    const { clusterClass } = cluster;
    return [
      {
        code: 'topology-failed',
        ...topologyFault(context, cluster),
        object: refOf(cluster.object),
        summary: `Cluster API cannot apply the topology: ${gist(error, 160)}`,
        ...advice(error, cluster, context),
        evidence: conditions(condition, variablesFault(clusterClass)),
      },
    ];
  },
};
