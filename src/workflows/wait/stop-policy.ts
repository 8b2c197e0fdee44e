// When a wait is over. It is a pure function of what was seen and of the clock.
import { SECOND } from '../../util/time';

/** Reads are not atomic and controllers lag, so "complete" counts only if it still holds this much later. */
export const SETTLE = 5 * SECOND;
/** An API server that is starting refuses everyone, so a refusal counts only once it has lasted this long. */
export const REFUSAL_PATIENCE = 30 * SECOND;

/** What one look at an upgrade showed. */
export type Sighting =
  /** Two sightings agree only if their `edits` do, which shows that no Cluster was edited between them. */
  | { status: 'complete'; edits: string }
  /** `patience` is how long the controller may take to show that this cause is gone. */
  | { status: 'stuck'; cause: string; patience: number }
  | { status: 'refused' }
  | { status: 'unfinished' };

/** What has been seen without a break, and since when. */
export interface Streak {
  status: Sighting['status'];
  of: string;
  since: number;
  /** Only a new list saw it, and the watches do not, so only another list can end it. */
  needsList: boolean;
}

export interface Look {
  sighting: Sighting;
  /** It comes from new lists. A watch can lag unnoticed, so only such a look ends a wait. */
  isListed: boolean;
  now: number;
}

export interface StopDecision {
  streak?: Streak;
  action: 'continue' | 'list' | 'stop';
}

function termsOf(sighting: Exclude<Sighting, { status: 'unfinished' }>): { of: string; mustLast: number } {
  if (sighting.status === 'complete') return { of: `complete ${sighting.edits}`, mustLast: SETTLE };
  if (sighting.status === 'stuck') return { of: `stuck ${sighting.cause}`, mustLast: sighting.patience };
  return { of: 'refused', mustLast: REFUSAL_PATIENCE };
}

export function decideStop(previous: Streak | undefined, { sighting, isListed, now }: Look): StopDecision {
  if (previous?.needsList && !isListed) return { streak: previous, action: 'list' };
  if (sighting.status === 'unfinished') return { action: 'continue' };
  const { of, mustLast } = termsOf(sighting);
  const streak =
    previous?.of === of
      ? previous
      : { status: sighting.status, of, since: now, needsList: isListed && sighting.status !== 'complete' };
  if (now - streak.since < mustLast) return { streak, action: 'continue' };
  return { streak, action: isListed ? 'stop' : 'list' };
}
