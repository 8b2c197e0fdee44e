import { KINDS } from '../../../inventory/kinds';
import type { KubeObject } from '../../../inventory/object';
import { field } from '../../../model/evidence';
import { providerByLabel, PROVIDERS } from '../../../model/platform/providers';
import {
  lastingVersions,
  listedVersions,
  oldStoredVersions,
  providerCrds,
} from '../../../model/platform/stored-versions';
import { groupBy, present, unique } from '../../../util/collections';
import { listOf, plural } from '../../../util/words';
import { unverified, type Context, type PlatformCheck } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { versionsWillBeDropped } from './ahead';
import { describeFailingApplies } from './apply-fails';
import { aboutCrds, oldManagers, reasons, type Reason } from './describe';

function describeOldVersions(title: string, crds: KubeObject[], context: Context): FindingDraft<Reason>[] {
  const [first, ...others] = crds.filter((crd) => oldStoredVersions(crd).length > 0);
  const storing = first && ([first, ...others] as [KubeObject, ...KubeObject[]]);
  // The repair of a stored version takes its field managers along.
  const managers = oldManagers(
    crds.filter((crd) => !storing?.includes(crd)),
    context.model.snapshot,
    (version, crd) => listedVersions(crd).includes(version) && !lastingVersions(crd).includes(version),
  );
  return present<FindingDraft<Reason>>([
    storing && {
      ...aboutCrds(storing, context),
      severity: 'warning',
      reason: 'stored',
      summary: `the upgrade of ${title} that drops ${listOf(unique(storing.flatMap(oldStoredVersions)))} will fail on ${plural(storing.length, 'CRD')}`,
      help: 'Rewrite every object of these kinds, and only then remove the old version from status.storedVersions.',
      evidence: storing.map((crd) => field(crd, 'status.storedVersions')),
    },
    managers && {
      ...aboutCrds(managers.crds, context),
      severity: 'warning',
      reason: 'field-manager',
      summary: `after the upgrade of ${title} that drops ${managers.versions}, server-side apply will fail on ${managers.objects}`,
      help: 'Remove the entries of that version from metadata.managedFields first.',
      evidence: managers.evidence,
    },
  ]);
}

const check: PlatformCheck<Reason> = {
  requires: () => [KINDS.CustomResourceDefinition],
  run({ snapshot }, context) {
    const unread = (snapshot.contents.fieldManagers ?? []).filter(({ error }) => error).map(({ crd }) => crd);
    return present([
      describeFailingApplies(context),
      ...[...groupBy(providerCrds(snapshot), providerByLabel)].flatMap(([id, crds]) =>
        describeOldVersions(id ? PROVIDERS[id].title : 'a provider', crds, context),
      ),
      unread.length > 0 &&
        unverified('managedFields', `the field managers of ${listOf(unread)}, which could not be listed`),
    ]);
  },
};

export const crdStoredVersion = defineFinding({
  code: 'crd-stored-version',
  title: 'Objects are still tied to an old API version',
  cause:
    "The CRD's status.storedVersions lists a version other than its storage version. The provider upgrade that drops the old version fails halfway, because the API server refuses the new CRD. An entry of that version in an object's managedFields does not stop the upgrade, but fails every server-side apply to the object afterwards.",
  help: "Run `kubectl cso fix --only crd-stored-version`. It rewrites every object of the kind, so that it is stored in the storage version, and removes the field managers' entries of the old version. Only then does it remove the old version from status.storedVersions. In the other order, objects become unreadable.",
  reasons,
  explains: ['topology-failed', 'release-not-ready', 'machine-not-provisioned', 'upgrade-stalled'],
  checks: { platform: check, providers: versionsWillBeDropped },
  repair: 'migrate-stored-version',
});
