// Fixes each cluster's hops and wave. The user confirms this plan, and the run does nothing beyond it.
import {
  goalOf,
  isFailure,
  resultFor,
  resultOfPreflight,
  type ClusterUpgrade,
  type PlannedHop,
} from '../../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { outcomeOf } from '../../diagnosis/outcome';
import { forCluster } from '../../diagnosis/slice';
import type { Verdict } from '../../diagnosis/state';
import { ANNOTATION } from '../../inventory/keys';
import { parseSelector, selects } from '../../inventory/selector';
import { isFleet } from '../../inventory/snapshot';
import type { Cluster } from '../../model/cluster/cluster';
import { isChanging } from '../../model/cluster/progress';
import type { Proposal } from '../../model/upgrade/proposal';
import { proposeTarget } from '../../model/upgrade/propose';
import { resolveTarget, type Resolution } from '../../model/upgrade/target';
import { compareText, groupBy } from '../../util/collections';
import { usageError } from '../../util/errors';
import { runPreflights, type PreflightTools } from '../preflight';
import { healthOf, isUnderWay, lacksWhatWasAsked, nextAction, NOT_TRAVELLED } from './hop-policy';
import { waveOf, type UpgradeRequest } from './request';

/** Whether the plugin has started this cluster towards the class, in this run or an earlier one. */
export const hasBegun = ({ object }: Cluster, goal: string | undefined): boolean =>
  goal !== undefined && object.metadata.annotations[ANNOTATION.upgradeTo] === goal;

function whyPassedOver({ cluster, state }: Verdict, route: Resolution): string | undefined {
  if (state === 'deleting') return 'it is being deleted';
  if (state === 'creating') return 'it is being created';
  if (!cluster.stack) return 'it is not on a cluster stack';
  if (route.outcome === 'beyond') return 'it is beyond the target';
  // A pause must not hide a cluster that this upgrade has reached.
  const isReached =
    route.outcome === 'hops'
      ? hasBegun(cluster, route.hops.at(-1)?.className)
      : hasBegun(cluster, cluster.className) || (route.outcome === 'already-there' && isChanging(cluster));
  return cluster.pausedBy && !isReached ? 'it is paused' : undefined;
}

const plannedHops = (proposal: Proposal): PlannedHop[] =>
  [proposal, ...proposal.later].map(({ className, version, changes }) => ({
    className,
    version,
    drops: changes.variables.dropped,
  }));

/** With a proposal, the preflight has yet to say whether the cluster is ready. */
type Draft = ClusterUpgrade & { proposal?: Proposal };

function planCluster(verdict: Verdict, whole: Diagnosis, request: UpgradeRequest): Draft {
  const { cluster } = verdict;
  const { model } = whole;
  const route = resolveTarget(cluster, request.target, model);
  const why = isFleet(model.scope) ? whyPassedOver(verdict, route) : undefined;
  if (why) return { key: cluster.key, verdict, hops: [], result: { status: 'passed-over', why } };

  const needsPatch = route.outcome !== 'already-there' || lacksWhatWasAsked(cluster, request);
  const proposal = needsPatch ? proposeTarget(cluster, request.target, model, request.edits) : undefined;
  const leadsOn = route.outcome === 'hops' || route.outcome === 'already-there';
  const hops = proposal && leadsOn ? plannedHops(proposal) : [];
  const upgrade = { key: cluster.key, verdict, hops, wave: waveOf(cluster, request) };
  const diagnosis = forCluster(whole, cluster.key);
  const action = leadsOn ? nextAction(upgrade, NOT_TRAVELLED, request, diagnosis) : undefined;
  const isHalted = cluster.pausedBy !== undefined || cluster.progress.creating || verdict.state === 'deleting';
  if (action?.do === 'follow' && !isHalted) {
    const { exitCode, ...result } = resultFor('under-way', outcomeOf(verdict, 'is-it-over'), diagnosis);
    return { ...upgrade, result: { ...result, exitCode: verdict.state === 'stuck' ? exitCode : undefined } };
  }
  if (proposal) return { ...upgrade, proposal, result: { status: 'ready' } };
  const health = healthOf(upgrade, request, diagnosis);
  if (health.is === 'healthy') return { ...upgrade, result: { status: 'at-target' } };
  const { result } = health;
  const mayPass = health.is === 'unsettled' && result.status === 'unhealthy';
  return { ...upgrade, result: mayPass ? { ...result, status: 'under-way' } : result };
}

