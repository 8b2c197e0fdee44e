import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { unlessTrue, whenFalse } from '../conditions';
import { clusterReader, type Cluster } from './cluster';
import { isRolling, scalesUpSince } from './groups';
import { failureOf, isUnwell } from './machine';

/** Whether the Cluster itself shows that something is wrong with its networks, load balancer or bastion. */
export const hasInfrastructureTrouble = (cluster: KubeObject): boolean =>
  failureOf(cluster) !== undefined || whenFalse(cluster, 'InfrastructureReady') !== undefined;

/** A cluster counts for the whole of a rollout, so that a wait does not start and stop its watches with every machine. */
const isInTrouble = ({ object, groups, machines, pendingHooks }: Cluster): boolean =>
  pendingHooks.length > 0 ||
  unlessTrue(object, 'TopologyReconciled') !== undefined ||
  hasInfrastructureTrouble(object) ||
  groups.some((group) => isRolling(group) || scalesUpSince(group) !== undefined) ||
  machines.some(isUnwell);

/** The clusters for which the kinds that are read only in trouble are worth a request. */
export const clustersInTrouble = (snapshot: Snapshot): Cluster[] =>
  snapshot.all(KINDS.Cluster).map(clusterReader(snapshot, new Map())).filter(isInTrouble);
