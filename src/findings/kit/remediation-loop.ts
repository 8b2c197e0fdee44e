import type { Evidence } from '../../contract/common';
import { ANNOTATION } from '../../inventory/keys';
import { createdAt, titleOf } from '../../inventory/object';
import { lastProgress } from '../../model/cluster/activity';
import { groupOfMachine, type Cluster } from '../../model/cluster/cluster';
import { isCurrentSet, isRolling, type Group } from '../../model/cluster/groups';
import type { Machine } from '../../model/cluster/machine';
import { healthCheckOf, isHealthChecked, remediationBehind } from '../../model/cluster/remediation';
import { condition, unlessTrue, whenFalse } from '../../model/conditions';
import { fact } from '../../model/evidence';
import { formatDuration, MINUTE } from '../../util/time';
import type { Context } from '../check';
import { waitTiming } from './timing';

/** A rollout creates its next Machine within seconds. After a gap this long, others have failed in its place. */
const LONGEST_NORMAL_GAP = 5 * MINUTE;
/** One failed replacement may be bad luck. */
const RETRIES_OF_A_LOOP = 2;

export interface RemediationLoop {
  since?: number;
  summary: string;
  /** What to do instead of replacing one more. */
  help: string;
  evidence: Evidence;
}

/** The failed Machines are deleted, so they show only as a gap between the rollout's last progress and this one. */
function loopStart(machine: Machine, group: Group, cluster: Cluster): number | undefined {
  const progressAt = lastProgress(group, cluster) ?? unlessTrue(group.object, 'MachinesReady')?.since;
  const created = createdAt(machine.object);
  if (progressAt === undefined || created === undefined || created - progressAt < LONGEST_NORMAL_GAP) return undefined;
  const wasRemediated = [group.object, ...group.sets].some(
    (object) => (condition(object, 'Remediating')?.since ?? 0) > progressAt,
  );
  if (wasRemediated || remediationBehind(machine.object)) return progressAt;
  if (!isRolling(group)) return undefined;
  // Without a MachineHealthCheck, a person has replaced the Machine, and the new one deserves its full time.
  if (!isHealthChecked(cluster)) return undefined;
  // The gap may also be the slow drain of an old Machine. That shows on an old MachineSet, or as one old Machine fewer.
  const drainWouldShow = group.sets.some((set) => !isCurrentSet(set, group.object) && condition(set, 'ScalingDown'));
  const noneWasDrained = group.outdated.size >= (group.desired ?? Infinity);
  return drainWouldShow || noneWasDrained ? progressAt : undefined;
}

function driverOf(machine: Machine, cluster: Cluster): Pick<RemediationLoop, 'summary' | 'help'> {
  const check = healthCheckOf(machine, cluster);
  const title = check ? titleOf(check.object) : 'a MachineHealthCheck';
  const limit = machine.nodeName ? 'timeout for unhealthy Nodes' : 'nodeStartupTimeout';
  const after = check?.timeout ? ` after its ${limit} of ${formatDuration(check.timeout)}` : '';
  return {
    summary: `machines are replaced in a loop, by ${title}${after}`,
    help: `Do not replace the Machine: ${title} does that already, and each new one fails. If they only need more time, raise its ${limit} in the class or the Cluster's topology.`,
  };
}

/** Whether a new Machine that is not ready is only the latest of several that have failed in its place. */
export function remediationLoop(machine: Machine, cluster: Cluster, context: Context): RemediationLoop | undefined {
  const group = groupOfMachine(cluster, machine);
  // The loop has ended with a Machine that its owner refuses to replace, or that nothing has replaced in time.
  const isKept = machine.stage !== 'deleting' && whenFalse(machine.object, 'OwnerRemediated') !== undefined;
  const isYoung = context.model.now - (createdAt(machine.object) ?? 0) < context.stuckAfter;
  if (!group || group.outdated.has(machine) || isKept) return undefined;
  const since = loopStart(machine, group, cluster);
  const retries = remediationBehind(machine.object)?.retryCount ?? 0;
  const { summary, help } = driverOf(machine, cluster);
  // The count stays on a Machine that came up in the end.
  if (retries >= RETRIES_OF_A_LOOP && (isYoung || !machine.nodeName)) {
    return {
      since,
      summary: `${summary}, and ${retries} replacements have failed`,
      help,
      evidence: fact(machine.object, `metadata.annotations[${ANNOTATION.remediationFor}]`, `retryCount ${retries}`),
    };
  }
  if (since === undefined || !isYoung || waitTiming(context, since, cluster).severity !== 'error') return undefined;
  return {
    since,
    summary,
    help,
    evidence: fact(group.object, 'status', 'its new machines are replaced before they become ready'),
  };
}
