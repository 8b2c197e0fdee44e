import { LABEL } from '../../../inventory/keys';
import { KINDS } from '../../../inventory/kinds';
import { refOf } from '../../../inventory/object';
import { whenTrue } from '../../../model/conditions';
import { fact, field } from '../../../model/evidence';
import type { AssessedCluster, Model } from '../../../model/model';
import { DELETE_FOR_MOVE, moveSideOf, signOfDeletion, type MoveSide } from '../../../model/platform/move';
import { groupBy, present } from '../../../util/collections';
import { latest } from '../../../util/time';
import { listOf } from '../../../util/words';
import type { Context, PlatformCheck } from '../../check';
import type { FindingDraft } from '../../finding';
import { faultTiming } from '../../kit/timing';
import { ORDER } from '../../order';

export const MOVE_REASONS = {
  'move-source':
    '`clusterctl move` has paused the Cluster and its class here, and has not finished. The target may have a copy.',
  'move-emptied': '`clusterctl move` has begun to delete the objects here. Only the target is whole.',
  'move-copy':
    '`clusterctl move`, or a restore, has created this paused Cluster, and no controller has taken it over. The source may still have it.',
};
type Reason = keyof typeof MOVE_REASONS;

const KEEP = 'Keep it paused here for now: two management clusters must never run one cluster.';
const COMPARE = 'Once clusterctl has exited, run the inspect command against both management clusters.';
const REDO =
  'If the source has every object that the target has, the source is whole: with the copy still paused, resume the classes and Clusters on the source only, and run `clusterctl move` again.';
const FINISH =
  'the target is whole: the source stays paused for good, and only the classes and Clusters on the target are resumed. Do not delete the Cluster on the source with its finalizers in place, because that can delete its servers.';

const WORDING: Record<MoveSide, { state: string; help: string }> = {
  source: {
    state: 'here, on its source',
    help: `${KEEP} ${COMPARE} ${REDO} If the source lacks some, ${FINISH}`,
  },
  emptied: {
    state: 'and partly deleted here, on its source',
    help: `Never resume it here: Cluster API would build the missing machines and Secrets again. The move had copied everything by then, so ${FINISH}`,
  },
  copy: {
    state: 'here, on its target, and may still exist on the source',
    help: `${KEEP} ${COMPARE} ${REDO} If the source lacks some or all, ${FINISH}`,
  },
};

const seesMachines = ({ namespace }: AssessedCluster, { snapshot }: Model) => snapshot.knows(KINDS.Machine, namespace);

export const moveSide = (cluster: AssessedCluster, model: Model): MoveSide | undefined =>
  moveSideOf(cluster, seesMachines(cluster, model));

function evidenceOf(cluster: AssessedCluster, side: MoveSide, model: Model) {
  const sign = side === 'emptied' && signOfDeletion(cluster, seesMachines(cluster, model));
  return present([
    field(cluster.object, 'spec.paused'),
    side === 'copy' && field(cluster.object, 'status.phase'),
    side === 'source' && cluster.clusterClass && fact(cluster.clusterClass, 'metadata.annotations', 'paused'),
    sign &&
      (DELETE_FOR_MOVE in sign.metadata.annotations
        ? fact(sign, `metadata.annotations[${DELETE_FOR_MOVE}]`, 'set')
        : fact(sign, 'status.replicas', 'more than it has Machines')),
  ]);
}

/** A move takes a whole namespace, so one cluster that has lost objects shows that all were copied. */
function describe(moved: [Moved, ...Moved[]], context: Context): FindingDraft<Reason> {
  const { model, commands } = context;
  const { cluster, side } = moved.find((each) => each.side === 'emptied') ?? moved[0];
  const clusters = moved.map((each) => each.cluster);
  const names = listOf(clusters.map(({ key }) => key));
  const list = ['get', 'cluster-api,secrets', '-l', LABEL.cluster, '-o', 'name'];
  return {
    ...faultTiming(context, latest(clusters.map(({ object }) => whenTrue(object, 'Paused')?.since))),
    reason: `move-${side}`,
    object: refOf(cluster.object),
    summary: `a clusterctl move has not finished: ${names} ${clusters.length > 1 ? 'are' : 'is'} paused ${WORDING[side].state}`,
    help: WORDING[side].help,
    evidence: evidenceOf(cluster, side, model),
    inspect: commands.kubectl(list, cluster.namespace),
    isHold: true,
    place: 'cluster-paused by a move',
    // Half of a cluster's objects can look like any fault.
    explains: ORDER,
    affects: clusters,
  };
}

interface Moved {
  cluster: AssessedCluster;
  side: MoveSide;
}

export const interruptedMove: PlatformCheck<Reason> = {
  run(model, context) {
    const moved = model.clusters.flatMap((cluster): Moved[] => {
      const side = moveSide(cluster, model);
      return side ? [{ cluster, side }] : [];
    });
    return [...groupBy(moved, ({ cluster }) => cluster.namespace).values()].map((each) => describe(each, context));
  },
};
