import { KINDS } from '../../../inventory/kinds';
import { isDeleting, refOf } from '../../../inventory/object';
import { lastProgress } from '../../../model/cluster/activity';
import { divergedVersion } from '../../../model/cluster/diverged-version';
import { isRolling } from '../../../model/cluster/groups';
import { isUpgradePlanError } from '../../../model/cluster/topology';
import { field } from '../../../model/evidence';
import type { ClusterCheck } from '../../check';
import { defineFinding } from '../../finding';
import { controlPlaneKind } from '../../kit/inputs';
import { atMostWarning, waitTiming } from '../../kit/timing';
import { setBackAdvice } from '../cluster/set-back-advice';

const reasons = {
  'version-set-back': "The Cluster's version was lowered after the control plane had been given the higher one.",
  'version-queued':
    "The Cluster's version was raised again while the control plane was still on its way to the previous one.",
};

const check: ClusterCheck<keyof typeof reasons> = {
  applies: (cluster) => !isDeleting(cluster.object),
  requires: (cluster) => [controlPlaneKind(cluster)],
  optional: () => [KINDS.Machine],
  run(cluster, context) {
    const { controlPlane } = cluster;
    const diverged = divergedVersion(cluster);
    if (!diverged || !controlPlane) return [];
    // topology-failed reports it where Cluster API itself has noticed.
    if (diverged.isSetBack && isUpgradePlanError(cluster.topology)) return [];
    const { given, wanted } = diverged;
    const common = {
      object: refOf(controlPlane.object),
      summary: `the control plane ${isRolling(controlPlane) ? 'is on its way to' : 'has'} ${given}, but the Cluster asks for ${wanted}`,
      evidence: [field(controlPlane.object, 'spec.version'), field(cluster.object, 'spec.topology.version')],
    };
    if (diverged.isSetBack) {
      return [
        { ...common, ...setBackAdvice(diverged, cluster, context), severity: 'warning', reason: 'version-set-back' },
      ];
    }
    const { severity, since } = atMostWarning(waitTiming(context, lastProgress(controlPlane, cluster), cluster));
    const help = `Cluster API hands ${wanted} on only once every control plane Machine runs ${given}. If that rollout cannot finish, set spec.version of the control plane to ${wanted} yourself, and replace the Machine that has failed.`;
    return [{ ...common, severity, since, reason: 'version-queued', help }];
  },
};

export const controlPlaneVersionDiverged = defineFinding({
  code: 'control-plane-version-diverged',
  title: "The control plane is on its way to another version than the Cluster's",
  cause:
    "The Cluster's version was changed again during an upgrade. Cluster API lets the control plane finish the version that it has been given, so a correction waits behind the rollout that it was meant to correct. The steps of a chained upgrade do not count.",
  help: 'Let the first rollout finish. If it cannot, and no new control plane Machine has joined, call it off with `kubectl cso abort-upgrade CLUSTER`.',
  reasons,
  checks: { cluster: check },
});
