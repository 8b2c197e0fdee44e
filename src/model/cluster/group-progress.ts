import { at, list, numberAt, text } from '../../inventory/fields';
import { isDeleting, titleOf } from '../../inventory/object';
import { present } from '../../util/collections';
import { listOf, plural } from '../../util/words';
import { hasNewConditions, newCondition, whenTrue } from '../conditions';
import { awaitsVersion, isKubeadm, isRolling, preflightConditions, type Group } from './groups';
import { hasReadyNode, isDraining, isUpdating, type Machine } from './machine';
import { runsVersion } from './runs-version';

export interface GroupProgress {
  group: Group;
  /** A change of version or template that is not finished. */
  change?: string;
  /** What else keeps it from being ready: scaling, remediation, a sick Node. */
  unready?: string;
  /** What the objects cannot prove. */
  unverified?: string;
  /** The machines that are replaced: the new one is ready, and the old one is gone. */
  done: number;
  total: number;
}

/** The Machine is up to date, but its node image holds another kubelet version. */
export function hasWrongKubelet(machine: Machine, group: Group): boolean {
  return (
    machine.stage !== 'deleting' &&
    !group.outdated.has(machine) &&
    !whenTrue(machine.object, 'Updating') &&
    machine.version !== undefined &&
    machine.kubeletVersion !== undefined &&
    !runsVersion(machine.kubeletVersion, machine.version)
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
  if (machine.stage === 'deleting') return isDraining(machine) ? 'is draining' : 'is being deleted';
  if (machine.stage === 'provisioning') return 'is being provisioned';
  if (machine.stage === 'joining') return 'is joining';
  if (machine.stage === 'unhealthy') return 'has a Node that is not healthy';
  if (!machine.kubeletVersion) return 'has not reported its kubelet';
  if (group.version && !runsVersion(machine.kubeletVersion, group.version)) {
    return `runs kubelet ${machine.kubeletVersion}`;
  }
  const failing = preflightConditions(group).find((type) => !whenTrue(machine.object, type));
  if (failing) return failing.startsWith('Etcd') ? 'is waiting for etcd' : 'is waiting for its control plane Pods';
  const reportsUpToDate = (group.role === 'deployment' || isKubeadm(group)) && hasNewConditions(group.object);
  return reportsUpToDate && newCondition(machine.object, 'UpToDate')?.status !== 'True'
    ? 'is not known to be up to date'
    : undefined;
}

/** Up to Cluster API 1.8, only the counters show the machines that an old template made. */
function countOld(group: Group): number {
  if (group.outdated.size > 0 || !isRolling(group)) return group.outdated.size;
  return Math.max(group.replicas - group.upToDate, 0);
}

function findChange(group: Group): string | undefined {
  const title = titleOf(group.object);
  if (group.target && awaitsVersion(group)) return `${title} has not been given ${group.target} yet`;
  if (isRolling(group)) {
    const updating = group.machines.filter(isUpdating).length;
    if (updating && !group.outdated.size) return `${plural(updating, 'machine')} still updating`;
    const old = countOld(group);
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
  const other = present(reported).find((version) => group.version && !runsVersion(version, group.version));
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

function countDone(group: Group, total: number): number {
  if (awaitsVersion(group)) return 0;
  const isReplacement = (machine: Machine) =>
    hasReadyNode(machine) && !group.outdated.has(machine) && !isUpdating(machine) && !hasWrongKubelet(machine, group);
  const oldGone = Math.max(total - countOld(group), 0);
  return Math.min(group.machines.filter(isReplacement).length, oldGone);
}

export function assessGroup(group: Group): GroupProgress {
  const change = findChange(group);
  const unready = findUnready(group);
  const total = group.desired ?? Math.max(group.machines.length, 1);
  if (!hasNoMachines(group)) return { group, change, unready, done: countDone(group, total), total };
  const isProven = total === 0 || list(group.object, 'status.versions').length > 0;
  const unverified = isProven
    ? undefined
    : `${titleOf(group.object)} has no Machines, so its version is known only from its own status`;
  const ready = unready ? Math.min(group.ready, total) : total;
  return { group, change, unready, unverified, done: change ? 0 : ready, total };
}
