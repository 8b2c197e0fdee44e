import { listOf } from '../../common/words';
import { awaitsVersion, isRolling } from '../../model/cluster/groups';
import { layersOf } from '../../model/cluster/machine';
import { hasControlPlaneToRoll, isChanging } from '../../model/cluster/progress';
import { whenTrue } from '../../model/conditions';
import type { AssessedCluster } from '../../model/model';
import { ANNOTATION, KINDS } from '../../snapshot/kinds';
import { hasPauseAnnotation, isDeleting, refOf, titleOf, type KubeObject } from '../../snapshot/object';
import type { ClusterCheck, Draft } from '../check';
import { fact } from '../evidence';

function describePause(object: KubeObject, stopsChange: boolean, holds: boolean): Draft {
  const path = hasPauseAnnotation(object) ? `metadata.annotations[${ANNOTATION.paused}]` : 'spec.paused';
  return {
    code: 'cluster-paused',
    severity: stopsChange ? 'warning' : 'info',
    since: whenTrue(object, 'Paused')?.since,
    holds: stopsChange && holds,
    object: refOf(object),
    summary: `${titleOf(object)} is paused${stopsChange ? ', and a change waits' : ''}`,
    help: 'Find out who paused it before you unpause: `clusterctl move` works under pause, and must not be interrupted.',
    evidence: [fact(object, path, 'set')],
  };
}

function pausedParts(cluster: AssessedCluster): Draft[] {
  const { progress } = cluster;
  const othersMove = progress.groups.some(({ group }) => !group.paused && isRolling(group));
  return progress.groups.flatMap(({ group, change }) => {
    if (group.paused) {
      // A paused worker group holds nothing before its turn has come.
      const itsTurn = group.role === 'control-plane' || !hasControlPlaneToRoll(cluster);
      return [describePause(group.object, change !== undefined, itsTurn && !othersMove)];
    }
    return group.machines.flatMap((machine) =>
      layersOf(machine)
        .filter(hasPauseAnnotation)
        .map((object) => describePause(object, isRolling(group) && machine.stage !== 'ready', true)),
    );
  });
}

export const clusterPaused: ClusterCheck = {
  codes: ['cluster-paused'],
  run: (cluster) =>
    cluster.pausedBy ? [describePause(cluster.object, isChanging(cluster), true)] : pausedParts(cluster),
};

export const workersDeferred: ClusterCheck = {
  codes: ['workers-deferred'],
  applies: (cluster) => !isDeleting(cluster.object) && cluster.workerEntries.some(({ deferredBy }) => deferredBy),
  needs: (cluster) =>
    cluster.workerEntries.map(({ role }) => (role === 'pool' ? KINDS.MachinePool : KINDS.MachineDeployment)),
  run(cluster) {
    const deferred = cluster.workers.filter((group) => group.deferredBy && awaitsVersion(group));
    const [first] = deferred;
    if (!first) return [];
    const restIsThrough = cluster.progress.groups.every(
      ({ group, change }) => !change || (deferred.includes(group) && !isRolling(group)),
    );
    const holds = restIsThrough && cluster.topology.current && !cluster.topology.blockingHooks.length;
    return [
      {
        code: 'workers-deferred',
        severity: 'warning',
        holds,
        object: refOf(first.object),
        summary: `worker group ${listOf(deferred.map(({ name }) => name))} is kept on ${first.version ?? 'its version'} on purpose`,
        help: "Remove the annotation from the Cluster's spec.topology.workers when these workers may roll.",
        evidence: deferred.map(({ name, deferredBy = '' }) =>
          fact(cluster.object, `spec.topology.workers[${name}]`, deferredBy),
        ),
      },
    ];
  },
};
