import { obstacleOnTheWayBack } from '../../diagnosis/correction';
import { waitingFor, type Verdict } from '../../diagnosis/state';
import { KINDS } from '../../inventory/kinds';
import { splitKey } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import { gitOpsOwner } from '../../model/gitops';
import type { Model } from '../../model/model';
import { hasOwnVersionOverride } from '../../model/upgrade/version-override';
import { isAddonAhead, wayBack, type OpenWay } from '../../model/upgrade/way-back';
import type { BarredWay } from '../../model/upgrade/way-back/barred';
import { present } from '../../util/collections';
import { cannotTell } from '../../util/errors';
import { MINUTE } from '../../util/time';
import { listOf } from '../../util/words';
import { nothingToDo, planned, refuse, refuseAsBusy, type Decision, type Plan } from '../engine/plan';
import { permit, type GoalState, type Repair } from '../engine/repair';
import type { Session } from '../engine/session';
import { CLUSTER_GONE } from '../kit/addon-goals';
import { removeVersionOverride } from '../kit/annotate';
import { MAY_DELETE_MACHINES } from '../kit/delete-machine';
import { untouchable } from '../kit/guards';
import { MAY_PATCH_CLUSTERS } from '../kit/nudge';
import { cannotUndo } from '../kit/undo';
import { abortSteps } from './steps';

const NAME = 'abort-upgrade';

interface Settled {
  type: 'settled';
  className: string;
  version: string;
}

/** For this long, conditions may still show the upgrade that was called off. */
const STALE_STATUS = 2 * MINUTE;

const REAPPLY = '`retrigger-addon --reapply` applies the old addons again.';

function describeBarred({ state, why, standing, forward }: BarredWay): { reason: string; help: string } {
  const verdict = state === 'closed' ? 'there is no way back' : 'cannot establish a safe way back';
  return { reason: `${verdict}, because ${why}`, help: [...standing, forward].join(' ') };
}

function describeAddons(cluster: Cluster, { className, version }: OpenWay): string {
  const { addon } = cluster;
  if (!addon?.multiStage) return 'What the operator has applied of the new addon chart stays in the workload cluster.';
  const done = addon.stages.filter(({ phase }) => phase === 'done').map(({ name }) => name);
  const begun = addon.stages.filter(({ phase }) => phase !== 'done' && phase !== 'Pending').map(({ name }) => name);
  if (isAddonAhead(cluster, className, version)) {
    return `All addon stages of ${String(addon.clusterStack)} have run, and stay applied. ${REAPPLY}`;
  }
  if (!addon.hook) return 'No addon stage of the new release is recorded as run.';
  return present([
    done.length > 0 && `These addon stages have run, and stay applied: ${listOf(done, Infinity)}.`,
    begun.length > 0 && `Stage ${listOf(begun)} has started.`,
    `The operator runs the remaining stages with the charts of ${className}.`,
  ]).join(' ');
}

function describeRollout({ controlPlane, version: asked }: Cluster, { version }: OpenWay): string | undefined {
  if (controlPlane?.version !== version) {
    return "Warning: Cluster API then replaces every control plane Machine, because the old class's templates get new names. If what kept the last Machine from joining is still there, that rollout stops too.";
  }
  return asked === version
    ? 'Cluster API may replace machines, so that they match the templates of the old class.'
    : undefined;
}

function gitWarning({ object }: Cluster): string | undefined {
  const owner = gitOpsOwner(object);
  const source = owner === 'Helm' ? "the release's values" : 'Git';
  return owner && `${owner} manages this Cluster. Revert the change in ${source} too, or the upgrade starts again.`;
}

function planReturn(verdict: Verdict, way: OpenWay): Plan<Settled> {
  const { cluster } = verdict;
  const obstacle = obstacleOnTheWayBack(verdict);
  const { className, version } = way;
  const hasNewVersion = cluster.controlPlane?.version !== version;
  const git = gitWarning(cluster);
  return {
    code: NAME,
    cluster: cluster.key,
    title: `call the upgrade off, and return to ${className} (${version})`,
    steps: abortSteps(cluster, way),
    goals: [{ type: 'settled', className, version }],
    consequences: present([
      describeAddons(cluster, way),
      describeRollout(cluster, way),
      obstacle && `Warning: the new machines would meet the same obstacle: ${obstacle.summary}.`,
      hasNewVersion && "Risk: Cluster API's maintainers do not endorse setting a control plane's version back.",
      git && `Warning: ${git}`,
    ]),
    irreversible: 'an abort',
    note: present([
      git,
      `Addons that the upgrade has applied stay, and \`doctor\` cannot see that they are newer. ${REAPPLY}`,
      cluster.addon?.multiStage &&
        'To try again, use `kubectl cso upgrade`: the operator may skip the addon stages on a second attempt.',
    ]).join(' '),
  };
}

