import { list } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import { pathOf, type Api } from './api';

/** The Cluster with its managedFields, converted by the server. It is listed, since a reader may lack the right to get. */
export async function storedCluster(api: Api, cluster: KubeObject, apiVersion = cluster.apiVersion): Promise<unknown> {
  const page = await api.client.get({
    path: pathOf({ apiVersion, resource: KINDS.Cluster.resource }, namespaceOf(cluster)),
    query: { fieldSelector: `metadata.name=${nameOf(cluster)}` },
    ignoresWarnings: true,
  });
  return list(page, 'items')[0];
}
