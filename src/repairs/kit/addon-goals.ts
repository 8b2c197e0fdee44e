import { diagnose } from '../../diagnosis/diagnose';
import type { Verdict } from '../../diagnosis/state';
import { kindKey, KINDS } from '../../inventory/kinds';
import { splitKey } from '../../inventory/object';
import { Snapshot } from '../../inventory/snapshot';
import { addonName, APPLIED, UPGRADE_HOOK } from '../../model/cluster/addon';
import { addonFault, isAddonFailure } from '../../model/cluster/addon-fault';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import { buildModel } from '../../model/model';
import { present } from '../../util/collections';
import type { Plan } from '../engine/plan';
import type { GoalState } from '../engine/repair';
import type { Session } from '../engine/session';

export type AddonGoal = { type: 'addon-applied'; className: string } | { type: 'hook-released' };

export const CLUSTER_GONE: GoalState = { state: 'obsolete', message: 'the cluster is gone' };

/** A diagnosis of only the plan's Cluster and its addon, which is cheap enough to poll. */
export async function readClusterAndAddon({ cluster }: Plan, { api, commands }: Session): Promise<Verdict | undefined> {
  if (!cluster) return undefined;
  const { namespace, name } = splitKey(cluster);
  const objects = present(
    await Promise.all([
      api.get(KINDS.Cluster, namespace, name),
      api.get(KINDS.ClusterAddon, namespace, addonName(name)),
    ]),
  );
  const coverage = [KINDS.Cluster, KINDS.ClusterAddon].map((kind) => ({
    kind: kindKey(kind),
    outcome: 'listed' as const,
  }));
  const snapshot = new Snapshot({ objects, coverage, source: 'live', now: api.now(), clock: 'now' });
  const model = buildModel(snapshot, { namespace, name });
  return diagnose(model, { commands, stuckAfter: Infinity, ignore: [] }).verdicts[0];
}

function addonApplied(className: string, { cluster, findings }: Verdict): GoalState {
  const { addon } = cluster;
  if (!addon) return { state: 'obsolete', message: 'the ClusterAddon is gone' };
  if (cluster.stack?.className !== className) {
    return { state: 'obsolete', message: `the cluster is no longer on ${className}` };
  }
  const left = cluster.progress.addonLeft ?? (addon.applied?.status !== 'True' && `${APPLIED} is not True yet`);
  if (!left) return { state: 'met', message: `the addon is applied and on ${className}` };
  const failure = findings.find(({ severity, spec }) => severity === 'error' && spec.steps.includes('addons'));
  if (failure && isAddonFailure(addonFault(addon, cluster))) {
    return { state: 'failed', message: `${failure.summary} (${failure.code})`, help: failure.help };
  }
  return {
    state: 'waiting',
    message: `the operator has not applied the addon: ${left}`,
    help: 'Check that the operator is running, and read its log. Run this command again to keep waiting.',
  };
}

function hookReleased({ cluster: { topology, pausedBy, pendingHooks } }: Verdict): GoalState {
  const help = 'The addon is applied. `kubectl cso doctor` says what else blocks the cluster.';
  if (isSilentlyBlocked(topology) && !pendingHooks.length) {
    return { state: 'waiting', message: 'the hook is still blocking', help };
  }
  // An error or a pause hides a blocking hook. A later hook that is pending shows that this one has passed.
  const hiddenBy = pausedBy ? 'the cluster is paused' : topology.error;
  if (hiddenBy && !pendingHooks.length) {
    return { state: 'waiting', message: `cannot tell whether the hook still blocks: ${hiddenBy}`, help };
  }
  const other = topology.blockingHooks.find(({ hook, message }) => hook !== UPGRADE_HOOK || message);
  const but = other ? `, but another extension blocks ${other.hook}: ${other.message}` : '';
  return { state: 'met', message: `the hook no longer blocks${but}` };
}

export async function verifyAddonGoal(goal: AddonGoal, plan: Plan, session: Session): Promise<GoalState> {
  const verdict = await readClusterAndAddon(plan, session);
  if (!verdict) return CLUSTER_GONE;
  return goal.type === 'addon-applied' ? addonApplied(goal.className, verdict) : hookReleased(verdict);
}
