// What one cluster of a plan needs next. These are pure functions of the plan and of one look at the cluster.
import type { UpgradeStatus } from '../../contract/upgrade';
import {
  goalOf,
  resultFor,
  type ClusterResult,
  type ClusterUpgrade,
  type PlannedHop,
} from '../../diagnosis/cluster-upgrade';
import { faultsLeftBehind } from '../../diagnosis/correction';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { outcomeOf, type Outcome } from '../../diagnosis/outcome';
import { unfinishedBy, type Verdict } from '../../diagnosis/state';
import { KINDS } from '../../inventory/kinds';
import type { Cluster } from '../../model/cluster/cluster';
import { isChanging } from '../../model/cluster/progress';
import type { AssessedCluster, Model } from '../../model/model';
import { hasOwnGate } from '../../model/upgrade/gate';
import type { Proposal } from '../../model/upgrade/proposal';
import { proposalFor } from '../../model/upgrade/propose';
import { lacksReapply } from '../../model/upgrade/reapply';
import { hopTo } from '../../model/upgrade/target';
import { planVariables, type VariableEdits } from '../../model/upgrade/variables';
import { hasOwnVersionOverride } from '../../model/upgrade/version-override';
import { present } from '../../util/collections';
import { listOf } from '../../util/words';
import type { WaitResult } from '../wait/wait';
import { waveOf, type UpgradeRequest } from './request';

export type HopAction =
  /** A change is under way, whoever started it. */
  | { do: 'follow' }
  /** Without hops, the patch only edits variables or asks for the addons to be rewritten. */
  | { do: 'patch'; hops: PlannedHop[] }
  /** Its spec has all that was asked for. Whether it is healthy is another question. */
  | { do: 'arrive' }
  | { do: 'stop'; result: ClusterResult };

/** What this run has done to a cluster, or seen of it. */
export interface Travel {
  /** How many of the planned hops the Cluster has been seen to have behind it. */
  reached: number;
  /** The classes to which this run has patched it. */
  patchedTo: string[];
}

export const NOT_TRAVELLED: Travel = { reached: 0, patchedTo: [] };

type Route = Pick<ClusterUpgrade, 'verdict' | 'hops'>;

/** How many of the planned hops the Cluster's spec has behind it; -1 if it is not on the route. */
export function positionOf({ verdict, hops }: Route, { className, version }: Cluster): number {
  return [verdict.cluster, ...hops].findLastIndex(
    (stop) => stop.className === className && (stop.version ?? version) === version,
  );
}

/** The proposal that only edits the variables. */
export function proposeEdits(cluster: AssessedCluster, edits: VariableEdits, model: Model): Proposal {
  const hop = { ...hopTo(cluster, cluster.className ?? '', model), version: cluster.version };
  return proposalFor(cluster, hop, planVariables(cluster, hop.clusterClass, edits), model);
}

export function lacksWhatWasAsked(cluster: Cluster, { edits, reapply }: UpgradeRequest): boolean {
  const asked = [...Object.keys(edits.set ?? {}), ...(edits.unset ?? [])];
  const changes = asked.length ? planVariables(cluster, cluster.clusterClass, edits).changes : undefined;
  const lacksEdits = changes && (!cluster.clusterClass || changes.set.length + changes.unset.length > 0);
  return lacksEdits === true || (reapply === true && lacksReapply(cluster));
}

/** A change is outstanding, or a repair that finishes one. */
export const isUnderWay = (verdict: Verdict): boolean =>
  isChanging(verdict.cluster) ||
  hasOwnGate(verdict.cluster) ||
  unfinishedBy(verdict).some(({ spec }) => spec.repair) ||
  hasOwnVersionOverride(verdict.cluster.object);

