import type { RepairOutcome, RepairResult } from '../../contract/repair';
import { groupBy, present } from '../../util/collections';
import { UserError } from '../../util/errors';
import { formatDuration } from '../../util/time';
import { awaitGoal } from './await-goal';
import { recordEvent } from './event';
import { isChange, targetTitle, type Goal, type Plan, type Refusal, type Step } from './plan';
import type { Recorder } from './recorder';
import type { Task } from './repair';
import { resultOf } from './result';
import type { Session } from './session';
import { deliver, type Delivery } from './write';

type Failure = Exclude<Delivery, { status: 'sent' }>;

/** Why the rest must be planned again: a change has been made, or the next one did not get through. */
export type Interruption = { status: 'changed' } | (Failure & { step: Step });

/** What these steps have changed, without what a later one of them has taken back. */
function leftInPlace(steps: Step[]): string {
  const changes = steps.flatMap(({ target, changes: own }) => own.map((change) => ({ ...change, target })));
  const byField = groupBy(changes, ({ target, field }) => `${field} of ${targetTitle(target)}`);
  return [...byField]
    .filter(([, all]) => all[0].before !== all.at(-1)?.after)
    .map(([field, all]) => `${field} is ${all.at(-1)?.after ?? 'removed'}`)
    .join('; ');
}

/** Sends the steps of a plan in order, each journalled first, and waits for their goals. */
export class Execution {
  private readonly began: number;
  private readonly met: string[] = [];
  private readonly notes: string[] = [];

  constructor(
    private readonly repair: Task['repair'],
    private readonly session: Session,
    private readonly recorder: Recorder,
    private plan: Plan,
    /** How many of the plan's steps have been sent. */
    private sent = 0,
  ) {
    this.began = session.clock.elapsed();
  }

  get deadline(): number {
    return this.began + this.session.timeout;
  }

  get hasChanged(): boolean {
    return this.plan.steps.slice(0, this.sent).some(isChange);
  }

  /** Replaces the steps that have not been sent with those of a newer plan. */
  continueWith(newer: Plan): void {
    const steps = [...this.plan.steps.slice(0, this.sent), ...newer.steps];
    this.plan = { ...(this.hasChanged ? this.plan : newer), steps, goals: newer.goals };
  }

  dropRemainingChanges(): void {
    this.continueWith({ ...this.plan, steps: this.plan.steps.slice(this.sent).filter((step) => !isChange(step)) });
  }

  /** Runs to the end, or until the rest has to be planned again. */
  async proceed(): Promise<RepairResult | Interruption> {
    let isPlanCurrent = true;
    for (const [index, step] of this.plan.steps.slice(this.sent).entries()) {
      if (isChange(step) && !isPlanCurrent) return { status: 'changed' };
      // One record covers a run of touches: they can be repeated, so it does not matter how many were sent.
      if (isChange(step) || index === 0) this.recorder.record(this.plan, this.sent + 1);
      const delivery = await deliver(this.session, step);
      if (delivery.status !== 'sent') {
        if (step.role !== 'nudge') return this.undelivered(step, delivery);
        const target = targetTitle(step.target);
        this.notes.push(`${target} was not annotated, so its next reconcile may take minutes: ${delivery.message}`);
      }
      await this.countAsSent(step);
      isPlanCurrent &&= !isChange(step);
      const failure = await this.reach(step.goals ?? []);
      if (failure) return failure;
    }
    return (await this.reach(this.plan.goals)) ?? this.succeed();
  }

  /** Waits for the goals in order. Returns the result if one is not met. */
  async reach(goals: Goal[]): Promise<RepairResult | undefined> {
    for (const goal of goals) {
      const read = () => this.repair.verify(goal, this.plan, this.session);
      const { state, message, help } = await awaitGoal(read, this.session, this.deadline);
      // In these two cases the entry stays pending, so that another run continues it.
      if (state === 'unreadable') return this.result('unknown', message, help);
      if (state === 'waiting') {
        return this.result(
          'failed',
          `after ${formatDuration(this.session.clock.elapsed() - this.began)}, ${message}`,
          help,
        );
      }
      if (state !== 'met') {
        this.recorder.settle(state === 'failed' ? 'failed' : 'superseded');
        return this.result('failed', message, help);
      }
      this.met.push(message);
    }
    return undefined;
  }

  /** Ends with a write that did not get through. */
  failAt(step: Step, { status, message }: Failure): RepairResult {
    const target = targetTitle(step.target);
    if (status === 'unknown') {
      const help = 'It was not sent again. Run this command again.';
      return this.endEarly('unknown', `it is not known whether the write to ${target} arrived: ${message}`, help, step);
    }
    const help = status === 'forbidden' ? 'docs/rbac.md has the roles that the writing commands need.' : undefined;
    const why = status === 'conflict' ? 'it keeps changing' : message;
    return this.stop({ reason: `cannot ${step.write.verb} ${target}: ${why}`, help });
  }

  stop({ reason, help }: Pick<Refusal, 'reason'> & { help?: string }): RepairResult {
    this.recorder.settle('failed');
    const done = `stopped after ${this.sent} of ${this.plan.steps.length} writes: `;
    return this.endEarly('failed', this.sent > 0 ? done + reason : reason, help);
  }

  /** Ends because the rest cannot be planned. The entry stays pending, so that another run continues it. */
  giveUp({ message }: UserError): RepairResult {
    return this.endEarly('unknown', `the rest could not be planned: ${message}`, 'Run this command again.');
  }

  /** `doubtful` is a step that may have arrived. */
  private endEarly(outcome: RepairOutcome, message: string, help?: string, doubtful?: Step): RepairResult {
    const left = leftInPlace(this.plan.steps.slice(0, this.sent));
    const hasMore = this.plan.steps.slice(this.sent + 1).some(({ role }) => role !== 'nudge');
    const perhaps = doubtful && hasMore && leftInPlace([doubtful]);
    const remarks = [left && `Left in place: ${left}.`, perhaps && `Perhaps in place: ${perhaps}.`, help];
    return this.result(outcome, message, present(remarks).join(' '));
  }

  private undelivered(step: Step, failure: Failure): RepairResult | Interruption {
    if (failure.status === 'unknown') return this.failAt(step, failure);
    this.recorder.retract(this.sent);
    return { ...failure, step };
  }

  private async countAsSent(step: Step): Promise<void> {
    const isFirstChange = isChange(step) && !this.hasChanged;
    this.sent++;
    if (!isFirstChange) return;
    const { title, code } = this.plan;
    const message = `${title} (${code}, journal entry ${String(this.recorder.id())})`;
    await recordEvent(this.session.api, step.target, this.recorder.eventReason, message);
  }

  private succeed(): RepairResult {
    this.recorder.settle('verified');
    return this.result(
      'verified',
      this.met.join(', and ') || 'the API server has stored it',
      present([this.plan.note, ...this.notes]).join(' '),
    );
  }

  private result(outcome: RepairOutcome, message: string, help?: string): RepairResult {
    const seconds = Math.round((this.session.clock.elapsed() - this.began) / 100) / 10;
    return { ...resultOf(this.plan, outcome, message, help || null), journalId: this.recorder.id(), seconds };
  }
}
