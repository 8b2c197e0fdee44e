import { KINDS } from '../../../../inventory/kinds';
import { isDeleting, refOf } from '../../../../inventory/object';
import { variablesFault } from '../../../../model/cluster/cluster-class';
import { conditions } from '../../../../model/evidence';
import { errorTail } from '../../../../model/messages';
import type { AssessedCluster, Model } from '../../../../model/model';
import { isOutdatedCall } from '../../../../model/platform/failed-calls';
import { parseFailedCall } from '../../../../model/platform/webhooks';
import type { ClusterCheck, Input } from '../../../check';
import { defineFinding } from '../../../finding';
import { isHookTransportError } from '../../../hook/hook-unreachable';
import { errorOnlyIf, topologyFault, type Timing } from '../../../kit/timing';
import { isClassMissingError } from '../../../stack/class-missing';
import { isHookFailure, topologyCause } from './causes';
import { TOPOLOGY_REASONS } from './reasons';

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

/** What shows that the cause of an error is gone. */
function kindsBehind({ topology: { error }, classNamespace }: AssessedCluster): Input[] {
  if (error === undefined) return [];
  if (parseFailedCall(error)) return [KINDS.MutatingWebhookConfiguration, KINDS.ValidatingWebhookConfiguration];
  return [{ kind: KINDS.ClusterClass, namespace: classNamespace }];
}

const check: ClusterCheck<keyof typeof TOPOLOGY_REASONS> = {
  applies: (cluster) => !isDeleting(cluster.object),
  optional: kindsBehind,
  run(cluster, context) {
    const { error, condition } = cluster.topology;
    if (!error || hasOwnFinding(error, cluster, context.model)) return [];
    const { summary, evidence = [], needsLog, ...cause } = topologyCause(error, cluster, context);
    // No retry mends a version that was set back.
    const lasting: Timing =
      cause.reason === 'version-set-back' ? { severity: 'error' } : topologyFault(context, cluster);
    // Under a pause the condition is not updated, so the error may be stale.
    const timing = errorOnlyIf(!cluster.pausedBy, lasting);
    return [
      {
        ...timing,
        ...cause,
        object: refOf(cluster.object),
        summary: summary ?? `Cluster API cannot apply the topology: ${errorTail(error, 160)}`,
        evidence: [...conditions(condition, variablesFault(cluster.clusterClass)), ...evidence],
        needsLog: timing.severity === 'info' ? undefined : needsLog,
      },
    ];
  },
};

export const topologyFailed = defineFinding({
  code: 'topology-failed',
  title: 'Cluster API cannot apply the topology',
  cause:
    'TopologyReconciled is False with an error: a generated object is refused, a patch or template is broken, the upgrade plan is invalid, or a hook answers with a failure. For a refused field, the finding names the patch of the class and the variable that write it.',
  help: 'Correct the variable, or move to a corrected class of the same Kubernetes version. Cluster API backs off after an error, and changing any annotation on the Cluster makes it look again immediately.',
  reasons: TOPOLOGY_REASONS,
  symptomOfOutage: ['core'],
  checks: { cluster: check },
  repair: 'nudge-cluster',
});
