import type { FieldManagerReading } from '../../../inventory/field-managers';
import { list, text, texts } from '../../../inventory/fields';
import { nameOf, type KubeObject } from '../../../inventory/object';
import type { Api } from '../../../kube/api/api';
import { kindOfCrd, providerCrds, storageVersion } from '../../../model/platform/stored-versions';
import { MINUTE } from '../../../util/time';
import type { Source } from '../source';

async function read(api: Api, crd: KubeObject): Promise<FieldManagerReading[]> {
  const kind = kindOfCrd(crd);
  if (!kind) return [];
  const storage = storageVersion(crd);
  const { objects, outcome, message } = await api.list({
    kind,
    metadataOnly: true,
    keep: ({ metadata }) => metadata.managerVersions?.some((version) => version !== storage) ?? false,
  });
  return [
    {
      crd: nameOf(crd),
      objects: objects.map(({ metadata: { namespace, name, managerVersions } }) => ({
        namespace,
        name,
        managerVersions,
      })),
      error: outcome === 'listed' ? undefined : (message ?? outcome),
    },
  ];
}

/** Lists the metadata of every object of the providers' CRDs, which a diagnosis otherwise reads only in part. */
export const fieldManagerSource: Source<'fieldManagers'> = {
  id: 'fieldManagers',
  open: (management) =>
    Promise.resolve({
      reuseFor: MINUTE,
      wanted: ({ snapshot }) =>
        providerCrds(snapshot).map((crd) => ({ key: nameOf(crd), read: () => read(management, crd) })),
    }),
  toBundle: (readings) => readings,
  fromBundle(raw) {
    const crd = text(raw, 'crd');
    const objects = list(raw, 'objects').map((object) => ({
      namespace: text(object, 'namespace'),
      name: text(object, 'name') ?? '',
      managerVersions: texts(object, 'managerVersions'),
    }));
    return crd === undefined ? undefined : { crd, objects, error: text(raw, 'error') };
  },
};
