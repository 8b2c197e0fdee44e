// When a wait is over. These are pure functions of what was seen and of the clock.
import type { Finding } from '../../diagnosis/causes';
import { releaseFaults } from '../../diagnosis/correction';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { judgedBy, outcomeOf } from '../../diagnosis/outcome';
import type { Verdict } from '../../diagnosis/state';
import { time } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { correctedRelease } from '../../model/upgrade/correction';
import { present } from '../../util/collections';
import { MINUTE, SECOND } from '../../util/time';

/** Reads are not atomic and controllers lag, so "complete" counts only if it still holds this much later. */
export const SETTLE = 5 * SECOND;
/** An API server that is starting refuses everyone, so a refusal counts only once it has lasted this long. */
export const REFUSAL_PATIENCE = 30 * SECOND;
/** After a repair, Cluster API gets this long to clear the conditions that still show the fault. */
const AFTER_A_REPAIR = MINUTE;
/** Flux and Argo CD usually apply a commit within this time. */
const SYNC_TIME = 10 * MINUTE;

/** A reason to end the wait, if it lasts. */
export interface Ending {
  is: 'complete' | 'stuck' | 'refused' | 'enough';
  /** Two looks show the same ending only if this agrees: the cause, or that no Cluster was edited between them. */
  of: string;
  mustLast: number;
}

export const REFUSED: Ending = { is: 'refused', of: '', mustLast: REFUSAL_PATIENCE };
const stuck = (of: string, mustLast = 0): Ending => ({ is: 'stuck', of, mustLast });

function endingOfBlock(verdict: Verdict, blocker: Finding | undefined, now: number): Ending {
  const { key, object, progress } = verdict.cluster;
  if (!blocker) return stuck(key);
  // The commit with the corrected release may still be on its way.
  const awaitsCommit = progress.changes.some(({ kind }) => kind === 'expectation');
  if (awaitsCommit && releaseFaults(verdict).length && correctedRelease(verdict.cluster)) {
    return stuck(blocker.id, SYNC_TIME);
  }
  const nudgedAt = time(object.metadata.annotations[ANNOTATION.nudge], '');
  const wasJustRepaired = nudgedAt !== undefined && Math.abs(now - nudgedAt) < AFTER_A_REPAIR;
  // An edit of the Cluster may be the cure, so the time for a retry counts from it.
  const cause = [blocker.id, object.metadata.generation].join();
  return stuck(cause, Math.max(blocker.retryWithin ?? 0, wasJustRepaired ? AFTER_A_REPAIR : 0));
}

/** A hold can be lifted at any time, and a read that failed can pass by itself, so neither ends a wait. */
export function endingOf(diagnosis: Diagnosis): Ending | undefined {
  const { model, findings } = diagnosis;
  const { question, verdicts } = judgedBy(diagnosis);
  const outcomes = verdicts.map((verdict) => ({ verdict, outcome: outcomeOf(verdict, question) }));
  const [surest] = present(
    outcomes.map(({ verdict, outcome }) => outcome.is === 'blocked' && endingOfBlock(verdict, outcome.by, model.now)),
  ).sort((a, b) => a.mustLast - b.mustLast);
  if (surest) return surest;

  const unlisted = model.snapshot.gap(KINDS.Cluster, model.scope.namespace);
  if (unlisted?.reason === 'failed') {
    const outage = findings.find(({ severity }) => severity === 'error');
    return outage && stuck(outage.id);
  }
  const isDenied = ({ outcome }: (typeof outcomes)[number]) =>
    outcome.is === 'unknown' && outcome.gap !== 'failed' && outcome.gap !== 'no-status';
  if (unlisted ?? outcomes.some(isDenied)) return REFUSED;
  if (!diagnosis.verdicts.length) return stuck('no cluster');
  if (outcomes.some(({ outcome }) => outcome.is !== 'complete')) return undefined;
  const edits = verdicts.map(({ cluster: { object } }) => [object.metadata.uid, object.metadata.generation].join());
  return { is: 'complete', of: edits.join(' '), mustLast: SETTLE };
}

/** An ending that has been seen without a break. */
export interface SeenEnding extends Ending {
  since: number;
  /** Only a new list saw it, and the watches do not, so only another list can take it back. */
  needsList: boolean;
}

export interface StopDecision {
  seen?: SeenEnding;
  action: 'continue' | 'list' | 'stop';
}

/** `isListed`: the look comes from new lists. A watch can lag unnoticed, so only such a look ends a wait. */
export function decideStop(
  previous: SeenEnding | undefined,
  ending: Ending | undefined,
  isListed: boolean,
  now: number,
): StopDecision {
  if (previous?.needsList && !isListed) return { seen: previous, action: 'list' };
  if (!ending) return { action: 'continue' };
  const isSame = previous?.is === ending.is && previous.of === ending.of;
  const seen = isSame ? previous : { ...ending, since: now, needsList: isListed && ending.is !== 'complete' };
  if (now - seen.since < ending.mustLast) return { seen, action: 'continue' };
  return { seen, action: isListed ? 'stop' : 'list' };
}
