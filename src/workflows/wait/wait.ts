import type { Diagnosis } from '../../diagnosis/diagnose';
import { asUpgradeCheck, type Expectation } from '../../diagnosis/expectation';
import type { Scope } from '../../inventory/snapshot';
import { hasStatusCode } from '../../kube/api/errors';
import type { UserError } from '../../util/errors';
import { unlessAborted, type Stopwatch } from '../../util/signals';
import { SECOND } from '../../util/time';
import type { Timeline } from '../history/timeline';
import { Healer } from './healer';
import type { Observation, Observer } from './observer';
import { decideStop, endingOf, REFUSED, SETTLE, type Ending, type SeenEnding, type StopDecision } from './stop-policy';

/** The least time between two looks that list everything. */
const LIST_PAUSE = 5 * SECOND;

export interface WaitRequest extends Expectation {
  scope: Scope;
  /** In milliseconds; 0 for none. */
  timeout: number;
  /** Sees every look, and can end the wait before the upgrade is complete. */
  isEnough?: (diagnosis: Diagnosis) => boolean;
}

export interface WaitTools {
  observer: Observer;
  timeline: Timeline;
  clock: Stopwatch;
  signal: AbortSignal;
  healer?: Healer;
}

/** The last look. If it has no diagnosis, `trouble` says why. */
export interface WaitResult extends Observation {
  ended?: 'timeout' | 'terminated';
}

class Wait {
  last: Observation = {};
  private seen?: SeenEnding;
  private repairsMade = 0;
  private listedAt = -Infinity;
  private readonly deadline: number;

  constructor(
    private readonly request: WaitRequest,
    private readonly tools: WaitTools,
  ) {
    this.deadline = request.timeout ? tools.clock.elapsed() + request.timeout : Infinity;
  }

  async run(): Promise<WaitResult | undefined> {
    const { observer, clock, signal } = this.tools;
    for await (const watched of observer.watch(() => this.request.scope, signal)) {
      const action = this.weigh(watched, false);
      if (action === 'stop') return this.last;
      if (clock.elapsed() >= this.deadline) return this.lastLook();
      const isDue = action === 'list' && clock.elapsed() - this.listedAt >= LIST_PAUSE;
      if (isDue && (await this.list()) === 'stop') return this.last;
    }
    return undefined;
  }

  /** An upgrade that is complete at the timeout still gets its confirmation. */
  private async lastLook(): Promise<WaitResult> {
    let action = await this.list();
    if (action === 'continue' && this.seen?.is === 'complete') {
      await this.tools.clock.sleep(this.seen.since + SETTLE - this.tools.clock.elapsed());
      action = await this.list();
    }
    return action === 'stop' ? this.last : { ...this.last, ended: 'timeout' };
  }

  private async list(): Promise<StopDecision['action']> {
    const listed = await this.tools.observer.list(this.request.scope);
    this.listedAt = this.tools.clock.elapsed();
    return this.weigh(listed, true);
  }

  private weigh(seen: Observation, isListed: boolean): StopDecision['action'] {
    const { timeline, clock, healer } = this.tools;
    // A pass that shows nothing new keeps the last diagnosis.
    if (seen.diagnosis ?? seen.trouble) this.last = seen;
    const diagnosis = seen.diagnosis && asUpgradeCheck(seen.diagnosis, this.request);
    if (!isListed) timeline.connection(seen.trouble);
    if (diagnosis) timeline.observe(diagnosis);
    const isEnough = diagnosis !== undefined && this.request.isEnough?.(diagnosis) === true;
    const mayRepair = diagnosis !== undefined && !isEnough && !seen.trouble && clock.elapsed() < this.deadline;
    const isRepairing = mayRepair && healer?.heal(diagnosis) === true;
    // What was seen before a repair says nothing about the time after it.
    if (healer && healer.repairsMade !== this.repairsMade) {
      [this.seen, this.repairsMade] = [undefined, healer.repairsMade];
    }
    const ending = isEnough ? ENOUGH : endingIn(diagnosis, seen.trouble);
    const decision = decideStop(this.seen, ending, isListed, clock.elapsed());
    this.seen = decision.seen;
    return isRepairing ? 'continue' : decision.action;
  }
}

const ENOUGH: Ending = { is: 'enough', of: '', mustLast: 0 };

function endingIn(diagnosis: Diagnosis | undefined, trouble: UserError | undefined): Ending | undefined {
  if (hasStatusCode(trouble, 401) || (!diagnosis && hasStatusCode(trouble, 403))) return REFUSED;
  return diagnosis && endingOf(diagnosis);
}

/** Follows the clusters in scope until their upgrade is complete or stuck, the time is up, or the signal comes. */
export async function waitForUpgrade(request: WaitRequest, tools: WaitTools): Promise<WaitResult> {
  const wait = new Wait(request, tools);
  return (await unlessAborted(wait.run(), tools.signal)) ?? { ...wait.last, ended: 'terminated' };
}
