// The bundle file. Every format version ever released must keep opening here; docs/bundles.md describes it.
import type { Skipped } from '../../contract/common';
import { at, list, numberAt, text, texts, time } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import type { Readings, SourceId } from '../../inventory/readings';
import type { Coverage, Scope } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { usageError } from '../../util/errors';
import { bySource } from '../sources';
import { migrate } from './migrate';
import { objectsIn, readCoverage } from './stored';

export const BUNDLE_KIND = 'KubectlCsoBundle';
export const BUNDLE_VERSION = 3;

/** `newest-timestamp` if it was made from files that did not say when they were saved. */
type Clock = 'bundle' | 'newest-timestamp';

export interface Bundle extends Partial<Record<SourceId, object[]>> {
  kind: typeof BUNDLE_KIND;
  formatVersion: typeof BUNDLE_VERSION;
  capturedAt: string;
  clock: Clock;
  source: 'cluster' | 'files';
  scope: Scope;
  versions: { plugin: string; kubernetes?: string; providers: Record<string, string | null> };
  apiGroups?: string[];
  coverage: Coverage[];
  skipped: Skipped[];
  notes: string[];
  objects: object[];
}

export interface OpenedBundle extends Readings {
  capturedAt: number;
  clock: Clock;
  fromCluster: boolean;
  namespace?: string;
  name?: string;
  serverVersion?: string;
  groups?: string[];
  coverage: Coverage[];
  skipped: Skipped[];
  notes: string[];
  objects: KubeObject[];
}

export const isBundle = (value: unknown): boolean => text(value, 'kind') === BUNDLE_KIND;

function readSkipped(raw: unknown): Skipped {
  return { place: text(raw, 'place') ?? 'a file', why: text(raw, 'why') ?? 'the bundle gives no reason' };
}

export function openBundle(stored: unknown, place: string): OpenedBundle {
  const bundle = migrate(stored);
  const version = numberAt(bundle, 'formatVersion');
  const capturedAt = time(bundle, 'capturedAt');
  if (version !== undefined && version > BUNDLE_VERSION) {
    throw usageError(
      `${place}: this bundle has format ${version}, and this plugin reads up to ${BUNDLE_VERSION}`,
      'Update the plugin.',
    );
  }
  if (version !== BUNDLE_VERSION || capturedAt === undefined || !Array.isArray(at(bundle, 'objects'))) {
    throw usageError(`${place}: this bundle is damaged: it lacks its formatVersion, capturedAt or objects`);
  }
  return {
    capturedAt,
    clock: text(bundle, 'clock') === 'newest-timestamp' ? 'newest-timestamp' : 'bundle',
    fromCluster: text(bundle, 'source') === 'cluster',
    namespace: text(bundle, 'scope.namespace'),
    name: text(bundle, 'scope.name'),
    serverVersion: text(bundle, 'versions.kubernetes'),
    groups: at(bundle, 'apiGroups') ? texts(bundle, 'apiGroups') : undefined,
    coverage: list(bundle, 'coverage').map(readCoverage),
    skipped: list(bundle, 'skipped').map(readSkipped),
    notes: texts(bundle, 'notes'),
    objects: objectsIn(bundle),
    ...bySource((source) =>
      at(bundle, source.id) ? present(list(bundle, source.id).map((raw) => source.fromBundle(raw))) : undefined,
    ),
  };
}
