import { UserError } from '../../util/errors';
import { SECOND } from '../../util/time';
import type { GoalState } from './repair';
import type { Session } from './session';

const PAUSE = { shortest: 200, longest: 5 * SECOND };

export type GoalReading = Omit<GoalState, 'state'> & { state: GoalState['state'] | 'unreadable' };

function asUnreadable(error: unknown): GoalReading {
  if (!(error instanceof UserError)) throw error;
  const help = 'The write was sent. Run this command again to verify it.';
  return { state: 'unreadable', message: error.message, help };
}

/** Polls, ever more slowly, until the goal is decided or the time is up. Returns the last reading. */
export async function awaitGoal(
  read: () => Promise<GoalState>,
  { dialog, clock }: Session,
  deadline: number,
): Promise<GoalReading> {
  const started = clock.elapsed();
  let lastMessage: string | undefined;
  let giveUpAt: number | undefined;
  for (;;) {
    const reading: GoalReading = await read().catch(asUnreadable);
    if (reading.state !== 'waiting' && reading.state !== 'unreadable') return reading;
    const now = clock.elapsed();
    giveUpAt = reading.patience === undefined ? undefined : (giveUpAt ?? now + reading.patience);
    const remaining = Math.min(deadline, giveUpAt ?? Infinity) - now;
    if (remaining <= 0) return reading;
    if (reading.message !== lastMessage) dialog.progress(reading.message);
    lastMessage = reading.message;
    await clock.sleep(Math.min(Math.max((now - started) / 10, PAUSE.shortest), PAUSE.longest, remaining));
  }
}
