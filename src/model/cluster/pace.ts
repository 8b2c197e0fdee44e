// Estimates the rest of an upgrade from the time that its machines have taken so far.
import { createdAt } from '../../inventory/object';
import { present } from '../../util/collections';
import { earliest, SECOND } from '../../util/time';
import { rolloutStart } from './activity';
import type { Cluster } from './cluster';
import type { GroupProgress } from './group-progress';
import { awaitsVersion, isRolling, type Group } from './groups';
import type { Progress } from './progress';

/** A replacement that takes this many times as long as the others says nothing about when it will end. */
const OVERDUE = 3;

/** When each of a group's new Machines was created, in order. */
function creationTimes(group: Group): number[] {
  const replacements = group.machines.filter((machine) => !group.outdated.has(machine));
  return present(replacements.map(({ object }) => createdAt(object))).sort((a, b) => a - b);
}

/** The time for one replacement. The next Machine's creation marks the end of the last one, or else `end` does. */
function paceOf({ group, done }: GroupProgress, end: number): number | undefined {
  const times = creationTimes(group);
  const [first] = times;
  if (first === undefined || done === 0) return undefined;
  const start = Math.max(first, rolloutStart(group) ?? first);
  const elapsed = (times[done] ?? end) - start;
  return elapsed > 0 ? elapsed / done : undefined;
}

/** In an upgrade of the version, the control plane is replaced first, and so sets a pace for the workers. */
function controlPlanePace(cluster: Cluster, { groups }: Progress, now: number): number | undefined {
  const controlPlane = groups.find(({ group }) => group === cluster.controlPlane);
  if (!controlPlane || awaitsVersion(controlPlane.group)) return undefined;
  if (isRolling(controlPlane.group)) return paceOf(controlPlane, now);
  const hasOldWorkers = cluster.workers.some(
    ({ managed, machines }) => managed && machines.some(({ version }) => version !== cluster.version),
  );
  const workersStart = earliest(cluster.workers.map(rolloutStart));
  return hasOldWorkers && workersStart !== undefined ? paceOf(controlPlane, workersStart) : undefined;
}

/** Milliseconds until the last machine is replaced; undefined until this upgrade has replaced one, or if one is overdue. */
export function estimateRemaining(cluster: Cluster & { progress: Progress }, now: number): number | undefined {
  const outstanding = cluster.progress.groups.filter(({ change, done, total }) => change && done < total);
  const ownPaces = outstanding.map((progress) => (isRolling(progress.group) ? paceOf(progress, now) : undefined));
  const fallback = ownPaces.findLast((pace) => pace !== undefined) ?? controlPlanePace(cluster, cluster.progress, now);
  if (fallback === undefined || !outstanding.length) return undefined;
  const remaining = outstanding.map(({ group, done, total }, index) => {
    const pace = ownPaces[index] ?? fallback;
    const currentSince = isRolling(group) ? creationTimes(group)[done] : undefined;
    const spent = now - (currentSince ?? now);
    return { time: (total - done) * pace - Math.min(spent, pace), isOverdue: spent > OVERDUE * pace };
  });
  const sum = Math.round(remaining.reduce((all, { time }) => all + time, 0));
  return sum < SECOND || remaining.some(({ isOverdue }) => isOverdue) ? undefined : sum;
}
