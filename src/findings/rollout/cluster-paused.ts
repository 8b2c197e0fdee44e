import { ANNOTATION } from '../../inventory/keys';
import { hasPauseAnnotation, refOf, titleOf, type KubeObject } from '../../inventory/object';
import { isRolling } from '../../model/cluster/groups';
import { layersOf } from '../../model/cluster/machine';
import { hasControlPlaneToRoll, isChanging } from '../../model/cluster/progress';
import { whenTrue } from '../../model/conditions';
import type { AssessedCluster } from '../../model/model';
import type { ClusterCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { fact } from '../shared/evidence';

function describePause(object: KubeObject, stopsChange: boolean, isHold: boolean): FindingDraft {
  const path = hasPauseAnnotation(object) ? `metadata.annotations[${ANNOTATION.paused}]` : 'spec.paused';
  return {
    severity: stopsChange ? 'warning' : 'info',
    since: whenTrue(object, 'Paused')?.since,
    isHold: stopsChange && isHold,
    object: refOf(object),
    summary: `${titleOf(object)} is paused${stopsChange ? ', and a change waits' : ''}`,
    help: 'Find out who paused it before you unpause: `clusterctl move` works under pause, and must not be interrupted.',
    evidence: [fact(object, path, 'set')],
  };
}

function pausedParts(cluster: AssessedCluster): FindingDraft[] {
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

const check: ClusterCheck = {
  run: (cluster) =>
    cluster.pausedBy ? [describePause(cluster.object, isChanging(cluster), true)] : pausedParts(cluster),
};

export const clusterPaused = defineFinding({
  code: 'cluster-paused',
  title: 'The cluster, or a part of it, is paused',
  cause:
    'spec.paused is set on the Cluster or a MachineDeployment, or an object has the annotation cluster.x-k8s.io/paused, which counts with any value. With a change outstanding, the cluster is held. The status of a paused object is stale.',
  help: 'Find out who paused it before you unpause. `clusterctl move` works under pause, and unpausing halfway lets two management clusters act on the same machines. The plugin never unpauses.',
  reasons: {},
  rank: 210,
  explains: [],
  symptomOfOutage: [],
  steps: ['machines'],
  beforeUpgrade: 'blocks',
  checks: { cluster: check },
  repair: null,
});
