import { flag, list, text, texts } from '../../inventory/fields';
import { isClusterApiGroup, KINDS } from '../../inventory/kinds';
import { refOf, type KubeObject } from '../../inventory/object';
import { providerByLabel, PROVIDERS } from '../../model/platform/providers';
import { groupBy, unique } from '../../util/collections';
import { listOf, plural } from '../../util/words';
import type { PlatformCheck } from '../check';
import { defineFinding } from '../finding';
import { field } from '../shared/evidence';

export function storageVersion(crd: KubeObject): string | undefined {
  const stored = list(crd, 'spec.versions').find((version) => flag(version, 'storage'));
  return text(stored, 'name');
}

export function oldStoredVersions(crd: KubeObject): string[] {
  const storage = storageVersion(crd);
  return storage ? texts(crd, 'status.storedVersions').filter((version) => version !== storage) : [];
}

const check: PlatformCheck = {
  requires: () => [KINDS.CustomResourceDefinition],
  run({ snapshot }, { commands }) {
    const affected = snapshot
      .all(KINDS.CustomResourceDefinition)
      .filter((crd) => isClusterApiGroup(text(crd, 'spec.group') ?? '') && oldStoredVersions(crd).length > 0);
    return [...groupBy(affected, providerByLabel)].map(([id, crds]) => ({
      severity: 'warning',
      object: refOf(crds[0]),
      summary: `the upgrade of ${id ? PROVIDERS[id].title : 'a provider'} that drops ${listOf(unique(crds.flatMap(oldStoredVersions)))} will fail on ${plural(crds.length, 'CRD')}`,
      help: 'Rewrite every object of these kinds, and only then remove the old version from status.storedVersions.',
      repair: commands.cso(['fix', '--only', 'crd-stored-version']),
      evidence: crds.map((crd) => field(crd, 'status.storedVersions')),
    }));
  },
};

export const crdStoredVersion = defineFinding({
  code: 'crd-stored-version',
  title: 'A CRD still records an old stored version',
  cause:
    "The CRD's status.storedVersions lists a version other than its storage version. The provider upgrade that drops the old version fails halfway, with `must appear in spec.versions`.",
  help: 'Run `kubectl cso fix --only crd-stored-version`. It rewrites every object of the kind, so that it is stored in the storage version, and only then removes the old version from status.storedVersions. In the other order, objects become unreadable.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { platform: check },
  repair: 'migrate-stored-version',
});
