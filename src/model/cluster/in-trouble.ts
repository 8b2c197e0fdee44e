import { at, numberAt, text } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { KINDS, type Kind } from '../../inventory/kinds';
import { isDeleting, keyOf, nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { groupBy, present, unique } from '../../util/collections';
import { unlessTrue, whenFalse, whenTrue } from '../conditions';
import { readReference } from '../references';
import { clusterKeyOf } from './cluster';
import { failureOf } from './machine';

export interface ClusterInTrouble {
  namespace: string;
  name: string;
  /** The kinds of the infrastructure provider that it and its Machines refer to. */
  providerKinds: Kind[];
}

/** Whether the Cluster itself shows that something is wrong with its networks, load balancer or bastion. */
export const hasInfrastructureTrouble = (cluster: KubeObject): boolean =>
  failureOf(cluster) !== undefined || whenFalse(cluster, 'InfrastructureReady') !== undefined;

const isMachineUnwell = (machine: KubeObject): boolean =>
  isDeleting(machine) ||
  !text(machine, 'status.nodeRef.name') ||
  !whenTrue(machine, 'NodeHealthy') ||
  whenFalse(machine, 'HealthCheckSucceeded') !== undefined;

/** The second test is for Cluster API 1.8, which has no RollingOut condition. */
function isGroupRolling(group: KubeObject): boolean {
  const updated = numberAt(group, 'status.updatedReplicas');
  return (
    whenTrue(group, 'RollingOut') !== undefined || (updated ?? Infinity) < (numberAt(group, 'status.replicas') ?? 0)
  );
}

const isUpgrading = (cluster: KubeObject): boolean =>
  Boolean(cluster.metadata.annotations[ANNOTATION.pendingHooks]) ||
  unlessTrue(cluster, 'TopologyReconciled') !== undefined;

/**
 * The clusters for which the kinds with the read rule `member-in-trouble` are worth a request. A cluster counts for
 * the whole of a rollout, so that a wait does not start and stop its watches with every machine.
 */
export function clustersInTrouble(snapshot: Snapshot): ClusterInTrouble[] {
  const machines = groupBy(snapshot.all(KINDS.Machine), clusterKeyOf);
  const groups = [...snapshot.all(KINDS.KubeadmControlPlane), ...snapshot.all(KINDS.MachineDeployment)];
  const rolling = new Set(groups.filter(isGroupRolling).map(clusterKeyOf));
  return snapshot.all(KINDS.Cluster).flatMap((cluster) => {
    const own = machines.get(keyOf(cluster)) ?? [];
    const isTroubled =
      rolling.has(keyOf(cluster)) ||
      isUpgrading(cluster) ||
      hasInfrastructureTrouble(cluster) ||
      own.some(isMachineUnwell);
    if (!isTroubled) return [];
    const kinds = [cluster, ...own].map((object) => readReference(at(object, 'spec.infrastructureRef'))?.kind);
    return [{ namespace: namespaceOf(cluster), name: nameOf(cluster), providerKinds: unique(present(kinds)) }];
  });
}
