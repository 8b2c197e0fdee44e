import { createdAt, deletedAt } from '../../inventory/object';
import { earliest, latest } from '../../util/time';
import { unlessTrue, whenFalse, whenTrue } from '../conditions';
import type { Cluster } from './cluster';
import { hasWrongKubelet } from './group-progress';
import { awaitsVersion, preflightConditions, type Group } from './groups';
import { hasReadyNode, isDraining, isUpdating, type Machine } from './machine';

export type MachinePhase =
  | 'old'
  | 'provisioning'
  | 'joining'
  | 'not ready'
  | 'waiting for etcd'
  | 'starting control plane'
  | 'updating'
  | 'wrong kubelet'
  | 'up to date'
  | 'draining'
  | 'deleting';

/** Where one Machine stands in an upgrade. */
export interface MachineRow {
  name: string;
  group: string;
  version?: string;
  phase: MachinePhase;
  /** When it entered that phase, if that is known. */
  since?: number;
}

function phaseOf(machine: Machine, group: Group): Pick<MachineRow, 'phase' | 'since'> {
  const { object, stage, nodeHealthy } = machine;
  if (stage === 'deleting') return { phase: isDraining(machine) ? 'draining' : 'deleting', since: deletedAt(object) };
  if (stage === 'provisioning') return { phase: stage, since: createdAt(object) };
  if (stage === 'joining') {
    return { phase: stage, since: latest([createdAt(object), whenTrue(object, 'InfrastructureReady')?.since]) };
  }
  if (!hasReadyNode(machine)) return { phase: 'not ready', since: nodeHealthy?.since };
  const outdatedSince = whenFalse(object, 'UpToDate')?.since;
  if (awaitsVersion(group) || group.outdated.has(machine)) return { phase: 'old', since: outdatedSince };
  if (hasWrongKubelet(machine, group)) return { phase: 'wrong kubelet', since: nodeHealthy?.since };
  if (isUpdating(machine)) return { phase: 'updating', since: outdatedSince };
  const pending = preflightConditions(group).filter((type) => !whenTrue(object, type));
  if (!pending.length) return { phase: 'up to date', since: nodeHealthy?.since };
  return {
    phase: pending.some((type) => type.startsWith('Etcd')) ? 'waiting for etcd' : 'starting control plane',
    since: latest([nodeHealthy?.since, earliest(pending.map((type) => unlessTrue(object, type)?.since))]),
  };
}

/** The control plane's Machines first, and in each group the oldest first. */
export function machineRows(cluster: Cluster): MachineRow[] {
  return cluster.groups.flatMap((group) =>
    group.machines
      .toSorted((a, b) => (createdAt(a.object) ?? 0) - (createdAt(b.object) ?? 0))
      .map((machine) => ({
        name: machine.name,
        group: group.name,
        version: machine.kubeletVersion ?? machine.version,
        ...phaseOf(machine, group),
      })),
  );
}
