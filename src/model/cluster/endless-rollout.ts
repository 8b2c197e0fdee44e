// A rollout whose new Machines are outdated as soon as they exist moves all the time, and never ends.
import { createdAt, type KubeObject } from '../../inventory/object';
import { unique } from '../../util/collections';
import { latest, MINUTE } from '../../util/time';
import { whenFalse, whenTrue, type Condition } from '../conditions';
import type { Group } from './groups';

/** The controller compares a Machine within seconds. */
const AT_BIRTH = MINUTE;
/** Some differences show only once its Node is up, such as the end of its certificates. */
const SOON_AFTER_BIRTH = 10 * MINUTE;
/** A person who corrects a template twice gives a rollout three MachineSets. */
const MANY_SETS = 5;

export interface EndlessRollout {
  since: number;
  /** The UpToDate conditions of the replacements that were outdated right away, the newest first. */
  outdated: Condition[];
  /** The MachineSets made during the rollout, if the template keeps changing. */
  sets: KubeObject[];
}

function outdatedReplacements({ machines }: Group, start: number, now: number): Condition[] {
  const replacements = machines
    .map(({ object }) => ({ born: createdAt(object) ?? 0, stated: whenFalse(object, 'UpToDate') }))
    .filter(({ born }) => born > start)
    .sort((a, b) => b.born - a.born);
  const within = (limit: number) =>
    replacements.flatMap(({ born, stated }) =>
      stated?.since !== undefined && stated.reason !== 'Updating' && stated.since - born <= limit ? [stated] : [],
    );
  // An edit outdates all Machines at the same moment, and a loop each at its own.
  const moments = (found: Condition[]) => unique(found.map(({ since }) => since)).length;
  const lastOutdated = replacements.findIndex(({ stated }) => stated);
  const hasEnded = (limit: number) => replacements.slice(0, lastOutdated).some(({ born }) => now - born > limit);
  if (moments(within(AT_BIRTH)) >= 2) return hasEnded(AT_BIRTH) ? [] : within(AT_BIRTH);
  return moments(within(SOON_AFTER_BIRTH)) >= 3 && !hasEnded(SOON_AFTER_BIRTH) ? within(SOON_AFTER_BIRTH) : [];
}

export function endlessRollout(group: Group, now: number): EndlessRollout | undefined {
  const since = whenTrue(group.object, 'RollingOut')?.since;
  if (since === undefined) return undefined;
  const made = group.sets.filter((set) => (createdAt(set) ?? 0) >= since - AT_BIRTH);
  const keepsChanging = made.length >= MANY_SETS && now - (latest(made.map(createdAt)) ?? 0) < SOON_AFTER_BIRTH;
  const outdated = outdatedReplacements(group, since, now);
  return outdated.length || keepsChanging ? { since, outdated, sets: keepsChanging ? made : [] } : undefined;
}

/** What a Machine's UpToDate condition says, where the cause is not a difference from its template. */
export const ROLLOUT_DRIVERS = { 'certificates-too-short': /Certificates will expire/i };

/** The log line in which a controller says why it rolls. */
export const ROLLOUT_REASON_LINE = /needs? rollout|Rolling out Control Plane machines|MachineSet created/i;
