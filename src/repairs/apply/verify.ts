import { setTimeout as sleep } from 'node:timers/promises';
import { present } from '../../util/collections';
import { UserError } from '../../util/errors';
import { formatDuration, MINUTE, SECOND } from '../../util/time';
import type { Entry } from '../journal';
import type { Goal, Plan } from '../plan/plan';
import { standingOf, type Standing } from './goals';
import { resultOf, type Session, type StepResult } from './session';
import { nudgeCluster } from './write';

const PAUSE = { first: 200, longest: 2 * SECOND };
/** These come about within seconds or not at all, so they do not use up a long `--timeout`. */
const QUICK: Goal['type'][] = ['server-reacted', 'webhooks-gone'];

type Reading = Standing | { state: 'unreadable'; message: string; help?: string };

async function awaitGoal(goal: Goal, plan: Plan, session: Session, deadline: number): Promise<Reading> {
  const end = QUICK.includes(goal.type) ? Math.min(deadline, Date.now() + MINUTE) : deadline;
  let said = '';
  for (let pause = PAUSE.first; ; pause = Math.min(pause * 1.5, PAUSE.longest)) {
    const reading = await standingOf(goal, plan, session).catch((error: unknown): Reading => {
      if (!(error instanceof UserError)) throw error;
      return {
        state: 'unreadable',
        message: error.message,
        help: 'The write was sent. Run this command again to verify it.',
      };
    });
    if ((reading.state !== 'waiting' && reading.state !== 'unreadable') || Date.now() >= end) return reading;
    if (reading.message !== said) session.dialog.progress((said = reading.message));
    await sleep(Math.min(pause, end - Date.now()));
  }
}

/** Waits for the outcome of a repair whose write has been sent, and closes its journal entry. */
export async function verify(entry: Entry, session: Session): Promise<StepResult> {
  const { plan } = entry;
  const started = Date.now();
  const finish = (outcome: StepResult['outcome'], message: string, help?: string) =>
    resultOf(plan, outcome, message, {
      help: help || null,
      journalId: entry.id,
      seconds: Math.round((Date.now() - started) / 100) / 10,
    });
  const met: string[] = [];
  const notes: (string | undefined)[] = [plan.note];
  for (const goal of plan.goals) {
    const { state, message, help } = await awaitGoal(goal, plan, session, started + session.timeout);
    if (state === 'unreadable') return finish('unknown', message, help);
    if (state === 'waiting') return finish('failed', `after ${formatDuration(Date.now() - started)}, ${message}`, help);
    if (state !== 'met') {
      session.journal.settle(entry, state === 'failed' ? 'failed' : 'superseded');
      return finish('failed', message, help);
    }
    for (const key of met.length ? [] : plan.nudge) {
      const problem = await nudgeCluster(session.api, key);
      notes.push(problem && `Cluster API was not told to look at ${key} again, and may take minutes: ${problem}`);
    }
    met.push(message);
  }
  session.journal.settle(entry, 'verified');
  return finish('verified', met.join(', and '), present(notes).join(' '));
}
