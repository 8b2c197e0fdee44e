// What a run does next. It is a pure function, and a later run rebuilds its state from the clusters.
import type { HaltReason } from '../../contract/upgrade';
import { groupBy } from '../../util/collections';
import { latest, SECOND } from '../../util/time';
import type { Health } from './hop-policy';

/** A health check older than this lets no hop start, and no run end well. */
export const CHECK_LASTS = 30 * SECOND;
const RECHECK_PAUSE = 5 * SECOND;
export const CANARY = 0;

export interface FleetRules {
  concurrency: number;
  /** In milliseconds; 0 for none. */
  soak: number;
  /** How many clusters may fail without a halt. */
  maxFailures: number;
  notAfter?: number;
  /** The user has a smoke test. */
  verifies: boolean;
}

export interface Member {
  key: string;
  /** CANARY, or the number of its wave. */
  wave: number;
  /** `waiting` for its next hop. `left`: the run has stopped following it, and it has not failed. */
  phase: 'waiting' | 'starting' | 'following' | 'arrived' | 'verifying' | 'failed' | 'left';
  /** While following: it is stuck, held or unreadable, and may yet be a failure. */
  isInDoubt?: boolean;
  /** When its soak began. */
  arrivedAt?: number;
  /** When its health was last checked. */
  checkedAt?: number;
  /** A hop or its smoke test has ended since then. */
  isCheckOutdated?: boolean;
  /** Since when it has been neither healthy nor failed. */
  unsettledSince?: number;
  verifiedAt?: number;
}

export interface FleetState {
  /** In the order of their turns. */
  members: Member[];
  hasPlatformFault: boolean;
}

export type NextStep =
  | { do: 'start' | 'verify'; key: string }
  | { do: 'check-health'; keys: string[] }
  | { do: 'soak'; wave: number; until: number }
  | { do: 'wait' }
  | { do: 'end' };

export const failuresAllowed = (budget: string, members: number): number =>
  budget.endsWith('%') ? Math.floor((members * parseInt(budget)) / 100) : Number(budget);

export function haltReason(
  { members, hasPlatformFault }: FleetState,
  { maxFailures }: FleetRules,
): HaltReason | undefined {
  const failed = inPhase(members, 'failed');
  if (hasPlatformFault) return 'platform-fault';
  if (failed.some(({ wave }) => wave === CANARY)) return 'canary-failed';
  return failed.length > maxFailures ? 'too-many-failures' : undefined;
}

export const isWindowClosed = ({ notAfter = Infinity }: FleetRules, now: number): boolean => now > notAfter;

const inPhase = (members: Member[], ...phases: Member['phase'][]) =>
  members.filter(({ phase }) => phases.includes(phase));

const checkHealth = (members: Member[]): NextStep | undefined =>
  members.length ? { do: 'check-health', keys: members.map(({ key }) => key) } : undefined;

const withOldCheck = (members: Member[], now: number) =>
  inPhase(members, 'arrived').filter(
    ({ checkedAt = -Infinity, isCheckOutdated }) => isCheckOutdated ?? now - checkedAt > CHECK_LASTS,
  );

function verify(due: Member[], { members }: FleetState, rules: FleetRules): NextStep | undefined {
  const [first] = rules.verifies ? due : [];
  return (
    first &&
    (inPhase(members, 'verifying').length < rules.concurrency ? { do: 'verify', key: first.key } : { do: 'wait' })
  );
}

/** Every cluster that has arrived is checked and tested before anything else starts, also one that an earlier run left. */
function examineArrivals(state: FleetState, rules: FleetRules, now: number): NextStep | undefined {
  const arrived = inPhase(state.members, 'arrived');
  const isDue = ({ checkedAt, unsettledSince }: Member) =>
    checkedAt === undefined || (unsettledSince !== undefined && now - checkedAt >= RECHECK_PAUSE);
  const untested = arrived.filter(
    ({ verifiedAt, unsettledSince }) => verifiedAt === undefined && unsettledSince === undefined,
  );
  return checkHealth(arrived.filter(isDue)) ?? verify(untested, state, rules);
}

/** What keeps the next wave from starting once all clusters of this one have arrived or failed. */
function soakWave(
  wave: number,
  own: Member[],
  state: FleetState,
  rules: FleetRules,
  now: number,
): NextStep | undefined {
  const arrived = inPhase(own, 'arrived');
  if (arrived.some(({ unsettledSince }) => unsettledSince !== undefined)) return { do: 'wait' };
  const began = latest(arrived.map(({ arrivedAt }) => arrivedAt));
  if (!rules.soak || began === undefined) return undefined;
  const until = began + rules.soak;
  if (now < until) return { do: 'soak', wave, until };
  return (
    checkHealth(arrived.filter(({ checkedAt = 0 }) => checkedAt < until)) ??
    verify(
      arrived.filter(({ verifiedAt = 0 }) => verifiedAt < until),
      state,
      rules,
    )
  );
}

export function nextStep(state: FleetState, rules: FleetRules, now: number): NextStep {
  const { members } = state;
  const busy = inPhase(members, 'starting', 'following', 'verifying');
  const waitOrEnd: NextStep = { do: busy.length ? 'wait' : 'end' };
  const examination = examineArrivals(state, rules, now);
  if (examination) return examination;
  const hasHopsLeft = inPhase(members, 'waiting').length > 0;
  if (haltReason(state, rules) || inPhase(members, 'left').length || (hasHopsLeft && isWindowClosed(rules, now))) {
    return waitOrEnd;
  }
  // Hops start one after the other, so that a refusal is known before the next one.
  if (busy.some(({ phase, isInDoubt }) => phase !== 'following' || isInDoubt)) return waitOrEnd;

  for (const [wave, own] of [...groupBy(members, (member) => member.wave)].sort(([a], [b]) => a - b)) {
    const [next] = inPhase(own, 'waiting');
    if (next) {
      if (busy.length >= (wave === CANARY ? 1 : rules.concurrency)) return waitOrEnd;
      const earlier = members.filter((member) => member.wave < wave);
      return checkHealth(withOldCheck(earlier, now)) ?? { do: 'start', key: next.key };
    }
    if (inPhase(own, 'following').length) return waitOrEnd;
    const step = soakWave(wave, own, state, rules, now);
    // A later run counts the soak that passes meanwhile.
    if (step?.do === 'soak' && hasHopsLeft && isWindowClosed(rules, step.until)) return waitOrEnd;
    if (step) return step;
  }
  return checkHealth(withOldCheck(members, now)) ?? waitOrEnd;
}

/** A member after a health check. What may pass by itself has `patience` ms to do so. */
export function afterCheck(member: Member, health: Health['is'], now: number, patience: number): Member {
  const checked = { ...member, checkedAt: now, isCheckOutdated: undefined };
  if (health === 'healthy') return { ...checked, unsettledSince: undefined, arrivedAt: member.arrivedAt ?? now };
  const { unsettledSince = now } = member;
  if (health === 'failed' || now - unsettledSince >= patience) return { ...checked, phase: 'failed' };
  // One that has not been seen healthy yet has not begun its soak.
  return { ...checked, unsettledSince, arrivedAt: member.checkedAt === undefined ? undefined : member.arrivedAt };
}
