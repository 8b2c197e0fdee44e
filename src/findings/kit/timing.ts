import { KINDS } from '../../inventory/kinds';
import { createdAt, deletedAt } from '../../inventory/object';
import { lastActivity } from '../../model/cluster/activity';
import type { Cluster } from '../../model/cluster/cluster';
import { isRolling } from '../../model/cluster/groups';
import { latest, MINUTE } from '../../util/time';
import type { Context } from '../check';
import type { FindingDraft } from '../finding';

export type Timing = Pick<FindingDraft, 'severity' | 'since' | 'dueAt'>;

/** Controllers retry, so a fault gets this long to pass by itself. */
export const GRACE = MINUTE;

/** Time spent under a pause does not count. */
function startOf(since: number, now: number, cluster?: Cluster): number {
  const unpaused = cluster?.activeSince;
  return isPlausible(unpaused, now) ? Math.max(since, unpaused) : since;
}

/** A controller's clock may be ahead by this much. A later timestamp says nothing about how long something has lasted. */
const CLOCK_TOLERANCE = MINUTE;

const isPlausible = (time: number | undefined, now: number): time is number =>
  time !== undefined && time <= now + CLOCK_TOLERANCE;

function lasting(start: number, limit: number, now: number): Timing {
  return { severity: now - start >= limit ? 'error' : 'info', since: start, dueAt: start + limit };
}

/** Something that is never normal: an error after a minute, or immediately if its age is not known. */
export function faultTiming({ model: { now } }: Context, since: number | undefined, cluster?: Cluster): Timing {
  return isPlausible(since, now) ? lasting(startOf(since, now, cluster), GRACE, now) : { severity: 'error' };
}

/** The API server sets these timestamps itself, so they stand in for one from a controller whose clock is wrong. */
function lastServerTime({ object, machines }: Cluster, now: number): number | undefined {
  const objects = [object, ...machines.map((machine) => machine.object)];
  return latest(objects.flatMap((item) => [createdAt(item), deletedAt(item)]).filter((time) => isPlausible(time, now)));
}

/** Something that is normal for a while: an error once it is known to have lasted. */
export function waitTiming(
  { model: { now }, stuckAfter }: Context,
  since: number | undefined,
  cluster?: Cluster,
): Timing {
  if (since === undefined) return { severity: 'info' };
  const start = isPlausible(since, now) ? since : cluster && lastServerTime(cluster, now);
  return start === undefined ? { severity: 'error' } : lasting(startOf(start, now, cluster), stuckAfter, now);
}

/** An error in TopologyReconciled. That condition's own time can be hours older, so it counts from the last activity. */
export function topologyFault(context: Context, cluster: Cluster): Timing {
  const isActivityHidden =
    cluster.groups.some(isRolling) && !context.model.snapshot.knows(KINDS.Machine, cluster.namespace);
  return isActivityHidden ? { severity: 'info' } : faultTiming(context, lastActivity(cluster), cluster);
}

/** A fault that is worth a warning, and never stops a change. */
export const atMostWarning = (timing: Timing): Timing => errorOnlyIf(false, timing);

/** Trouble that stops no change is a warning at most. */
export function errorOnlyIf(blocks: boolean, timing: Timing): Timing {
  return blocks || timing.severity !== 'error' ? timing : { ...timing, severity: 'warning' };
}
