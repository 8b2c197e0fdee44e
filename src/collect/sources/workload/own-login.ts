import { text } from '../../../inventory/fields';
import type { KubeObject } from '../../../inventory/object';
import { WORKLOAD_ANNOTATION } from '../../../inventory/workload';
import type { Listing } from '../../../kube/api/api';
import { describeConnection, resolveConnection, type Connection } from '../../../kube/connection/connection';
import type { Cluster } from '../../../model/cluster/cluster';
import { present } from '../../../util/collections';
import { EXIT, usageError, UserError } from '../../../util/errors';
import type { Access } from '../source';
import { Unreadable } from './unreadable';

/** The user's own login to a workload cluster, if they gave one. No connection flag of the management cluster applies. */
export function ownConnection(access: Access, clusters: Cluster[]): Connection | undefined {
  const { kubeconfig, context } = access.workloads ?? {};
  if (kubeconfig === undefined && context === undefined) return undefined;
  if (kubeconfig === '' || context === '') throw usageError('--workload-kubeconfig or --workload-context is empty');
  if (clusters.length > 1) {
    throw usageError(
      `--workload-kubeconfig and --workload-context are for one cluster, and ${clusters.length} are selected`,
      "Name the cluster, or use --workload, which reads each cluster's Secret.",
    );
  }
  try {
    return resolveConnection({ kubeconfig, context });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const hint = error.exitCode === EXIT.usage ? error.hint : 'Name its context with --workload-context.';
    throw usageError(`cannot use the login for the workload cluster: ${error.message}`, hint);
  }
}

function belongsTo(node: KubeObject, cluster: Cluster): boolean {
  // Names can repeat between clusters, and provider IDs cannot.
  const providerIds = present(cluster.machines.map(({ object }) => text(object, 'spec.providerID')));
  if (providerIds.length) return providerIds.some((id) => id === text(node, 'spec.providerID'));
  const { annotations } = node.metadata;
  return (
    annotations[WORKLOAD_ANNOTATION.clusterName] === cluster.name &&
    annotations[WORKLOAD_ANNOTATION.clusterNamespace] === cluster.namespace
  );
}

/** A login to another cluster would report that cluster's health under this one's name. */
export function requireSameCluster(nodes: Listing, cluster: Cluster, connection: Connection): void {
  const login = describeConnection(connection);
  if (nodes.outcome !== 'listed') {
    throw new Unreadable(
      `cannot confirm that ${login} is this cluster, because its Nodes cannot be listed`,
      nodes.outcome === 'forbidden' ? 'list nodes' : undefined,
    );
  }
  if (!nodes.objects.some((node) => belongsTo(node, cluster))) {
    throw new Unreadable(`${login} is another cluster: none of its Nodes belongs to ${cluster.key}`);
  }
}
