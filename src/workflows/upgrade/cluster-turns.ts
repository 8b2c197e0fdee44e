// Carries out what the hop policy decides for one cluster.
import {
  goalOf,
  resultFor,
  resultOfPreflight,
  type ClusterResult,
  type ClusterUpgrade,
} from '../../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { asUpgradeCheck } from '../../diagnosis/expectation';
import { outcomeOf, type Outcome } from '../../diagnosis/outcome';
import type { Preflight } from '../../diagnosis/preflight';
import type { Verdict } from '../../diagnosis/state';
import type { Code } from '../../findings';
import { splitKey } from '../../inventory/object';
import type { Scope } from '../../inventory/snapshot';
import { awaitsVersion } from '../../model/cluster/groups';
import { hasOwnGate } from '../../model/upgrade/gate';
import type { Proposal } from '../../model/upgrade/proposal';
import { proposeRoute } from '../../model/upgrade/propose';
import { isReapplyDue } from '../../model/upgrade/reapply';
import { carryOut } from '../../repairs/engine/carry-out';
import { nothingToDo, type Decision } from '../../repairs/engine/plan';
import type { Session } from '../../repairs/engine/session';
import { planStart, startUpgrade } from '../../repairs/start-upgrade';
import { present } from '../../util/collections';
import { EXIT, UserError } from '../../util/errors';
import { SECOND } from '../../util/time';
import { Timeline } from '../history/timeline';
import { Inspector } from '../inspector';
import { preflightOf } from '../preflight';
import { Healer } from '../wait/healer';
import { waitForUpgrade } from '../wait/wait';
import { FleetObserver } from './fleet-observer';
import {
  departureFromPlan,
  isUnderWay,
  nextAction,
  NOT_TRAVELLED,
  positionOf,
  proposeEdits,
  resultOfWait,
  type HopAction,
} from './hop-policy';
import type { RunOptions } from './request';

/** A read or a write that fails is tried this often, each time from a fresh read. */
const START_TRIES = 3;
const RETRY_PAUSE = 5 * SECOND;

export interface TurnTools {
  inspector: Inspector;
  /** Its dialog asks nothing, because the user has confirmed the whole plan. */
  session: Session;
  watches: FleetObserver;
  timeline: Timeline;
  signal: AbortSignal;
  /** False once the run has halted or its window has closed. It is asked just before the write. */
  mayStart: () => boolean;
  onPreflight: (preflight: Preflight) => void;
}

/** Where a turn leaves the cluster. */
export type TurnEnd =
  { phase: 'waiting' | 'following' | 'arrived'; diagnosis?: Diagnosis } | { phase: 'ended'; result: ClusterResult };

const ended = (result: ClusterResult): TurnEnd => ({ phase: 'ended', result });

function endOf(action: HopAction, diagnosis: Diagnosis): TurnEnd {
  if (action.do === 'stop') return ended(action.result);
  return { phase: ({ follow: 'following', patch: 'waiting', arrive: 'arrived' } as const)[action.do], diagnosis };
}

/** These belong to the upgrade itself, also with `--no-fix`. */
const PRECAUTIONS: Code[] = [
  'hook-blocking',
  'addon-applied-condition-lost',
  'addon-reapply-due',
  'addon-drifted',
  'version-check-disabled',
];

/** From here on, the upgrade needs nothing more from the plugin. */
const hasPassedHook = ({ cluster }: Verdict) =>
  !hasOwnGate(cluster) &&
  !isReapplyDue(cluster) &&
  cluster.controlPlane !== undefined &&
  !awaitsVersion(cluster.controlPlane);

export class ClusterTurns {
  private travel = NOT_TRAVELLED;
  private readonly session: Session;

  constructor(
    private readonly upgrade: ClusterUpgrade,
    private readonly options: RunOptions,
    private readonly tools: TurnTools,
  ) {
    // A repair reads the cluster itself, and must not take another of the same name for it.
    const { uid } = upgrade.verdict.cluster.object.metadata;
    const diagnose = async (scope: Scope) => {
      const diagnosis = await tools.session.diagnose(scope);
      return {
        ...diagnosis,
        verdicts: diagnosis.verdicts.filter(({ cluster }) => cluster.object.metadata.uid === uid),
      };
    };
    this.session = { ...tools.session, diagnose };
  }

  /** Starts the next hop if the cluster needs one. The fleet policy has allowed that. */
  async start(): Promise<TurnEnd> {
    for (let tries = 1; ; tries++) {
      const end = await this.tryToStart().catch(endAfterError);
      if (end.phase !== 'ended' || end.result.status !== 'unknown' || tries === START_TRIES) return end;
      await this.session.clock.sleep(RETRY_PAUSE);
    }
  }