/**
 * The canary is of the first wave, whatever is under way elsewhere: its first cluster that has a hop ahead or behind it.
 * So a later run names the same one.
 */
function inRolloutOrder(drafts: Draft[]): Draft[] {
  const ordered = drafts.toSorted((a, b) => (a.wave ?? Infinity) - (b.wave ?? Infinity) || compareText(a.key, b.key));
  const firstWave = ordered.filter(({ wave }) => wave !== undefined && wave === ordered[0]?.wave);
  const travels = (draft: Draft) =>
    draft.proposal !== undefined || draft.hops.length > 0 || hasBegun(draft.verdict.cluster, goalOf(draft));
  const canary = firstWave.find(travels) ?? firstWave[0];
  return canary ? [{ ...canary, isCanary: true }, ...ordered.filter((other) => other !== canary)] : ordered;
}

/** Tells each proposal which others use the cloud before it, and which beside it. */
function withFleet(drafts: Draft[], { concurrency }: UpgradeRequest): Proposal[] {
  const turns = drafts.flatMap(({ proposal, isCanary, wave = 0 }) =>
    proposal ? [{ proposal, turn: isCanary ? 0 : wave }] : [],
  );
  const proposalsIf = (test: (turn: number) => boolean) =>
    turns.filter(({ turn }) => test(turn)).map(({ proposal }) => proposal);
  if (turns.length < 2) return proposalsIf(() => true);
  return [...groupBy(turns, ({ turn }) => turn)].flatMap(([turn, own]) => {
    const earlier = proposalsIf((other) => other < turn);
    const wave = own.map(({ proposal }) => proposal);
    return wave.map((proposal) => ({
      ...proposal,
      fleet: { earlier, others: wave.filter((other) => other !== proposal), concurrency },
    }));
  });
}

export async function planUpgrade(
  diagnosis: Diagnosis,
  request: UpgradeRequest,
  tools: PreflightTools,
): Promise<ClusterUpgrade[]> {
  for (const selector of diagnosis.verdicts.length ? request.waves : []) {
    const parsed = parseSelector(selector);
    // With a typo, a cluster that was meant to go last would become the canary.
    if (!diagnosis.verdicts.some(({ cluster }) => selects(parsed, cluster.object.metadata.labels))) {
      throw usageError(`--wave ${selector} selects none of these clusters`);
    }
  }
  const drafts = inRolloutOrder(diagnosis.verdicts.map((verdict) => planCluster(verdict, diagnosis, request)));
  const preflights = await runPreflights(diagnosis, withFleet(drafts, request), request, tools);
  const byKey = new Map(preflights.map((preflight) => [preflight.proposal.cluster.key, preflight]));
  return drafts.map(({ key, verdict, hops, wave, isCanary, result }) => {
    const preflight = byKey.get(key);
    return { key, verdict, hops, wave, isCanary, preflight, result: preflight ? resultOfPreflight(preflight) : result };
  });
}

/** Whether carrying out the plan may write: then the user has to confirm it. */
export const mayWrite = (plan: ClusterUpgrade[]): boolean =>
  plan.some(({ result: { status }, verdict }) => status === 'ready' || (status === 'under-way' && isUnderWay(verdict)));

/** A plan without a write still has to be run for its health checks, its soak and its smoke tests. */
export const isWorthRunning = (plan: ClusterUpgrade[]): boolean =>
  mayWrite(plan) || (plan.some(({ wave }) => wave !== undefined) && !plan.some(({ result }) => isFailure(result)));
