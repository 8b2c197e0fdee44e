import { latest, MINUTE } from '../common/time';
import { lastActivity } from '../model/cluster/activity';
import type { Cluster } from '../model/cluster/cluster';
import { isRolling } from '../model/cluster/groups';
import { KINDS } from '../snapshot/kinds';
import type { Context, Draft } from './check';

export type Timing = Pick<Draft, 'severity' | 'since'>;

/** Controllers retry, so a fault gets this long to pass by itself. */
export const GRACE = MINUTE;

/** Time spent under a pause does not count. */
const startOf = (since: number, cluster?: Cluster) => latest([since, cluster?.activeSince]) ?? since;

/** Something that is never normal: an error after a minute, or at once if it bears no time. */
export function fault({ model }: Context, since: number | undefined, cluster?: Cluster): Timing {
  if (since === undefined) return { severity: 'error' };
  const start = startOf(since, cluster);
  return { severity: model.now - start >= GRACE ? 'error' : 'info', since: start };
}

/** Something that is normal for a while: an error once it is known to have lasted. */
export function wait({ model, stuckAfter }: Context, since: number | undefined, cluster?: Cluster): Timing {
  if (since === undefined) return { severity: 'info' };
  const start = startOf(since, cluster);
  return { severity: model.now - start >= stuckAfter ? 'error' : 'info', since: start };
}

/** An error in TopologyReconciled. That condition's own time can be hours older, so it counts from the last activity. */
export function topologyFault(context: Context, cluster: Cluster): Timing {
  const isActivityHidden =
    cluster.groups.some(isRolling) && !context.model.snapshot.knows(KINDS.Machine, cluster.namespace);
  return isActivityHidden ? { severity: 'info' } : fault(context, lastActivity(cluster), cluster);
}

/** Trouble that stops no change is a warning at most. */
export function errorOnlyIf(blocks: boolean, timing: Timing): Timing {
  return blocks || timing.severity !== 'error' ? timing : { ...timing, severity: 'warning' };
}