/** After a kill, the annotation has to go even if nothing else is left to do, or can be done. */
function planCleanup(cluster: Cluster, className: string, version: string): Plan<Settled> {
  return {
    code: NAME,
    cluster: cluster.key,
    title: 'remove the annotation that an interrupted abort left behind',
    steps: [{ ...removeVersionOverride(cluster), role: 'change' }],
    goals: [{ type: 'settled', className, version }],
    consequences: ['Cluster API validates version changes again.'],
    irreversible: 'an abort',
    note: gitWarning(cluster),
  };
}

/** `chosenClass` is for a cluster whose objects do not show the old class. */
export function planAbort(verdict: Verdict, model: Model, chosenClass?: string): Decision<Settled> {
  const { cluster, state } = verdict;
  const { stack, version } = cluster;
  const way = wayBack(cluster, model, chosenClass);
  const unjoined = way.state === 'open' ? way.unjoined.map(({ object }) => object) : [];
  const refusal = untouchable(cluster.object, cluster.controlPlane?.object, cluster.addon?.object, ...unjoined);
  if (refusal) return refusal;
  if (!stack || !version) {
    return refuse(`${cluster.key} is not on a cluster stack`, 'Only the upgrade of a stack can be called off here.');
  }
  if (way.state === 'open') return planned(planReturn(verdict, way));
  if (hasOwnVersionOverride(cluster.object)) return planned(planCleanup(cluster, stack.className, version));
  if (way.state !== 'none') {
    const { reason, help } = describeBarred(way);
    if (way.reason === 'unreadable') throw cannotTell(reason, way.forward);
    // Machines that return to a class of the same version look like an upgrade from an unknown one.
    return (way.reason === 'class-unclear' ? refuseAsBusy : refuse)(reason, help);
  }
  const where = `${stack.className} (${version})`;
  if (state === 'settled') return nothingToDo(`there is no upgrade to call off: the cluster is settled on ${where}`);
  return refuseAsBusy(
    present([
      `there is no change of class or version to call off: the cluster is on ${where}`,
      waitingFor(verdict),
    ]).join('; '),
    '`kubectl cso upgrade-check --wait` follows what is still in progress.',
  );
}

async function verify({ className, version }: Settled, { cluster: key }: Plan, session: Session): Promise<GoalState> {
  const diagnosis = key ? await session.diagnose(splitKey(key)) : undefined;
  const verdict = diagnosis?.verdicts[0];
  if (!diagnosis || !verdict) return CLUSTER_GONE;
  const { cluster, state, root } = verdict;
  if (cluster.stack?.className !== className || cluster.version !== version) {
    const message = `the Cluster now asks for ${String(cluster.className)} (${String(cluster.version)})`;
    return { state: 'obsolete', message, help: gitWarning(cluster) };
  }
  if (state === 'settled') return { state: 'met', message: `the cluster is settled on ${className} (${version})` };
  const way = wayBack(cluster, diagnosis.model);
  if (way.state === 'closed' && cluster.controlPlane?.machines.some((machine) => machine.version !== version)) {
    const { reason, help } = describeBarred(way);
    return { state: 'failed', message: reason, help };
  }
  // Errors may stay until the Machine that never joined is gone, which can take the cloud minutes.
  const isCleaningUp = cluster.machines.some(({ stage, nodeName }) => stage === 'deleting' && !nodeName);
  return {
    state: 'waiting',
    message: present(['the cluster is not settled', waitingFor(verdict)]).join(': '),
    help: root?.help ?? 'Run this command again to keep waiting.',
    patience: root && !isCleaningUp ? STALE_STATUS : undefined,
  };
}

export const abortUpgrade: Repair<Settled, typeof NAME> = {
  name: NAME,
  rbac: {
    role: 'ways-out',
    rules: [
      MAY_PATCH_CLUSTERS,
      permit(KINDS.KubeadmControlPlane, ['get', 'patch']),
      permit(KINDS.ClusterAddon, ['get', 'patch']),
      MAY_DELETE_MACHINES,
    ],
  },
  verify,
  undo: (done) => cannotUndo(done, 'Start the upgrade again with `kubectl cso upgrade`, which checks it first.'),
};
