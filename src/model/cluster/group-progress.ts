import { at, list, numberAt, text } from '../../inventory/fields';
import { isDeleting, titleOf } from '../../inventory/object';
import { present } from '../../util/collections';
import { listOf, plural } from '../../util/words';
import { hasNewConditions, newCondition, whenTrue } from '../conditions';
import { sameVersion } from '../versions';
import { awaitsVersion, isKubeadm, isRolling, preflightConditions, type Group } from './groups';
import type { Machine } from './machine';

export interface GroupProgress {
  group: Group;
  /** A change of version or template that is not through. */
  change?: string;
  /** What else keeps it from being whole: scaling, remediation, a sick Node. */
  unready?: string;
  /** What the objects cannot prove. */
  unverified?: string;
  done: number;
  total: number;
}

/** The Machine is what its group asks for, and yet its node image brought another kubelet. */
export function hasWrongKubelet(machine: Machine, group: Group): boolean {
  return (
    machine.stage !== 'deleting' &&
    !group.outdated.has(machine) &&
    !whenTrue(machine.object, 'Updating') &&
    machine.version !== undefined &&
    machine.kubeletVersion !== undefined &&
    !sameVersion(machine.kubeletVersion, machine.version)
  );
}

/** Hosted control planes, and the pools of some providers, have no Machines to look at. */
function hasNoMachines(group: Group): boolean {
  if (group.machines.length > 0) return false;
  return (
    group.role === 'pool' ||
    (group.role === 'control-plane' && !isKubeadm(group) && !at(group.object, 'spec.machineTemplate'))
  );
}

function whyUnready(machine: Machine, group: Group): string | undefined {
  if (machine.stage === 'deleting') return 'is being deleted';
  if (machine.stage === 'provisioning') return 'is being provisioned';
  if (machine.stage === 'joining') return 'has no Node yet';
  if (machine.stage === 'unhealthy') return 'has a Node that is not healthy';
  if (!machine.kubeletVersion) return 'has not reported its kubelet';
  if (group.version && !sameVersion(machine.kubeletVersion, group.version)) {
    return `runs kubelet ${machine.kubeletVersion}`;
  }
  const failing = preflightConditions(group).find((type) => !whenTrue(machine.object, type));
  if (failing) return `lacks ${failing}`;
  const mustSaySo = (group.role === 'deployment' || isKubeadm(group)) && hasNewConditions(group.object);
  return mustSaySo && newCondition(machine.object, 'UpToDate')?.status !== 'True'
    ? 'is not known to be up to date'
    : undefined;
}

function findChange(group: Group): string | undefined {
  const title = titleOf(group.object);
  if (awaitsVersion(group)) return `${title} has not been given ${group.target ?? ''} yet`;
  if (isRolling(group)) {
    const old = group.outdated.size || group.replicas - group.upToDate;
    return old > 0 ? `${plural(old, 'old machine')} to replace` : `${title} is rolling out`;
  }
  const wrong = group.machines.filter((machine) => hasWrongKubelet(machine, group));
  if (wrong.length && group.managed) return `the wrong kubelet runs on ${listOf(wrong.map(({ name }) => name))}`;
  const reported = [
    group.role === 'control-plane' && text(group.object, 'status.version'),
    ...list(group.object, 'status.versions').map(
      (entry) => numberAt(entry, 'replicas') !== 0 && text(entry, 'version'),
    ),
  ];
  const other = present(reported).find((version) => group.version && !sameVersion(version, group.version));
  if (other) return `${title} still reports ${other}`;
  // An edit that its controller has not seen may be a new template, unless the sets or the counts show otherwise.
  const lags = !group.observed && numberAt(group.object, 'status.observedGeneration') !== undefined;
  const isScaling = group.sets.length > 0 || (group.desired !== undefined && group.desired !== group.replicas);
  return lags && !isScaling ? `${title} has an edit that its controller has not seen yet` : undefined;
}

function findUnready(group: Group): string | undefined {
  const title = titleOf(group.object);
  if (group.paused) return `${title} is paused`;
  if (isDeleting(group.object)) return `${title} is being deleted`;
  for (const machine of group.machines) {
    const why = whyUnready(machine, group);
    if (why) return `Machine ${machine.name} ${why}`;
  }
  const standard = isKubeadm(group) || group.role !== 'control-plane';
  if (!group.observed && (standard || at(group.object, 'status.observedGeneration'))) {
    return `the status of ${title} is not current`;
  }
  if (group.role === 'control-plane' && !text(group.object, 'status.version')) return `${title} reports no version yet`;
  const { desired } = group;
  if (desired === undefined) return standard ? `${title} does not say how many machines it wants` : undefined;
  const existing = hasNoMachines(group) ? group.replicas : group.machines.length;
  if (existing !== desired) return `${title} has ${existing} of ${plural(desired, 'machine')}`;
  const counts = [
    group.replicas,
    group.ready,
    ...(group.role === 'deployment' || isKubeadm(group) ? [group.upToDate] : []),
  ];
  return counts.some((counted) => counted !== desired)
    ? `${title} does not count all ${desired} as ready and up to date`
    : undefined;
}

export function assessGroup(group: Group): GroupProgress {
  const change = findChange(group);
  const unready = findUnready(group);
  const total = group.desired ?? Math.max(group.machines.length, 1);
  if (hasNoMachines(group)) {
    const proven = total === 0 || list(group.object, 'status.versions').length > 0;
    const unverified = proven
      ? undefined
      : `${titleOf(group.object)} has no Machines, so only its own status vouches for its version`;
    return {
      group,
      change,
      unready,
      unverified,
      done: change ? 0 : unready ? Math.min(group.ready, total) : total,
      total,
    };
  }
  const isDone = (machine: Machine) =>
    !awaitsVersion(group) && !group.outdated.has(machine) && !whyUnready(machine, group);
  const unnamedOld = group.outdated.size === 0 && isRolling(group) ? group.replicas - group.upToDate : 0;
  const done = Math.max(group.machines.filter(isDone).length - unnamedOld, 0);
  return { group, change, unready, done: Math.min(done, total), total };
}
