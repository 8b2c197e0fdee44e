import { interruptedMove, MOVE_REASONS, moveSide } from '../../platform/move/interrupted';
import { numberAt } from '../../../inventory/fields';
import { ANNOTATION } from '../../../inventory/keys';
import { KINDS } from '../../../inventory/kinds';
import { hasPauseAnnotation, refOf, titleOf, type KubeObject } from '../../../inventory/object';
import { isCurrentSet, isRolling } from '../../../model/cluster/groups';
import { hasReadyNode, layersOf } from '../../../model/cluster/machine';
import { hasControlPlaneToRoll, isChanging } from '../../../model/cluster/progress';
import { whenTrue } from '../../../model/conditions';
import { fact } from '../../../model/evidence';
import type { AssessedCluster } from '../../../model/model';
import type { ClusterCheck } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { controlPlaneKind, workerKinds } from '../../kit/inputs';
import { blocksChange } from '../machine/blocks-change';

function describePause(object: KubeObject, stopsChange: boolean, isHold: boolean): FindingDraft {
  const path = hasPauseAnnotation(object) ? `metadata.annotations[${ANNOTATION.paused}]` : 'spec.paused';
  return {
    severity: stopsChange ? 'warning' : 'info',
    since: whenTrue(object, 'Paused')?.since,
    isHold: stopsChange && isHold,
    object: refOf(object),
    summary: `${titleOf(object)} is paused${stopsChange ? ', and a change is waiting for it' : ''}`,
    help: 'Find out who paused it before you unpause: `clusterctl move` works under pause, and must not be interrupted.',
    evidence: [fact(object, path, 'set')],
  };
}

function pausedParts(cluster: AssessedCluster): FindingDraft[] {
  const { progress } = cluster;
  const othersMove = progress.groups.some(({ group }) => !group.paused && isRolling(group));
  return progress.groups.flatMap(({ group, change }) => {
    if (group.paused) {
      // A paused worker group holds nothing up until the control plane is done.
      const itsTurn = group.role === 'control-plane' || !hasControlPlaneToRoll(cluster);
      return [describePause(group.object, change !== undefined, itsTurn && !othersMove)];
    }
    const sets = group.sets.filter(hasPauseAnnotation).map((set) => {
      const isInvolved = isCurrentSet(set, group.object) || (numberAt(set, 'status.replicas') ?? 0) > 0;
      return describePause(set, isRolling(group) && isInvolved, true);
    });
    const machines = group.machines.flatMap((machine) => {
      // A paused Machine that the change does not wait for must not turn a stall into a hold.
      const isAwaited = !hasReadyNode(machine) && blocksChange(machine, group, cluster);
      return layersOf(machine)
        .filter(hasPauseAnnotation)
        .map((object) => describePause(object, isAwaited, true));
    });
    return [...sets, ...machines];
  });
}

const check: ClusterCheck = {
  applies: (cluster, model) => !moveSide(cluster, model),
  optional: (cluster) =>
    cluster.pausedBy
      ? []
      : [
          controlPlaneKind(cluster),
          ...workerKinds(cluster),
          KINDS.Machine,
          ...(cluster.workers.some(isRolling) ? [KINDS.MachineSet] : []),
        ],
  run: (cluster) =>
    cluster.pausedBy ? [describePause(cluster.object, isChanging(cluster), true)] : pausedParts(cluster),
};

export const clusterPaused = defineFinding({
  code: 'cluster-paused',
  title: 'The cluster, or a part of it, is paused',
  cause:
    'spec.paused is set on the Cluster or a MachineDeployment, or an object has the annotation cluster.x-k8s.io/paused, which counts with any value. With a change outstanding, the cluster is held. The status of a paused object is stale, so a fault from before the pause is shown as a warning.',
  help: 'Find out who paused it before you unpause. `clusterctl move` works under pause, and unpausing halfway lets two management clusters act on the same machines. The plugin never unpauses.',
  steps: ['machines'],
  beforeUpgrade: 'blocks',
  reasons: MOVE_REASONS,
  checks: { cluster: check, platform: interruptedMove },
});
