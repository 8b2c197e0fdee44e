// Looks for the objects that a single-stage ClusterAddon lists as applied. The operator never checks them again.
import { ADDON_NAMESPACE, type AddonObject } from '../../../inventory/charts';
import { list, text } from '../../../inventory/fields';
import type { ListedObjects } from '../../../inventory/workload';
import { pathOf } from '../../../kube/api/api';
import type { Client } from '../../../kube/api/client';
import { mayVanish, storedKey, syncedObjects } from '../../../model/charts/objects';
import { isAddonFinished } from '../../../model/charts/readings';
import type { Cluster } from '../../../model/cluster/cluster';
import { groupBy, uniqueBy } from '../../../util/collections';
import { UserError } from '../../../util/errors';
import { ServedKinds } from './served-kinds';

const NAMES_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';

async function absentAmong(ofKind: [AddonObject, ...AddonObject[]], kinds: ServedKinds, client: Client) {
  const served = await kinds.locate(ofKind[0]);
  // The list keeps the API version of the first install, which a later Kubernetes may have removed.
  if (!served) return undefined;
  const path = pathOf(served, served.namespaced ? ADDON_NAMESPACE : undefined);
  const items = list(await client.get({ path, accept: NAMES_ONLY }), 'items');
  const names = new Set(items.map((item) => text(item, 'metadata.name')));
  const absent = ofKind.filter(({ name }) => !names.has(name));
  return absent.map((object) => ({ ...object, isClusterScoped: !served.namespaced }));
}

export async function findListedObjects(client: Client, cluster: Cluster): Promise<ListedObjects | undefined> {
  const { addon } = cluster;
  if (!addon || addon.multiStage || !isAddonFinished(cluster)) return undefined;
  // Even the names of Secrets take the right to read them all.
  const listed = syncedObjects(addon).filter((object) => object.kind !== 'Secret' && !mayVanish(object));
  const byKind = [...groupBy(uniqueBy(listed, storedKey), ({ apiVersion, kind }) => `${apiVersion} ${kind}`).values()];
  const kinds = new ServedKinds(client);
  const absent = await Promise.all(
    byKind.map((ofKind) =>
      absentAmong(ofKind, kinds, client).catch((error: unknown) => {
        if (error instanceof UserError) return undefined;
        throw error;
      }),
    ),
  );
  return {
    addonVersion: addon.object.metadata.resourceVersion,
    absent: absent.flatMap((objects) => objects ?? []),
    unread: byKind.filter((_, index) => !absent[index]).map(([{ kind }]) => kind),
  };
}
