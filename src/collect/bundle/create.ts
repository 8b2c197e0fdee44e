import { isClusterApiGroup, kindKey, KINDS } from '../../inventory/kinds';
import type { Coverage } from '../../inventory/snapshot';
import type { Model } from '../../model/model';
import { PROVIDERS } from '../../model/platform/providers';
import { mapStrings } from '../../util/collections';
import { redactMessage } from '../../util/redact';
import { VERSION } from '../../util/version';
import { kindsRead } from '../management/queries';
import { SOURCES } from '../sources';
import type { BundleContext } from '../sources/source';
import { addressMasker } from './addresses';
import { BUNDLE_KIND, BUNDLE_VERSION, type Bundle } from './format';
import { membersOf } from './members';
import { labelFilter } from './metadata';
import { reduceObjects } from './reduce';

/** Templates are left out, so a preflight must not take the bundle to have them. */
function withoutTemplates(coverage: Coverage[]): Coverage[] {
  const templates = new Set(kindsRead('template').map(kindKey));
  return coverage.filter(({ kind }) => !templates.has(kind));
}

/** `findings` are those of the model. The log lines that they quote are kept, even if these name no object. */
export function createBundle(model: Model, findings: BundleContext['findings'] = []): Bundle {
  const { snapshot, scope, providers, clusters, now } = model;
  const { coverage, groups, source, clock, serverVersion, skipped = [], notes = [] } = snapshot.contents;
  const members = membersOf(model);
  const inScope = new Set(clusters.map(({ key }) => key));
  const keptLabels = labelFilter(snapshot);
  const readings = SOURCES.flatMap((source) => {
    const own = snapshot.contents[source.id]?.filter(
      (reading) => !('cluster' in reading) || inScope.has(reading.cluster),
    );
    return own ? [[source.id, source.toBundle(own, { model, members, findings })] as const] : [];
  });
  const bundle: Bundle = {
    kind: BUNDLE_KIND,
    formatVersion: BUNDLE_VERSION,
    capturedAt: new Date(now).toISOString(),
    clock: clock === 'newest-timestamp' ? clock : 'bundle',
    source: source === 'files' ? 'files' : 'cluster',
    scope: { namespace: scope.namespace, name: scope.name },
    versions: {
      plugin: VERSION,
      kubernetes: serverVersion,
      providers: Object.fromEntries(providers.map(({ id, version }) => [PROVIDERS[id].label, version ?? null])),
    },
    apiGroups: groups?.filter((group) => isClusterApiGroup(group) || group === KINDS.Image.group),
    ...mapStrings({ coverage: withoutTemplates(coverage), skipped, notes }, redactMessage),
    objects: reduceObjects(members, { site: 'management', keptLabels, now }),
    ...Object.fromEntries(readings),
  };
  return mapStrings(bundle, addressMasker());
}
