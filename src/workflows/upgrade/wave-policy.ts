// Which cluster of a fleet goes next. It is a pure function, and its state can be read back from the clusters.
import type { HaltReason } from '../../contract/upgrade';
import { compareText, groupBy } from '../../util/collections';
import { latest } from '../../util/time';

export interface WaveRules {
  concurrency: number;
  /** In milliseconds; 0 for none. */
  soak: number;
  /** How many clusters may fail without a halt. */
  maxFailures: number;
}

export const CANARY = 0;

export interface Member {
  key: string;
  /** CANARY, or the number of its wave. */
  wave: number;
  /** `recovering`: an earlier run left it stuck. It is followed like a running one, and may yet be a failure. */
  status: 'waiting' | 'running' | 'recovering' | 'done' | 'failed';
  doneAt?: number;
}

export interface FleetState {
  members: Member[];
  /** The waves whose health was checked after their soak. */
  soaked: number[];
  hasPlatformFault: boolean;
}

export type NextStep =
  | { action: 'start'; key: string }
  | { action: 'soak'; wave: number; until: number }
  | { action: 'check-health'; wave: number }
  | { action: 'wait' }
  | { action: 'end' };

export const isActive = ({ status }: Member) => status === 'running' || status === 'recovering';

export function haltReason(
  { members, hasPlatformFault }: FleetState,
  { maxFailures }: WaveRules,
): HaltReason | undefined {
  const failed = members.filter(({ status }) => status === 'failed');
  if (hasPlatformFault) return 'platform-fault';
  if (failed.some(({ wave }) => wave === CANARY)) return 'canary-failed';
  return failed.length > maxFailures ? 'too-many-failures' : undefined;
}

export function nextStep(state: FleetState, rules: WaveRules, now: number): NextStep {
  const { members, soaked } = state;
  const active = members.filter(isActive);
  const waitOrEnd: NextStep = { action: active.length ? 'wait' : 'end' };
  if (haltReason(state, rules) || active.some(({ status }) => status === 'recovering')) return waitOrEnd;

  for (const [wave, own] of [...groupBy(members, (member) => member.wave)].sort(([a], [b]) => a - b)) {
    const next = own.find(({ status }) => status === 'waiting');
    const room = wave === CANARY ? 1 : rules.concurrency;
    if (next) return active.length < room ? { action: 'start', key: next.key } : waitOrEnd;
    if (own.some(isActive)) return waitOrEnd;
    const lastDone = latest(own.map(({ doneAt }) => doneAt));
    if (rules.soak > 0 && lastDone !== undefined && !soaked.includes(wave)) {
      const until = lastDone + rules.soak;
      return now < until ? { action: 'soak', wave, until } : { action: 'check-health', wave };
    }
  }
  return waitOrEnd;
}

export interface Candidate {
  key: string;
  /** The number of the first `--wave` that selects it, from 1. */
  wave: number;
  /** An earlier run started it, or its upgrade is under way. */
  hasBegun: boolean;
}

/** Puts the clusters in their order and names the canary. One that has begun stays the canary when a run is resumed. */
export function inRolloutOrder<T extends Candidate>(candidates: T[]): T[] {
  const ordered = candidates.toSorted((a, b) => a.wave - b.wave || compareText(a.key, b.key));
  const canary = ordered.find(({ hasBegun }) => hasBegun) ?? ordered[0];
  return canary ? [{ ...canary, wave: CANARY }, ...ordered.filter((other) => other !== canary)] : [];
}
