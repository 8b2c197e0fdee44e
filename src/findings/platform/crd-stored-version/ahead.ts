import { text, texts } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import { nameOf, type KubeObject } from '../../../inventory/object';
import type { Snapshot } from '../../../inventory/snapshot';
import { field } from '../../../model/evidence';
import { apiVersionsLost, targetTitle, type ProviderChange } from '../../../model/platform/provider-upgrade';
import { providerByLabel } from '../../../model/platform/providers';
import { listedVersions, providerCrds, storageVersion } from '../../../model/platform/stored-versions';
import { present, unique } from '../../../util/collections';
import { listOf, plural } from '../../../util/words';
import { unverified, type CannotTell, type Context, type ProviderUpgradeCheck } from '../../check';
import type { FindingDraft } from '../../finding';
import { aboutCrds, oldManagers, type Reason } from './describe';

function storedAhead(change: ProviderChange, crds: KubeObject[], context: Context): FindingDraft<Reason> | undefined {
  const removed = apiVersionsLost(change, 'removes');
  const storedOf = (crd: KubeObject) => texts(crd, 'status.storedVersions').filter((each) => removed.includes(each));
  const [first, ...others] = crds.filter((crd) => storedOf(crd).length);
  if (!first) return undefined;
  const affected: [KubeObject, ...KubeObject[]] = [first, ...others];
  const isStillStorage = affected.some((crd) => removed.includes(storageVersion(crd) ?? ''));
  return {
    ...aboutCrds(affected, context),
    ...(isStillStorage && { repair: undefined }),
    severity: 'error',
    reason: 'stored',
    isRefusal: true,
    summary: `${targetTitle(change)} drops ${listOf(unique(affected.flatMap(storedOf)))}, which is a stored version of ${plural(affected.length, 'CRD')}`,
    help: `The API server refuses the new CRDs, and clusterctl has deleted the provider by then, so neither --accept nor --ignore applies. ${isStillStorage ? 'It is still the storage version: go to an earlier minor first, and migrate the objects there.' : 'Migrate the objects first.'}`,
    evidence: affected.map((crd) => field(crd, 'status.storedVersions')),
  };
}

function managersAhead(change: ProviderChange, crds: KubeObject[], context: Context): FindingDraft<Reason> | undefined {
  const removed = apiVersionsLost(change, 'removes');
  const found = oldManagers(
    crds,
    context.model.snapshot,
    (version, crd) => removed.includes(version) && version !== storageVersion(crd),
  );
  return (
    found && {
      ...aboutCrds(found.crds, context),
      severity: 'error',
      reason: 'field-manager',
      summary: `${targetTitle(change)} drops ${found.versions}, which field managers name on ${found.objects}`,
      help: 'Every server-side apply to them would fail. Remove those entries first.',
      evidence: found.evidence,
    }
  );
}

function unreadManagers(crds: KubeObject[], { contents }: Snapshot): CannotTell[] {
  const { fieldManagers } = contents;
  if (!fieldManagers) {
    return crds.length
      ? [
          unverified(
            'managedFields',
            'field managers, unless the input has every object of the provider with its managedFields',
          ),
        ]
      : [];
  }
  return crds.flatMap((crd): CannotTell[] => {
    const error = fieldManagers.find((reading) => reading.crd === nameOf(crd))?.error;
    const resource = text(crd, 'spec.names.plural') ?? nameOf(crd);
    if (error === 'forbidden') return [{ cannotTell: { resource, reason: error, permission: `list ${nameOf(crd)}` } }];
    return error ? [{ cannotTell: { resource, reason: 'failed', message: error } }] : [];
  });
}

export const versionsWillBeDropped: ProviderUpgradeCheck<Reason> = {
  applies: ({ changes }) => changes.some((change) => apiVersionsLost(change, 'removes').length > 0),
  requires: () => [KINDS.CustomResourceDefinition],
  run: ({ changes }, context) =>
    changes.flatMap((change) => {
      const { snapshot } = context.model;
      const removed = apiVersionsLost(change, 'removes');
      const crds = providerCrds(snapshot).filter((crd) => providerByLabel(crd) === change.id);
      const losing = crds.filter((crd) => listedVersions(crd).some((version) => removed.includes(version)));
      return present([
        storedAhead(change, crds, context),
        managersAhead(change, crds, context),
        ...unreadManagers(losing, snapshot),
      ]);
    }),
};
