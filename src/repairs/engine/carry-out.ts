import type { RepairResult } from '../../contract/repair';
import { UserError } from '../../util/errors';
import { SECOND } from '../../util/time';
import { Consent } from './consent';
import { Execution, type Interruption } from './execution';
import { targetTitle, type Decision, type Plan } from './plan';
import { repairRecorder, type Recorder } from './recorder';
import type { Task } from './repair';
import { resultOf, resultWithoutPlan } from './result';
import type { Session } from './session';
import { deliver, MOST_CONFLICTS } from './write';

const WEBHOOK_PAUSE = SECOND;

export interface CarryOutOptions {
  /** What the user has agreed to already. Any other plan is shown, and needs a confirmation. */
  consent?: Consent;
  recorder?: Recorder;
  /** Called if another run may have made the changes already. If it finds one, that run's result counts. */
  joinEarlierRun?: () => Promise<RepairResult | undefined>;
}

export const declined = (plan: Plan): RepairResult => resultOf(plan, 'declined', 'nothing was changed');

export async function rehearse(plan: Plan, session: Session): Promise<RepairResult> {
  if (session.dryRun !== 'server') return resultOf(plan, 'planned', 'this is a dry run; nothing was sent');
  for (const step of plan.steps.filter(({ role }) => role !== 'nudge')) {
    const delivery = await deliver(session, step, true);
    if (delivery.status === 'sent') continue;
    const message = `the dry run on ${targetTitle(step.target)} failed: ${delivery.message}`;
    return resultOf(plan, delivery.status === 'unknown' ? 'unknown' : 'failed', message);
  }
  return resultOf(plan, 'planned', 'the API server would accept it; nothing was changed');
}

function mayBeDone(decision: Decision): boolean {
  if (decision.kind === 'plan') return decision.plan.steps.length === 0;
  return decision.kind === 'nothing' || decision.busy;
}

class Attempt {
  private execution?: Execution;

  constructor(
    private readonly task: Task,
    private readonly session: Session,
    private readonly options: CarryOutOptions & Required<Pick<CarryOutOptions, 'consent' | 'recorder'>>,
  ) {}

  /** The execution, once it has changed something. */
  private get begun(): Execution | undefined {
    return this.execution?.hasChanged ? this.execution : undefined;
  }

  async run(): Promise<RepairResult> {
    const { dialog, clock } = this.session;
    const interruptions: Interruption['status'][] = [];
    for (;;) {
      const execution = await this.prepare(interruptions.at(-1) === 'conflict');
      if (!(execution instanceof Execution)) return execution;
      const end = await execution.proceed();
      if ('outcome' in end) return end;
      interruptions.push(end.status);
      if (end.status === 'changed') continue;
      const conflicts = interruptions
        .slice(interruptions.lastIndexOf('changed') + 1)
        .filter((each) => each === 'conflict');
      const mayOutlast = this.task.repair.outlastsWebhookOutage === true && clock.elapsed() < execution.deadline;
      if (end.status === 'conflict' && conflicts.length < MOST_CONFLICTS) {
        dialog.progress(`${targetTitle(end.step.target)} has changed since the plan; planning again`);
      } else if (end.status === 'webhook-down' && mayOutlast) {
        if (interruptions.at(-2) !== end.status) dialog.progress('a webhook is down; trying again until it is back');
        await clock.sleep(WEBHOOK_PAUSE);
      } else return execution.failAt(end.step, end);
    }
  }

  /** Plans what is still to do, and gets the user's consent. Returns a result if nothing is to be sent. */
  private async prepare(hasLostRace: boolean): Promise<Execution | RepairResult> {
    const { task, begun, options } = this;
    let decision: Decision;
    try {
      decision = await task.decide();
    } catch (error) {
      if (begun && error instanceof UserError) return begun.giveUp(error);
      throw error;
    }
    const earlierResult = !begun && mayBeDone(decision) && (await options.joinEarlierRun?.());
    if (earlierResult) return earlierResult;
    if (decision.kind === 'plan') return this.agreeOn(decision.plan);
    // The run that got there first may have finished between that decision and the look at the journal.
    if (hasLostRace && decision.kind === 'refusal' && decision.busy) return this.prepare(false);
    if (!begun) {
      options.recorder.settle('superseded');
      return resultWithoutPlan(task, decision);
    }
    if (decision.kind === 'refusal') return begun.stop(decision);
    begun.dropRemainingChanges();
    return begun;
  }

  private async agreeOn(plan: Plan): Promise<Execution | RepairResult> {
    const { session, begun } = this;
    const { consent, recorder } = this.options;
    const isAgreed = begun ? consent.coversChanges(plan) : consent.covers(plan) || !plan.steps.length;
    if (!isAgreed) session.dialog.preview([plan]);
    if (session.dryRun !== 'none') return rehearse(plan, session);
    if (!isAgreed) {
      if (!(await session.dialog.confirm())) return begun?.stop({ reason: 'the rest was declined' }) ?? declined(plan);
      consent.give(plan);
      // The Cluster may have been paused while the question was open, which the target's resourceVersion does not show.
      if (session.dialog.asks) return this.prepare(false);
    }
    this.execution ??= new Execution(this.task.repair, session, recorder, plan);
    this.execution.continueWith(plan);
    return this.execution;
  }
}

/** Plans, asks, journals, writes and verifies. It plans again whenever the plan may be out of date. */
export function carryOut(task: Task, session: Session, options: CarryOutOptions = {}): Promise<RepairResult> {
  const { consent = new Consent(), recorder = repairRecorder(session, task.repair.name) } = options;
  return new Attempt(task, session, { ...options, consent, recorder }).run();
}
