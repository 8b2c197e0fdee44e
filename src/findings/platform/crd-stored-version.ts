import { text } from '../../inventory/fields';
import { isClusterApiGroup, KINDS } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import { field } from '../../model/evidence';
import { providerByLabel, PROVIDERS } from '../../model/platform/providers';
import { oldStoredVersions } from '../../model/platform/stored-versions';
import { groupBy, unique } from '../../util/collections';
import { listOf, plural } from '../../util/words';
import type { PlatformCheck } from '../check';
import { defineFinding } from '../finding';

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
  checks: { platform: check },
  repair: 'migrate-stored-version',
});
