// Has the operator apply an addon's stale and missing objects, and as few others as its status allows.
import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Verdict } from '../../diagnosis/state';
import { KINDS } from '../../inventory/kinds';
import { splitKey, titleOf } from '../../inventory/object';
import { titlesOf } from '../../model/charts/objects';
import { comparisonOf, driftOf, isAddonFinished, isOutdated, listedObjectsOf } from '../../model/charts/readings';
import { obstacleToReapply } from '../../model/charts/reapply';
import { connectionFailure, downloadFailure } from '../../model/cluster/addon-fault';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import { present } from '../../util/collections';
import { SECOND } from '../../util/time';
import { mainStep, nothingToDo, planned, refuse, refuseAsBusy, type Decision, type Plan } from '../engine/plan';
import { permit, type GoalState, type Repair } from '../engine/repair';
import type { Session } from '../engine/session';
import { showsWrite } from '../engine/shows-write';
import { CLUSTER_GONE, readClusterAndAddon, verifyAddonGoal } from '../kit/addon-goals';
import { clusterTasks, nudging } from '../kit/cluster-task';
import { untouchable } from '../kit/guards';
import { MAY_PATCH_CLUSTERS } from '../kit/nudge';
import { undoMainStep } from '../kit/undo';
import { markObjects, markStages } from './writes';

interface NoDrift {
  type: 'addon-matches';
  className: string;
  /** What found the drift, and so has to show that it is gone. */
  by: 'charts' | 'list';
}

const ASK_DOCTOR = '`kubectl cso doctor` says what it is doing.';

/** The operator's cache can lag, so it may report once more on the state before the write. */
const SECOND_LOOK = 10 * SECOND;

export function planReapply({ cluster }: Verdict, { model, findings, ignored }: Diagnosis): Decision<NoDrift> {
  const { addon, stack, key } = cluster;
  const refusal = untouchable(cluster.object, addon?.object);
  if (refusal) return refusal;
  if (!addon || !stack || !isAddonFinished(cluster)) {
    return refuseAsBusy('the operator has not finished with the addon', ASK_DOCTOR);
  }
  const comparison = comparisonOf(cluster, model);
  const [unread] = cluster.unread;
  if (!comparison && unread) return refuse(`the addon cannot be compared: ${unread.problem.message}`, 'Run it again.');
  const drift = driftOf(cluster, model);
  const ignoredReasons = ignored.filter((each) => each.cluster?.key === key && each.code === 'addon-drifted');
  const outdated = drift.filter(
    (each) => isOutdated(each) && !ignoredReasons.some(({ reason }) => reason === each.reason),
  );
  if (!outdated.length) return nothingToDo(`no object of the addon of ${key} is stale or missing`);
  const outage = findings.find(({ provider, isOutage }) => provider === 'cso' && isOutage);
  if (outage) return refuse(`${outage.summary} (${outage.code})`, outage.help);
  const hindrance = connectionFailure(addon) ?? downloadFailure(addon);
  if (hindrance) return refuseAsBusy(`the operator cannot apply anything now: ${hindrance.message}`, ASK_DOCTOR);
  const obstacle = obstacleToReapply(outdated, comparison);
  if (obstacle) return refuse(obstacle.reason, obstacle.help);

  const objects = outdated.map(({ object }) => object);
  const { step, what, applies, regenerated } = comparison?.stages.length
    ? markStages(addon, objects, comparison)
    : markObjects(addon, objects, comparison, model.now);
  const edited = drift.filter((each) => !isOutdated(each) && applies(each.object)).map(({ object }) => object);
  const goal: NoDrift = { type: 'addon-matches', className: stack.className, by: comparison ? 'charts' : 'list' };
  return planned({
    code: 'addon-drifted',
    cluster: key,
    title: `have the operator apply ${titlesOf(objects, 2)}`,
    steps: [{ ...step, goals: [goal] }],
    goals: [],
    consequences: present([
      `The operator applies ${what} from ${stack.className} in the workload cluster. Their Pods may restart.`,
      regenerated.length > 0 && `Risk: ${titlesOf(regenerated)} will get newly generated values, such as certificates.`,
      edited.length > 0 && `Risk: the edits to ${titlesOf(edited)} are taken back.`,
      isSilentlyBlocked(cluster.topology) && 'That also releases the hook, so the machines then roll.',
    ]),
    irreversible: 'what the operator then does in the workload cluster',
  });
}

async function verify({ className, by }: NoDrift, plan: Plan, session: Session): Promise<GoalState> {
  const applied = await verifyAddonGoal({ type: 'addon-applied', className }, plan, session);
  if (applied.state !== 'met' || !plan.cluster) return applied;
  const working: GoalState = {
    state: 'waiting',
    message: 'the operator has not applied the objects yet',
    help: 'Check that the operator is running, and read its log. Run this command again to keep waiting.',
  };
  if (!(await readClusterAndAddon(plan, session))?.cluster.addon?.ready) return working;

  const { verdicts, model } = await session.diagnose(splitKey(plan.cluster));
  const cluster = verdicts[0]?.cluster;
  if (!cluster) return CLUSTER_GONE;
  if (!isAddonFinished(cluster)) return working;
  if (!comparisonOf(cluster, model) && (by === 'charts' || !listedObjectsOf(cluster))) {
    const why = cluster.unread[0]?.problem.message ?? `that needs ${by === 'charts' ? '--charts' : '--workload'}`;
    const help = 'The operator has acted. `kubectl cso doctor --charts` shows the result.';
    return { state: 'waiting', message: `the addon cannot be compared again: ${why}`, help, patience: SECOND_LOOK };
  }
  const left = driftOf(cluster, model).filter(isOutdated);
  if (!left.length) {
    return {
      state: 'met',
      message: by === 'charts' ? `the addon matches the charts of ${className}` : 'the objects exist again',
    };
  }
  return {
    state: 'waiting',
    message: `the operator has acted, but this is still stale or missing: ${titlesOf(left.map(({ object }) => object))}`,
    help: 'Something may change or delete these objects again. Or the release was published anew, and the operator keeps its first download until it restarts.',
    patience: SECOND_LOOK,
  };
}

export const reapplyDrifted: Repair<NoDrift, 'reapply-drifted'> = {
  name: 'reapply-drifted',
  rbac: {
    role: 'repair-clusters',
    rules: [
      permit(KINDS.ClusterAddon, ['get']),
      permit(KINDS.ClusterAddon, ['get', 'patch'], 'status'),
      MAY_PATCH_CLUSTERS,
    ],
  },
  // One write covers the stale and the missing objects, so only the first of those findings gets a task.
  tasks(finding, { diagnosis, session }) {
    const first = diagnosis.findings.find(
      (each) => each.cluster?.key === finding.cluster?.key && each.code === finding.code && each.repair,
    );
    if (first?.id !== finding.id) return [];
    const isBlocked = finding.cluster && isSilentlyBlocked(finding.cluster.topology);
    return clusterTasks(reapplyDrifted, finding, session, isBlocked ? nudging(planReapply) : planReapply);
  },
  verify,
  undo(done, current) {
    const { object } = current;
    const step = mainStep(done);
    if (object && step && object.metadata.uid === step.target.uid && !showsWrite(object, step.write)) {
      return nothingToDo(`the operator has acted on this, so there is nothing to undo on ${titleOf(object)}`);
    }
    return undoMainStep(done, current);
  },
};
