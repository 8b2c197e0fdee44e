// The bundle file. Every format version ever released must keep opening here; docs/bundles.md describes it.
import { at, list, numberAt, text, texts, time } from '../../inventory/fields';
import { toKubeObject, type KubeObject } from '../../inventory/object';
import { GAP_REASONS, type Coverage, type Scope } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { usageError } from '../../util/errors';

export const BUNDLE_KIND = 'KubectlCsoBundle';
export const BUNDLE_VERSION = 1;

export interface Log {
  pod: string;
  lines: string[];
  error?: string;
}

export interface Bundle {
  kind: typeof BUNDLE_KIND;
  formatVersion: typeof BUNDLE_VERSION;
  capturedAt: string;
  source: 'cluster' | 'files';
  scope: Scope;
  versions: { plugin: string; kubernetes?: string; providers: Record<string, string | null> };
  apiGroups?: string[];
  coverage: Coverage[];
  objects: object[];
  logs?: Log[];
}

export interface OpenedBundle {
  capturedAt: number;
  fromCluster: boolean;
  namespace?: string;
  serverVersion?: string;
  groups?: string[];
  coverage: Coverage[];
  objects: KubeObject[];
}

export const isBundle = (value: unknown): boolean => text(value, 'kind') === BUNDLE_KIND;

function readCoverage(entry: unknown, home: string | undefined): Coverage[] {
  const kind = text(entry, 'kind') ?? '';
  const namespace = text(entry, 'namespace');
  const said = text(entry, 'outcome');
  const outcome = said === 'listed' ? said : (GAP_REASONS.find((reason) => reason === said) ?? 'failed');
  const coverage: Coverage = { kind, namespace, outcome, message: text(entry, 'message') };
  // The bundle's own namespace is all there is to it, also when it is read beside other files.
  return namespace && namespace === home ? [coverage, { ...coverage, namespace: undefined }] : [coverage];
}

export function openBundle(value: unknown, place: string): OpenedBundle {
  const version = numberAt(value, 'formatVersion');
  const capturedAt = time(value, 'capturedAt');
  if (version !== undefined && version > BUNDLE_VERSION) {
    throw usageError(
      `${place}: this bundle has format ${version}, and this plugin reads up to ${BUNDLE_VERSION}`,
      'Update the plugin.',
    );
  }
  if (version !== BUNDLE_VERSION || capturedAt === undefined || !Array.isArray(at(value, 'objects'))) {
    throw usageError(`${place}: this bundle is damaged: it lacks its formatVersion, capturedAt or objects`);
  }
  const namespace = text(value, 'scope.namespace');
  return {
    capturedAt,
    fromCluster: text(value, 'source') === 'cluster',
    namespace,
    serverVersion: text(value, 'versions.kubernetes'),
    groups: at(value, 'apiGroups') ? texts(value, 'apiGroups') : undefined,
    coverage: list(value, 'coverage').flatMap((entry) => readCoverage(entry, namespace)),
    objects: present(list(value, 'objects').map((object) => toKubeObject(object))),
  };
}
