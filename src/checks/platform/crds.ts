import { groupBy, unique } from '../../common/collections';
import { listOf, plural } from '../../common/words';
import { providerByLabel, PROVIDERS } from '../../model/platform/providers';
import { isAtLeast } from '../../model/versions';
import { flag, list, text, texts } from '../../snapshot/fields';
import { isClusterApiGroup, KINDS } from '../../snapshot/kinds';
import { refOf, type KubeObject } from '../../snapshot/object';
import type { PlatformCheck } from '../check';
import { fact, field } from '../evidence';
import { clustersNeeding } from './dependents';

const ORC_GROUP = 'openstack.k-orc.cloud';

export const crdMissing: PlatformCheck = {
  codes: ['crd-missing'],
  needs: ({ snapshot }) => [KINDS.Deployment, ...(snapshot.contents.groups ? [] : [KINDS.CustomResourceDefinition])],
  run(model) {
    const capo = model.provider('capo');
    const { groups = [] } = model.snapshot.contents;
    // Files that lack even CAPO's own CRDs are no complete list.
    if (
      !capo ||
      !isAtLeast(capo.version, '0.11.0') ||
      !groups.includes(KINDS.OpenStackMachine.group) ||
      groups.includes(ORC_GROUP)
    ) {
      return [];
    }
    return [
      {
        code: 'crd-missing',
        severity: 'error',
        object: { kind: KINDS.CustomResourceDefinition.kind, namespace: null, name: `images.${ORC_GROUP}` },
        summary: `CAPO ${capo.version ?? ''} cannot run without the CRD images.${ORC_GROUP}`,
        help: 'Install the OpenStack Resource Controller (ORC), which is separate from CAPO since 0.12.',
        evidence: [fact(capo.deployment, 'image', capo.version ?? '')],
        provider: 'capo',
        stops: clustersNeeding('capo', model),
      },
    ];
  },
};

function oldStoredVersions(crd: KubeObject): string[] {
  const storage = text(
    list(crd, 'spec.versions').find((version) => flag(version, 'storage')),
    'name',
  );
  return storage ? texts(crd, 'status.storedVersions').filter((version) => version !== storage) : [];
}

export const crdStoredVersion: PlatformCheck = {
  codes: ['crd-stored-version'],
  needs: () => [KINDS.CustomResourceDefinition],
  run({ snapshot }) {
    const affected = snapshot
      .all(KINDS.CustomResourceDefinition)
      .filter((crd) => isClusterApiGroup(text(crd, 'spec.group') ?? '') && oldStoredVersions(crd).length > 0);
    return [...groupBy(affected, providerByLabel)].map(([id, crds]) => ({
      code: 'crd-stored-version',
      severity: 'warning',
      object: refOf(crds[0]),
      summary: `the upgrade of ${id ? PROVIDERS[id].title : 'a provider'} that drops ${listOf(unique(crds.flatMap(oldStoredVersions)))} will fail on ${plural(crds.length, 'CRD')}`,
      help: 'Write every object of these kinds once, and only then remove the old version from status.storedVersions.',
      evidence: crds.map((crd) => field(crd, 'status.storedVersions')),
    }));
  },
};
