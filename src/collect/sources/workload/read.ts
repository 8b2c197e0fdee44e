import pLimit from 'p-limit';
import { KINDS } from '../../../inventory/kinds';
import { isDeleting } from '../../../inventory/object';
import type { Snapshot } from '../../../inventory/snapshot';
import type { WorkloadContents } from '../../../inventory/workload';
import { Api } from '../../../kube/api/api';
import type { Client } from '../../../kube/api/client';
import type { Cluster } from '../../../model/cluster/cluster';
import { objectsOf } from '../../../model/model';
import { present } from '../../../util/collections';
import { SECOND } from '../../../util/time';
import type { Access, SourceReader } from '../source';
import { inWorkloadCluster, type Logins } from './connect';
import { findListedObjects } from './listed';
import { WorkloadLister } from './lister';
import { readDeprecatedApis } from './metrics';
import { ownConnection, requireSameCluster } from './own-login';
import { Unreadable } from './unreadable';

/** Enough that unreachable clusters time out side by side, and few enough that their pages fit in memory. */
const CLUSTERS_AT_ONCE = 16;

type Inside = Omit<WorkloadContents, 'cluster'>;

async function readInside(client: Client, cluster: Cluster, snapshot: Snapshot, { ownLogin }: Logins): Promise<Inside> {
  const lister = new WorkloadLister(new Api(client), cluster);
  const nodes = await lister.list({ kind: KINDS.Node });
  // A server without its etcd still answers /version. Every further list would only wait as long again.
  if (nodes.outcome === 'failed') {
    throw new Unreadable(present(['its Nodes cannot be listed', nodes.message]).join(': '));
  }
  if (ownLogin) requireSameCluster(nodes, cluster, ownLogin);
  const [deprecatedApis, listed] = await Promise.all([
    readDeprecatedApis(client.transport),
    findListedObjects(client, cluster),
    lister.listRest(snapshot),
  ]);
  return { objects: lister.objects, coverage: lister.coverage, deprecatedApis, listed };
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
      const logins = { management, ownLogin: ownConnection(access, clusters) };
      async function read(cluster: Cluster): Promise<WorkloadContents[]> {
        const found = await inWorkloadCluster(cluster, logins, (client) =>
          readInside(client, cluster, snapshot, logins),
        );
        return [{ cluster: cluster.key, objects: [], coverage: [], isOwnLogin: logins.ownLogin && true, ...found }];
      }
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
