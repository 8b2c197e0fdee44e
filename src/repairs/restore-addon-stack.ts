import type { Verdict } from '../diagnosis/state';
import { KINDS } from '../inventory/kinds';
import { nothingToDo, planned, type Decision } from './engine/plan';
import { permit, type Repair } from './engine/repair';
import { readClusterAndAddon, verifyAddonGoal, type AddonGoal } from './kit/addon-goals';
import { specStep } from './kit/addon-writes';
import { clusterTasks, findingFor, nudging } from './kit/cluster-task';
import { untouchable } from './kit/guards';
import { MAY_PATCH_CLUSTERS } from './kit/nudge';
import { runningClass } from './kit/running-class';
import { cannotUndo } from './kit/undo';

type RestoreGoal = AddonGoal | { type: 'stack-set' };

function plan(verdict: Verdict): Decision<RestoreGoal> {
  const { cluster } = verdict;
  const { addon, stack } = cluster;
  const finding = findingFor(restoreAddonStack, verdict);
  if (!addon || !stack || !finding) return nothingToDo('spec.clusterStack is no longer empty');
  const running = untouchable(cluster.object, addon.object) ?? runningClass(cluster);
  if (typeof running !== 'string') return running;
  const goal: RestoreGoal = addon.hook ? { type: 'addon-applied', className: stack.className } : { type: 'stack-set' };
  return planned({
    code: finding.code,
    cluster: cluster.key,
    title: 'restore spec.clusterStack',
    steps: [{ ...specStep(addon, { clusterStack: running }), inverse: undefined, goals: [goal] }],
    goals: [],
    consequences: [
      addon.hook
        ? 'The operator stops crashing and runs the stages of the hook, which apply, delete and prune objects in the workload cluster.'
        : 'Nothing changes in the workload cluster yet.',
    ],
    irreversible: 'this write, because an empty spec.clusterStack crashes the operator',
  });
}

export const restoreAddonStack: Repair<RestoreGoal, 'restore-addon-stack'> = {
  name: 'restore-addon-stack',
  rbac: { role: 'repair-clusters', rules: [permit(KINDS.ClusterAddon, ['get', 'patch']), MAY_PATCH_CLUSTERS] },
  // The operator serves the ClusterAddon's webhook, so the write has to arrive between two crashes.
  outlastsWebhookOutage: true,
  tasks: (finding, { session }) => clusterTasks(restoreAddonStack, finding, session, nudging(plan)),
  async verify(goal, done, session) {
    if (goal.type !== 'stack-set') return verifyAddonGoal(goal, done, session);
    const addon = (await readClusterAndAddon(done, session))?.cluster.addon;
    if (!addon) return { state: 'obsolete', message: 'the ClusterAddon is gone' };
    return addon.clusterStack
      ? { state: 'met', message: `spec.clusterStack is ${addon.clusterStack}` }
      : { state: 'failed', message: 'spec.clusterStack is empty again' };
  },
  undo: (done) => cannotUndo(done, 'Leave it as it is.'),
};
