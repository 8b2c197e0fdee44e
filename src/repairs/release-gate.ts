import type { Diagnosis } from '../diagnosis/diagnose';
import { workloadGap, type Verdict } from '../diagnosis/state';
import { addonUnhealthy } from '../findings/workload/addon-unhealthy';
import { ANNOTATION } from '../inventory/keys';
import { KINDS } from '../inventory/kinds';
import type { Addon } from '../model/cluster/addon';
import type { Cluster } from '../model/cluster/cluster';
import { awaitsVersion } from '../model/cluster/groups';
import { hasOwnGate } from '../model/upgrade/gate';
import { present } from '../util/collections';
import { nothingToDo, planned, refuse, refuseAsBusy, type Decision, type Step } from './engine/plan';
import { permit, type Repair } from './engine/repair';
import { CLUSTER_GONE, readClusterAndAddon, verifyAddonGoal, type AddonGoal } from './kit/addon-goals';
import { setHook } from './kit/addon-writes';
import { annotateStep, timestampStep } from './kit/annotate';
import { clusterTasks } from './kit/cluster-task';
import { untouchable } from './kit/guards';
import { cannotUndo } from './kit/undo';

type GateGoal = AddonGoal | { type: 'gate-gone' };

/** The addon that the gate waits for, unless its stages have run or the upgrade has been called off. */
function addonToRun({ addon, stack, controlPlane }: Cluster): Addon | undefined {
  const isAhead = controlPlane !== undefined && awaitsVersion(controlPlane);
  return isAhead && addon?.multiStage && addon.clusterStack !== stack?.className ? addon : undefined;
}

/** The same write leaves the time, by which the wait behind the gate is known to be over. */
function removalStep({ object }: Cluster, now: number): Step<never> {
  const removal = annotateStep(object, ANNOTATION.ownGate, null);
  const annotations = { [ANNOTATION.ownGate]: null, [ANNOTATION.nudge]: new Date(now).toISOString() };
  return {
    ...removal,
    write: { verb: 'patch', patch: { metadata: { annotations } } },
    changes: [...removal.changes, ...timestampStep(object, ANNOTATION.nudge, now).changes],
  };
}

function plan({ cluster, findings }: Verdict, { model }: Diagnosis, code: string): Decision<GateGoal> {
  if (!hasOwnGate(cluster)) return nothingToDo('the gate annotation is gone');
  const { addon, stack } = cluster;
  const refusal = untouchable(cluster.object, addon?.object);
  if (refusal) return refusal;
  if (!addon || !stack || !cluster.controlPlane) {
    return refuse(
      'the ClusterAddon or the control plane is missing or cannot be read',
      '`kubectl cso doctor` says why.',
    );
  }
  if (addon.hook) {
    return refuseAsBusy('the operator is still running the addon stages', 'Run this command again when they are done.');
  }
  const toRun = addonToRun(cluster);
  if (toRun && !toRun.clusterStack) {
    return refuse(
      'spec.clusterStack of the ClusterAddon is empty, so the hook would crash the operator',
      'Set it to the release that the machines run.',
    );
  }
  const stages = toRun && setHook(toRun, model.now);
  // Behind the gate no machine has been replaced, so a broken addon does the least harm there.
  const unhealthy = findings.find((finding) => finding.code === addonUnhealthy.code);
  if (!stages && unhealthy) return nothingToDo(`the gate stays while ${unhealthy.summary}`);
  if (!stages && workloadGap(cluster)) return nothingToDo('the gate stays while the workload cluster cannot be read');
  const removesGate = !stages || !cluster.workload;
  const applied: GateGoal = { type: 'addon-applied', className: stack.className };
  return planned<GateGoal>({
    code,
    cluster: cluster.key,
    title: present([stages && 'run the addon stages', removesGate && 'remove the gate']).join(', and then '),
    steps: present([stages && { ...stages.step, goals: [applied] }, removesGate && removalStep(cluster, model.now)]),
    goals: removesGate ? [{ type: 'gate-gone' }] : [],
    consequences: [
      ...(stages?.consequences ?? []),
      'Once the gate is gone, Cluster API starts any upgrade that waits for it.',
    ],
    irreversible: 'the upgrade that then starts',
  });
}

/** Finishes what `upgrade` began when it set its gate annotation. */
export const releaseGate: Repair<GateGoal, 'release-gate'> = {
  name: 'release-gate',
  rbac: {
    role: 'repair-clusters',
    rules: [permit(KINDS.ClusterAddon, ['get', 'patch']), permit(KINDS.Cluster, ['get', 'patch'])],
  },
  isUrgent: () => true,
  tasks(finding, { session }) {
    // If the stages outlast one task, removing the gate is another.
    const part = finding.cluster && addonToRun(finding.cluster) ? 'stages' : 'gate';
    return clusterTasks(releaseGate, finding, session, (verdict, fresh) => plan(verdict, fresh, finding.code), part);
  },
  async verify(goal, done, session) {
    if (goal.type !== 'gate-gone') return verifyAddonGoal(goal, done, session);
    const verdict = await readClusterAndAddon(done, session);
    if (!verdict) return CLUSTER_GONE;
    return hasOwnGate(verdict.cluster)
      ? { state: 'failed', message: 'the gate annotation is back' }
      : { state: 'met', message: 'the gate is gone' };
  },
  undo: (done) => cannotUndo(done, '`kubectl cso abort-upgrade` calls it off while that is possible.'),
};
