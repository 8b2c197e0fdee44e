import { ANNOTATION } from '../../../inventory/keys';
import { createdAt } from '../../../inventory/object';
import { lastProgress } from '../../../model/cluster/activity';
import type { Cluster } from '../../../model/cluster/cluster';
import { isCurrentSet, type Group } from '../../../model/cluster/groups';
import type { Machine } from '../../../model/cluster/machine';
import { condition } from '../../../model/conditions';
import { MINUTE } from '../../../util/time';

/** A rollout makes its next machine within seconds of its last gain. One made this much later had a forerunner. */
const PROMPTLY = 5 * MINUTE;

/**
 * If a new machine is only the latest of several that failed in its place: since when that has gone on.
 * The forerunners are deleted, so they show only as a gap between the rollout's last gain and this machine.
 */
export function loopingSince(machine: Machine, group: Group, cluster: Cluster): number | undefined {
  const gain = lastProgress(group, cluster);
  const created = createdAt(machine.object);
  if (gain === undefined || created === undefined || group.outdated.has(machine) || created - gain < PROMPTLY) {
    return undefined;
  }
  const wasRemediated = [group.object, ...group.sets].some(
    (object) => (condition(object, 'Remediating')?.since ?? 0) > gain,
  );
  if (wasRemediated || ANNOTATION.remediationFor in machine.object.metadata.annotations) return gain;
  // Otherwise the gap may be a slow drain of an old machine. That shows on an old MachineSet, or as a machine less.
  const drainWouldShow = group.sets.some((set) => !isCurrentSet(set, group.object) && condition(set, 'ScalingDown'));
  const noneWasDrained = group.outdated.size >= (group.desired ?? Infinity);
  return drainWouldShow || noneWasDrained ? gain : undefined;
}
