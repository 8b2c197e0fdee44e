import pLimit from 'p-limit';
import { KINDS } from '../../../inventory/kinds';
import { isDeleting } from '../../../inventory/object';
import type { Snapshot } from '../../../inventory/snapshot';
import type { WorkloadContents } from '../../../inventory/workload';
import { Api } from '../../../kube/api/api';
import { Client } from '../../../kube/api/client';
import { Transport } from '../../../kube/api/transport';
import type { Connection } from '../../../kube/connection/connection';
import type { Cluster } from '../../../model/cluster/cluster';
import { objectsOf } from '../../../model/model';
import { mapStrings, present } from '../../../util/collections';
import { UserError } from '../../../util/errors';
import { MINUTE, SECOND } from '../../../util/time';
import type { Access, SourceReader } from '../source';
import { WorkloadLister } from './lister';
import { readDeprecatedApis } from './metrics';
import { ownConnection, requireSameCluster } from './own-login';
import { connectionFromSecret, withoutSecretValues } from './secret';
import { Unreadable } from './unreadable';

/** Enough that unreachable clusters time out side by side, and few enough that their pages fit in memory. */
const CLUSTERS_AT_ONCE = 16;
/** How long a workload cluster has to answer the first request. */
export const CONNECTION_TIMEOUT = 10 * SECOND;
/** Ends the read of a server that keeps answering and never finishes. */
const READ_DEADLINE = 5 * MINUTE;
/** Far more than a page of 500 objects, or the metrics of a large cluster. */
const LARGEST_RESPONSE = 256 * 1024 * 1024;

interface Surroundings {
  management: Api;
  snapshot: Snapshot;
  ownLogin?: Connection;
}

async function readInside(connection: Connection, cluster: Cluster, source: Surroundings): Promise<WorkloadContents> {
  const transport = new Transport(connection, { maxResponseBytes: LARGEST_RESPONSE, onWarning: () => undefined });
  const deadline = setTimeout(() => transport.close(), READ_DEADLINE);
  try {
    const api = new Api(new Client(transport));
    await api.client.get({ path: '/version', silence: CONNECTION_TIMEOUT });
    const lister = new WorkloadLister(api, cluster);
    const nodes = await lister.list({ kind: KINDS.Node });
    // A server without its etcd still answers /version. Every further list would only wait as long again.
    if (nodes.outcome === 'failed') {
      throw new Unreadable(present(['its Nodes cannot be listed', nodes.message]).join(': '));
    }
    if (source.ownLogin) requireSameCluster(nodes, cluster, connection);
    const [deprecatedApis] = await Promise.all([readDeprecatedApis(transport), lister.listRest(source.snapshot)]);
    return { cluster: cluster.key, objects: lister.objects, coverage: lister.coverage, deprecatedApis };
  } catch (error) {
    return unreadable(cluster, error);
  } finally {
    clearTimeout(deadline);
    transport.close();
  }
}

function unreadable({ key }: Cluster, error: unknown): WorkloadContents {
  if (!(error instanceof Unreadable || error instanceof UserError)) throw error;
  const permission = error instanceof Unreadable ? error.permission : undefined;
  const problem = { reason: permission ? 'forbidden' : 'failed', message: error.message, permission } as const;
  return { cluster: key, problem, objects: [], coverage: [] };
}

async function readBySecret(cluster: Cluster, source: Surroundings): Promise<WorkloadContents> {
  try {
    const connection = await connectionFromSecret(source.management, cluster);
    const { objects, ...outcomes } = await readInside(connection, cluster, source);
    const clean = (value: string, key: string) => (key === 'message' ? withoutSecretValues(value, connection) : value);
    return { ...mapStrings(outcomes, clean), objects };
  } catch (error) {
    return unreadable(cluster, error);
  }
}

/** Changes whenever one of the cluster's objects in the management cluster does. */
export const versionsOfObjects = (cluster: Cluster): string =>
  objectsOf(cluster)
    .map(({ metadata }) => metadata.resourceVersion)
    .join();

/** Reads the clusters that are up. One that is being created or deleted gets no reading. */
export function workloadReader(management: Api, access: Access): SourceReader<WorkloadContents> {
  const limit = pLimit(CLUSTERS_AT_ONCE);
  return {
    reuseFor: 30 * SECOND,
    wanted({ clusters, snapshot }) {
      const ownLogin = ownConnection(access, clusters);
      const source = { management, snapshot, ownLogin };
      const read = async (cluster: Cluster) => [
        await (ownLogin ? readInside(ownLogin, cluster, source) : readBySecret(cluster, source)),
      ];
      return clusters
        .filter(({ initialized, object }) => initialized && !isDeleting(object))
        .map((cluster) => ({
          key: cluster.key,
          version: versionsOfObjects(cluster),
          read: () => limit(read, cluster),
        }));
    },
  };
}