export function nextAction(route: Route, travel: Travel, request: UpgradeRequest, diagnosis: Diagnosis): HopAction {
  const stop = (status: UpgradeStatus, why: string): HopAction => ({ do: 'stop', result: { status, why, diagnosis } });
  const [verdict] = diagnosis.verdicts;
  if (!verdict) return stop('unknown', 'the Cluster is gone, or cannot be read');
  const { cluster } = verdict;
  if (cluster.object.metadata.uid !== route.verdict.cluster.object.metadata.uid) {
    return stop('refused', 'it was deleted and created again after the plan was made');
  }
  if (verdict.state === 'deleting') return stop('refused', 'it is being deleted');
  const position = positionOf(route, cluster);
  if (position < travel.reached) {
    const where = `${cluster.className ?? 'no class'} (${cluster.version ?? 'no version'})`;
    return stop('refused', `someone has set its class to ${where}, which this upgrade did not plan`);
  }
  const hops = route.hops.slice(position);
  const isCorrection = hops[0] !== undefined && faultsLeftBehind(verdict, hops[0]).length > 0;
  if (isUnderWay(verdict) && !isCorrection) return { do: 'follow' };
  if (!hops.length && !lacksWhatWasAsked(cluster, request)) return { do: 'arrive' };
  return hops.length || !travel.patchedTo.includes(cluster.className ?? '')
    ? { do: 'patch', hops }
    : stop('refused', 'someone has taken back what --set, --unset or --reapply changed');
}

/** Why the proposal, made from a fresh read, is not the change that the user confirmed. */
export function departureFromPlan(
  upgrade: ClusterUpgrade,
  proposal: Proposal,
  request: UpgradeRequest,
): string | undefined {
  const { cluster, className, version, changes } = proposal;
  const wave = waveOf(cluster, request);
  if (wave === undefined) return `its labels have changed, so that -l ${String(request.selector)} no longer selects it`;
  if (wave !== upgrade.wave) return `its labels have changed, which moves it to wave ${wave}`;
  const planned = upgrade.hops.find((hop) => hop.className === className);
  if (!planned) return 'its variables or its addon have changed since the plan, which had nothing to change';
  if (planned.version !== version) return `${className} has Kubernetes ${String(version)}, which the plan did not show`;
  const unplanned = changes.variables.dropped.filter((name) => !upgrade.hops.some(({ drops }) => drops.includes(name)));
  return unplanned.length
    ? `the hop would remove variable ${listOf(unplanned)}, which the plan did not show`
    : undefined;
}

/** What a wait that has not seen the cluster complete says of it. */
export function resultOfWait(diagnosis: Diagnosis, outcome: Outcome, ended: WaitResult['ended']): ClusterResult {
  if (ended === 'terminated') {
    return { ...resultFor('under-way', outcome, diagnosis), status: 'under-way', exitCode: undefined };
  }
  return resultFor(outcome.is === 'blocked' ? 'stuck' : 'timed-out', outcome, diagnosis);
}

export type Health =
  | { is: 'healthy' }
  /** It can be normal, as when an autoscaler has just added a Machine. `result` holds if it lasts. */
  | { is: 'unsettled'; result: ClusterResult }
  | { is: 'failed'; result: ClusterResult };

/** Whether a cluster that has arrived is still at the target, complete and healthy. */
export function healthOf(route: Route, request: UpgradeRequest, diagnosis: Diagnosis): Health {
  const [verdict] = diagnosis.verdicts;
  const atTheEnd = { reached: route.hops.length, patchedTo: present([goalOf(route)]) };
  const action = nextAction(route, atTheEnd, request, diagnosis);
  if (action.do === 'stop' || !verdict) {
    const result = action.do === 'stop' ? action.result : { status: 'unknown' as const };
    return {
      is: diagnosis.model.snapshot.knows(KINDS.Cluster, route.verdict.cluster.namespace) ? 'failed' : 'unsettled',
      result,
    };
  }
  const outcome = outcomeOf(verdict, 'is-it-healthy', request.accept);
  if (outcome.is === 'complete' && action.do === 'arrive') return { is: 'healthy' };
  const mayPass =
    outcome.is === 'unknown' ? outcome.gap === 'failed' : outcome.is === 'moving' || outcome.is === 'complete';
  return { is: mayPass ? 'unsettled' : 'failed', result: resultFor('unhealthy', outcome, diagnosis) };
}
