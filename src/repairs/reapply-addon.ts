import type { Diagnosis } from '../diagnosis/diagnose';
import type { Verdict } from '../diagnosis/state';
import { list } from '../inventory/fields';
import { ANNOTATION } from '../inventory/keys';
import { KINDS } from '../inventory/kinds';
import { splitKey } from '../inventory/object';
import type { Addon } from '../model/cluster/addon';
import { addonFault } from '../model/cluster/addon-fault';
import type { Cluster } from '../model/cluster/cluster';
import { isReapplyDue, mayHaveSwitchedInStages, REAPPLY_DUE } from '../model/upgrade/reapply';
import { listOf } from '../util/words';
import { nothingToDo, planned, targetOf, type Decision } from './engine/plan';
import { permit, type KeyedTask, type Repair } from './engine/repair';
import type { Session } from './engine/session';
import { verifyAddonGoal, type AddonGoal } from './kit/addon-goals';
import { failCondition, noteReapplied, setHook } from './kit/addon-writes';
import { annotateStep } from './kit/annotate';
import { clusterTasks, onCluster, type ClusterPlanner } from './kit/cluster-task';
import { untouchable } from './kit/guards';
import { MAY_PATCH_CLUSTERS } from './kit/nudge';
import { cannotUndo } from './kit/undo';

const NAME = 'reapply-addon';

/** A stage that waits or fails may need what an earlier one, which is done, applied from the faulty release. */
const hangsBehindDoneStages = (addon: Addon, cluster: Cluster): boolean =>
  addon.hook !== undefined &&
  addon.stages.some(({ phase }) => phase === 'done') &&
  addonFault(addon, cluster) !== undefined;

function planRestart(addon: Addon, { key }: Cluster, code: string): Decision<never> {
  const done = addon.stages.filter(({ phase }) => phase === 'done').map(({ name }) => name);
  const write = { verb: 'patch', subresource: 'status', patch: { status: { stages: null } } } as const;
  const changes = [{ field: 'status.stages', before: `${listOf(done, Infinity)} done`, after: null }];
  return planned({
    code,
    cluster: key,
    title: 'start the addon stages again from the first',
    steps: [{ role: 'change', target: targetOf(addon.object), write, changes }],
    goals: [],
    consequences: ['The operator applies the charts of the stages that were done again, from the present release.'],
    irreversible: 'the stages once they have started',
  });
}

/** The operator may have passed a stage just before a restart, so only a run from an idle addon settles the debt. */
function plan({ cluster }: Verdict, { model }: Diagnosis, code: string, restarts: boolean): Decision<AddonGoal> {
  const { addon, stack } = cluster;
  if (!isReapplyDue(cluster) || !addon || !stack) return nothingToDo('the addons have been applied again');
  const refusal = untouchable(cluster.object, addon.object);
  if (refusal) return refusal;
  if (restarts && hangsBehindDoneStages(addon, cluster)) return planRestart(addon, cluster, code);
  const { addonLeft } = cluster.progress;
  if (restarts || addonLeft) return nothingToDo(`the operator is not finished with ${stack.className}`);
  const { step, ...described } = addon.multiStage ? setHook(addon, model.now) : failCondition(addon, model.now, true);
  const applied: AddonGoal = { type: 'addon-applied', className: stack.className };
  const steps = [{ ...step, goals: [applied] }, noteReapplied(cluster)];
  return planned({ code, cluster: cluster.key, ...described, steps, goals: [] });
}

/** Applies all addons again, where an annotation on the Cluster says that this is due. */
export const reapplyAddon: Repair<AddonGoal, typeof NAME> = {
  name: NAME,
  rbac: {
    role: 'repair-clusters',
    rules: [
      permit(KINDS.ClusterAddon, ['get', 'patch']),
      permit(KINDS.ClusterAddon, ['get', 'patch'], 'status'),
      MAY_PATCH_CLUSTERS,
    ],
  },
  isUrgent: () => true,
  tasks(finding, { session }) {
    const { cluster, code } = finding;
    const restarts = cluster?.addon !== undefined && hangsBehindDoneStages(cluster.addon, cluster);
    if (!restarts && cluster?.progress.addonLeft) return [];
    const planner: ClusterPlanner = (verdict, fresh) => plan(verdict, fresh, code, restarts);
    return clusterTasks(
      reapplyAddon,
      finding,
      session,
      planner,
      `${String(cluster?.className)} ${restarts ? 'restart' : 'apply'}`,
    );
  },
  verify: verifyAddonGoal,
  undo: (done) => cannotUndo(done, 'Move the cluster to another release instead.'),
};

/** For a wait that repairs: notes that a switch to another release, made elsewhere, has left stages to run again. */
export function noticeSwitch({ key, object }: Cluster, session: Session): KeyedTask {
  const decide = async (): Promise<Decision> => {
    const { namespace, name } = splitKey(key);
    const managedFields = list(await session.api.getRaw(KINDS.Cluster, namespace, name), 'metadata.managedFields');
    const planner: ClusterPlanner = ({ cluster }) => planNotice(cluster, managedFields);
    return managedFields.length ? onCluster(key, session, planner)() : nothingToDo('the Cluster shows no edit');
  };
  return {
    repair: reapplyAddon,
    code: NAME,
    cluster: key,
    key: `switch ${key} ${String(object.metadata.generation)}`,
    isAskedOnce: true,
    decide,
  };
}

function planNotice(cluster: Cluster, managedFields: unknown[]): Decision<never> {
  if (isReapplyDue(cluster) || !mayHaveSwitchedInStages(cluster, managedFields)) {
    return nothingToDo('the class has not changed while the addon stages ran');
  }
  return (
    untouchable(cluster.object) ??
    planned({
      code: NAME,
      cluster: cluster.key,
      title: 'note that the addon stages have to run again, because the Cluster was edited while they ran',
      steps: [annotateStep(cluster.object, ANNOTATION.reapply, REAPPLY_DUE)],
      goals: [],
      consequences: ['The upgrade is not complete until all stages have run with the present release.'],
      irreversible: 'the stages once they have started',
    })
  );
}
