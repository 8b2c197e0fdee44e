import type { Verdict } from '../diagnosis/state';
import { ANNOTATION } from '../inventory/keys';
import { errorTail } from '../model/messages';
import { MINUTE } from '../util/time';
import { nothingToDo, planned, type Decision } from './engine/plan';
import type { Repair } from './engine/repair';
import { CLUSTER_GONE, readClusterAndAddon } from './kit/addon-goals';
import { timestampStep } from './kit/annotate';
import { clusterTasks, findingFor } from './kit/cluster-task';
import { untouchable } from './kit/guards';
import { MAY_PATCH_CLUSTERS } from './kit/nudge';
import { undoMainStep } from './kit/undo';

interface ErrorCleared {
  type: 'topology-error-cleared';
  error: string;
}

/** Cluster API reacts to a changed Cluster within seconds. */
const REACTION_TIME = MINUTE;

function plan(verdict: Verdict, now: number): Decision<ErrorCleared> {
  const { cluster } = verdict;
  const { error } = cluster.topology;
  const finding = findingFor(nudgeCluster, verdict);
  if (!finding?.repair || !error) return nothingToDo('Cluster API has reconciled the Cluster since');
  const nudgedAt = cluster.object.metadata.annotations[ANNOTATION.nudge];
  if (nudgedAt && Math.abs(now - Date.parse(nudgedAt)) < REACTION_TIME) {
    return nothingToDo('Cluster API has just been asked to reconcile the Cluster');
  }
  return (
    untouchable(cluster.object) ??
    planned<ErrorCleared>({
      code: finding.code,
      cluster: cluster.key,
      title: 'make Cluster API reconcile the Cluster now',
      steps: [timestampStep(cluster.object, ANNOTATION.nudge, now)],
      goals: [{ type: 'topology-error-cleared', error }],
      consequences: [
        'The cause of the error is gone. Cluster API stops backing off, and applies any outstanding change.',
      ],
      irreversible: 'the changes that Cluster API then applies',
    })
  );
}

export const nudgeCluster: Repair<ErrorCleared, 'nudge-cluster'> = {
  name: 'nudge-cluster',
  rbac: { role: 'repair-clusters', rules: [MAY_PATCH_CLUSTERS] },
  // The back-off lasts minutes, and the write does nothing that Cluster API would not do by itself.
  isUrgent: () => true,
  tasks: (finding, { session }) =>
    clusterTasks(nudgeCluster, finding, session, (verdict, { model }) => plan(verdict, model.now)),
  async verify(goal, done, session) {
    const verdict = await readClusterAndAddon(done, session);
    if (!verdict) return CLUSTER_GONE;
    const { error } = verdict.cluster.topology;
    if (!error) return { state: 'met', message: 'Cluster API has reconciled the Cluster, and the error is gone' };
    const help = '`kubectl cso doctor` says more.';
    return error === goal.error
      ? { state: 'waiting', message: 'Cluster API still reports the same error', help, patience: REACTION_TIME }
      : { state: 'failed', message: `Cluster API now reports another error: ${errorTail(error)}`, help };
  },
  undo: undoMainStep,
};
