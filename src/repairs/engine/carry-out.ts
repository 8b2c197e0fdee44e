import { setTimeout as sleep } from 'node:timers/promises';
import type { RepairResult } from '../../contract/repair';
import { SECOND } from '../../util/time';
import { Consent } from './consent';
import { Execution } from './execution';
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

export async function rehearse(plan: Plan, { api, dryRun }: Session): Promise<RepairResult> {
  if (dryRun !== 'server') return resultOf(plan, 'planned', 'this is a dry run; nothing was sent');
  for (const step of plan.steps.filter(({ role }) => role !== 'nudge')) {
    const delivery = await deliver(api, step, true);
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

/** Plans, asks, journals, writes and verifies. It plans again whenever the plan may be out of date. */
export async function carryOut(task: Task, session: Session, options: CarryOutOptions = {}): Promise<RepairResult> {
  const { dialog } = session;
  const { consent = new Consent(), recorder = repairRecorder(session, task.repair.name), joinEarlierRun } = options;
  let execution: Execution | undefined;
  let conflicts = 0;
  let isWebhookDown = false;
  let hasLostRace = false;
  for (;;) {
    const decision = await task.decide();
    const begun = execution?.hasChanged ? execution : undefined;
    const earlierResult = !begun && mayBeDone(decision) && (await joinEarlierRun?.());
    if (earlierResult) return earlierResult;
    // The run that got there first may have finished between that decision and the look at the journal.
    const mayBeOutdated = hasLostRace && decision.kind === 'refusal' && decision.busy;
    hasLostRace = false;
    if (mayBeOutdated) continue;
    if (decision.kind === 'plan') {
      const { plan } = decision;
      const isAgreed = begun ? consent.coversChanges(plan) : consent.covers(plan) || !plan.steps.length;
      if (!isAgreed) dialog.preview([plan]);
      if (session.dryRun !== 'none') return rehearse(plan, session);
      if (!isAgreed) {
        if (!(await dialog.confirm())) return begun?.stop({ reason: 'the rest was declined' }) ?? declined(plan);
        consent.give(plan);
        // The Cluster may have been paused while the question was open, which the target's resourceVersion does not show.
        if (dialog.asks) continue;
      }
      execution ??= new Execution(task.repair, session, recorder, plan);
      execution.continueWith(plan);
    } else {
      if (!begun) {
        recorder.settle('superseded');
        return resultWithoutPlan(task, decision);
      }
      if (decision.kind === 'refusal') return begun.stop(decision);
      execution = begun;
      execution.dropRemainingChanges();
    }

    const end = await execution.proceed();
    if ('outcome' in end) return end;
    if (end.status === 'changed') conflicts = 0;
    else if (end.status === 'conflict' && ++conflicts < MOST_CONFLICTS) {
      hasLostRace = true;
      dialog.progress(`${targetTitle(end.step.target)} has changed since the plan; planning again`);
    } else if (end.status === 'webhook-down' && task.repair.outlastsWebhookOutage && Date.now() < execution.deadline) {
      if (!isWebhookDown) dialog.progress('a webhook is down; trying again until it is back');
      isWebhookDown = true;
      await sleep(WEBHOOK_PAUSE);
    } else return execution.failAt(end.step, end);
  }
}