  /** Waits until the change that is under way is complete, and repairs what is due. */
  async follow(onOutcome: (outcome: Outcome) => void): Promise<TurnEnd> {
    const { watches, timeline, signal } = this.tools;
    const { key } = this.upgrade;
    const { timeout, fix, wait } = this.options;
    const healer = new Healer(this.session, timeline, { only: fix ? undefined : PRECAUTIONS });
    const isEnough = (diagnosis: Diagnosis) => {
      const [verdict] = diagnosis.verdicts;
      if (!verdict) return false;
      onOutcome(outcomeOf(verdict, 'is-it-over'));
      const action = nextAction(this.upgrade, this.travel, this.options, diagnosis);
      const canSwitch = action.do === 'patch' && isUnderWay(verdict) && verdict.state === 'stuck';
      return action.do === 'stop' || canSwitch || (!wait && hasPassedHook(verdict) && !healer.isWriting);
    };
    const tools = { observer: watches.of(key), timeline, clock: this.session.clock, signal, healer };
    const {
      diagnosis: seen,
      trouble,
      ended: why,
    } = await waitForUpgrade({ scope: splitKey(key), timeout, isEnough }, tools);
    timeline.unfollow(key);
    const diagnosis = seen && asUpgradeCheck(seen);
    const [verdict] = diagnosis?.verdicts ?? [];
    if (!diagnosis) return ended({ status: why === 'terminated' ? 'under-way' : 'unknown', why: trouble?.message });
    const action = this.next(diagnosis);
    if (!verdict || action.do === 'stop') return endOf(action, diagnosis);
    const outcome = outcomeOf(verdict, 'is-it-over');
    if (!why && (outcome.is === 'complete' || (action.do === 'patch' && isUnderWay(verdict)))) {
      return endOf(action, diagnosis);
    }
    if (!why && outcome.is === 'moving') {
      return ended({ ...resultFor('under-way', outcome, diagnosis), exitCode: EXIT.ok });
    }
    return ended(resultOfWait(diagnosis, outcome, why));
  }

  /** `diagnosis` must come from a fresh read: a stale one would look like a step back. */
  private next(diagnosis: Diagnosis): HopAction {
    const action = nextAction(this.upgrade, this.travel, this.options, diagnosis);
    const cluster = diagnosis.verdicts[0]?.cluster;
    if (cluster && action.do !== 'stop') this.travel = { ...this.travel, reached: positionOf(this.upgrade, cluster) };
    return action;
  }

  private async tryToStart(): Promise<TurnEnd> {
    const { key } = this.upgrade;
    // The engine decides again after a conflict, so the last decision is the one that counts.
    const decisions: (Proposal | TurnEnd)[] = [];
    const decide = async () => {
      const { subject, decision } = await this.decide();
      decisions.push(subject);
      return decision;
    };
    const { outcome, message, help, plan, journalId } = await carryOut(
      { repair: startUpgrade, code: 'upgrade', cluster: key, decide },
      this.session,
    );
    const last = decisions.at(-1);
    if (last && 'phase' in last) return last;
    if (outcome !== 'verified' || !last) {
      return ended({ status: outcome === 'unknown' ? 'unknown' : 'refused', why: present([message, help]).join('. ') });
    }
    this.tools.timeline.add('note', key, `${String(plan?.title)} (journal entry ${String(journalId)})`);
    const reached = this.upgrade.hops.findLastIndex(({ className }) => className === last.className) + 1;
    this.travel = { reached, patchedTo: [...this.travel.patchedTo, last.className] };
    return { phase: 'following' };
  }

  private async decide(): Promise<{ subject: Proposal | TurnEnd; decision: Decision }> {
    const { upgrade, options } = this;
    const { inspector, timeline, mayStart, onPreflight } = this.tools;
    const instead = (end: TurnEnd) => ({ subject: end, decision: nothingToDo('no hop is started') });
    const diagnosis = await inspector.diagnose({ scope: splitKey(upgrade.key), purpose: 'preflight' });
    const action = this.next(diagnosis);
    const [verdict] = diagnosis.verdicts;
    // A change on a paused cluster cannot be followed. The preflight says so.
    const isPaused = action.do === 'follow' && verdict?.cluster.pausedBy !== undefined;
    if (!verdict || (action.do !== 'patch' && !isPaused)) return instead(endOf(action, diagnosis));

    const { cluster } = verdict;
    const { model } = diagnosis;
    const [hop, ...later] = action.do === 'patch' ? action.hops : [];
    const proposed = hop
      ? proposeRoute(cluster, [hop, ...later], model, options.edits)
      : proposeEdits(cluster, options.edits, model);
    const preflight = await preflightOf(diagnosis, proposed, options, { inspector });
    timeline.notePreflight(preflight);
    onPreflight(preflight);
    const result = resultOfPreflight(preflight);
    if (result.status !== 'ready') return instead(ended(result));
    const departure = departureFromPlan(upgrade, proposed, options);
    if (departure) return instead(ended({ status: 'refused', why: departure, diagnosis }));
    if (!mayStart()) return instead({ phase: 'waiting', diagnosis });
    const start = { goal: goalOf(upgrade) ?? proposed.className, reapply: options.reapply };
    return { subject: preflight.proposal, decision: planStart(preflight.proposal, start, model) };
  }
}

/** A cluster that cannot be read is that cluster's failure. Wrong usage ends the run. */
export function endAfterError(error: unknown): TurnEnd {
  if (!(error instanceof UserError) || error.exitCode === EXIT.usage) throw error;
  const status = error.exitCode === EXIT.problems ? 'refused' : 'unknown';
  return ended({ status, why: present([error.message, error.hint]).join('. ') });
}
