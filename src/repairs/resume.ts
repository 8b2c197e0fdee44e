import { MINUTE } from '../util/time';
import { standingOf } from './apply/goals';
import type { Session, StepResult } from './apply/session';
import { verify } from './apply/verify';
import type { Entry } from './journal';
import type { Plan } from './plan/plan';

/** An older entry is history, and no longer a job that someone is waiting for. */
const RESUMABLE_FOR = 24 * 60 * MINUTE;

/** The repairs on this server whose run was killed, or timed out, before their outcome was known. */
export function unfinished({ journal, connection, dryRun }: Session, concerns: (plan: Plan) => boolean): Entry[] {
  if (dryRun !== 'none') return [];
  return journal
    .list()
    .entries.filter(({ state, server }) => state === 'pending' && server === connection.serverName)
    .filter(({ time, plan }) => Date.now() - Date.parse(time) < RESUMABLE_FOR && concerns(plan));
}

/** Waits for the outcome of an earlier run's write. Returns nothing if the cluster has moved on since. */
export async function resume(entry: Entry, session: Session): Promise<StepResult | undefined> {
  const [goal] = entry.plan.goals;
  if (!goal || (await standingOf(goal, entry.plan, session)).state === 'obsolete') {
    session.journal.settle(entry, 'superseded');
    return undefined;
  }
  session.dialog.progress(`going on with repair ${entry.id}: ${entry.plan.title}`);
  return verify(entry, session);
}
