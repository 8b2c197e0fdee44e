import { numberAt } from '../../../inventory/fields';
import { ANNOTATION } from '../../../inventory/keys';
import { KINDS, qualifiedResource } from '../../../inventory/kinds';
import {
  hasPauseAnnotation,
  kindOf,
  nameOf,
  namespaceOf,
  refOf,
  titleOf,
  type KubeObject,
} from '../../../inventory/object';
import { awaitsInfrastructure } from '../../../model/cluster/chain';
import { isReconciled } from '../../../model/cluster/cluster-class';
import { isCurrentSet, isRolling } from '../../../model/cluster/groups';
import { hasReadyNode, layersOf } from '../../../model/cluster/machine';
import { hasControlPlaneToRoll, isChanging } from '../../../model/cluster/progress';
import { whenTrue } from '../../../model/conditions';
import { fact } from '../../../model/evidence';
import type { AssessedCluster } from '../../../model/model';
import type { ClusterCheck, Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { controlPlaneKind, workerKinds } from '../../kit/inputs';
import { interruptedMove, MOVE_REASONS, moveSide } from '../../platform/move/interrupted';
import { blocksChange } from '../machine/blocks-change';

function describePause(object: KubeObject, stopsChange: boolean, isHold: boolean, { commands }: Context): FindingDraft {
  const path = hasPauseAnnotation(object) ? `metadata.annotations[${ANNOTATION.paused}]` : 'spec.paused';
  return {
    severity: stopsChange ? 'warning' : 'info',
    since: whenTrue(object, 'Paused')?.since,
    isHold: stopsChange && isHold,
    object: refOf(object),
    summary: `${titleOf(object)} is paused${stopsChange ? ', and a change is waiting for it' : ''}`,
    help: 'Find out who paused it before you unpause: `clusterctl move` works under pause, and must not be interrupted.',
    evidence: [fact(object, path, 'set')],
    // A Cluster is what `clusterctl move` pauses, so that one gets no command to paste.
    manual:
      object.kind !== KINDS.Cluster.kind && hasPauseAnnotation(object)
        ? [
            commands.kubectl(
              ['annotate', qualifiedResource(kindOf(object)), nameOf(object), `${ANNOTATION.paused}-`],
              namespaceOf(object),
            ),
          ]
        : undefined,
  };
}

/** The paused objects that belong to the cluster as a whole, each with whether the change waits for it. */
function pausedCompanions(cluster: AssessedCluster, context: Context): FindingDraft[] {
  const { addon, clusterClass, infra, progress } = cluster;
  const companions: [KubeObject | undefined, boolean][] = [
    [addon?.object, progress.addonLeft !== undefined],
    [clusterClass, clusterClass !== undefined && !isReconciled(clusterClass)],
    [infra, awaitsInfrastructure(cluster)],
  ];
  return companions.flatMap(([object, isAwaited]) =>
    object && hasPauseAnnotation(object)
      ? [describePause(object, isAwaited && isChanging(cluster), true, context)]
      : [],
  );
}

function pausedParts(cluster: AssessedCluster, context: Context): FindingDraft[] {
  const { progress } = cluster;
  const othersMove = progress.groups.some(({ group }) => !group.paused && isRolling(group));
  return progress.groups.flatMap(({ group, change }) => {
    if (group.paused) {
      // A paused worker group holds nothing up until the control plane is done.
      const itsTurn = group.role === 'control-plane' || !hasControlPlaneToRoll(cluster);
      return [describePause(group.object, change !== undefined, itsTurn && !othersMove, context)];
    }
    const sets = group.sets.filter(hasPauseAnnotation).map((set) => {
      const isInvolved = isCurrentSet(set, group.object) || (numberAt(set, 'status.replicas') ?? 0) > 0;
      return describePause(set, isRolling(group) && isInvolved, true, context);
    });
    const machines = group.machines.flatMap((machine) => {
      // A paused Machine that the change does not wait for must not turn a stall into a hold.
      const isAwaited = !hasReadyNode(machine) && blocksChange(machine, group, cluster);
      return layersOf(machine)
        .filter(hasPauseAnnotation)
        .map((object) => describePause(object, isAwaited, true, context));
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
          ...(cluster.stack ? [KINDS.ClusterAddon] : []),
          ...(cluster.workers.some(isRolling) ? [KINDS.MachineSet] : []),
        ],
  run: (cluster, context) =>
    cluster.pausedBy
      ? [describePause(cluster.object, isChanging(cluster), true, context)]
      : [...pausedCompanions(cluster, context), ...pausedParts(cluster, context)],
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
