import { KINDS } from '../../inventory/kinds';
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
const startOf = (since: number, cluster?: Cluster) => latest([since, cluster?.activeSince]) ?? since;

/** Something that is never normal: an error after a minute, or at once if it bears no time. */
export function faultTiming({ model }: Context, since: number | undefined, cluster?: Cluster): Timing {
  if (since === undefined) return { severity: 'error' };
  const start = startOf(since, cluster);
  return { severity: model.now - start >= GRACE ? 'error' : 'info', since: start, dueAt: start + GRACE };
}

/** Something that is normal for a while: an error once it is known to have lasted. */
export function waitTiming({ model, stuckAfter }: Context, since: number | undefined, cluster?: Cluster): Timing {
  if (since === undefined) return { severity: 'info' };
  const start = startOf(since, cluster);
  return { severity: model.now - start >= stuckAfter ? 'error' : 'info', since: start, dueAt: start + stuckAfter };
}

/** An error in TopologyReconciled. That condition's own time can be hours older, so it counts from the last activity. */
export function topologyFault(context: Context, cluster: Cluster): Timing {
  const isActivityHidden =
    cluster.groups.some(isRolling) && !context.model.snapshot.knows(KINDS.Machine, cluster.namespace);
  return isActivityHidden ? { severity: 'info' } : faultTiming(context, lastActivity(cluster), cluster);
}

/** Trouble that stops no change is a warning at most. */
export function errorOnlyIf(blocks: boolean, timing: Timing): Timing {
  return blocks || timing.severity !== 'error' ? timing : { ...timing, severity: 'warning' };
}
