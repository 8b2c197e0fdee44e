import type { Entry } from '../journal/entry';
import type { Plan } from './plan';
import type { Session } from './session';

/** Keeps the journal in step with one run of a plan. */
export interface Recorder {
  /** Of the entry, once there is one. */
  id(): string | null;
  /** The reason of the Event that the run leaves on its object. */
  eventReason: string;
  /** Called before a write. If it throws, the write is not sent. */
  record(plan: Plan, started: number): void;
  /** The server turned the last write down, so only `started` steps have been sent. */
  retract(started: number): void;
  settle(state: 'verified' | 'failed' | 'superseded'): void;
}

/** Records a repair in an entry of its own, or in the one that an earlier run left unfinished. */
export function repairRecorder({ journal, connection, api }: Session, repair: string, earlier?: Entry): Recorder {
  let entry = earlier;
  return {
    id: () => entry?.id ?? null,
    eventReason: 'RepairApplied',
    record(plan, started) {
      const base = entry ?? journal.draft(repair, plan, connection, api.now());
      entry = journal.record({ ...base, plan, started });
    },
    retract(started) {
      if (!entry) return;
      if (started > 0) entry = journal.update({ ...entry, started });
      else {
        journal.discard(entry);
        entry = undefined;
      }
    },
    settle(state) {
      if (!entry) return;
      const started = state === 'verified' ? entry.plan.steps.length : entry.started;
      entry = journal.update({ ...entry, state, started });
    },
  };
}
