import type { Finding } from '../diagnosis/causes';
import type { Diagnosis } from '../diagnosis/diagnose';
import { sourceGap, type Verdict } from '../diagnosis/state';
import { ANNOTATION } from '../inventory/keys';
import { KINDS } from '../inventory/kinds';
import type { Cluster } from '../model/cluster/cluster';
import { awaitsVersion } from '../model/cluster/groups';
import type { AssessedCluster } from '../model/model';
import { addonBehindGate, hasOwnGate } from '../model/upgrade/gate';
import { isReapplyDue } from '../model/upgrade/reapply';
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

/** Behind the gate no machine has been replaced, so a broken addon does the least harm there. */
function whyGateStays(cluster: AssessedCluster, findings: Finding[]): string | undefined {
  if (cluster.controlPlane && !awaitsVersion(cluster.controlPlane)) return undefined;
  if (cluster.progress.addonLeft) return `the addons are not applied: ${cluster.progress.addonLeft}`;
  if (cluster.addon && !cluster.addon.ready) return 'the ClusterAddon is not ready';
  if (sourceGap(cluster)) return 'something that was to be checked cannot be read';
  return findings.find(({ preventsCompletion, spec }) => preventsCompletion && spec.steps.includes('addons'))?.summary;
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
  const behind = addonBehindGate(cluster);
  const toRun = behind?.multiStage ? behind : undefined;
  if (toRun && !toRun.clusterStack) {
    return refuse(
      'spec.clusterStack of the ClusterAddon is empty, so the hook would crash the operator',
      'Set it to the release that the machines run.',
    );
  }
  const stages = toRun && setHook(toRun, model.now);
  const why = whyGateStays(cluster, findings);
  if (!stages && why) return nothingToDo(`the gate stays while ${why}`);
  const removesGate = !stages || (!cluster.workload && !isReapplyDue(cluster));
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
    const part = finding.cluster && addonBehindGate(finding.cluster)?.multiStage ? 'stages' : 'gate';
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
