// The bundle file. Every format version ever released must keep opening here; docs/bundles.md describes it.
import { at, flag, list, numberAt, stringMap, text, texts, time } from '../../inventory/fields';
import type { LogTail } from '../../inventory/logs';
import { toKubeObject, type KubeObject } from '../../inventory/object';
import { GAP_REASONS, type Coverage, type Scope, type Skipped } from '../../inventory/snapshot';
import type { WorkloadContents } from '../../inventory/workload';
import { present } from '../../util/collections';
import { usageError } from '../../util/errors';
import { fromFormat1 } from './migrate';

export const BUNDLE_KIND = 'KubectlCsoBundle';
export const BUNDLE_VERSION = 2;

/** `newest-timestamp` if it was made from files that did not say when they were saved. */
type Clock = 'bundle' | 'newest-timestamp';

export type BundledWorkload = Omit<WorkloadContents, 'objects'> & { objects: object[] };

export interface Bundle {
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
  workloads?: BundledWorkload[];
  logs?: LogTail[];
}

export interface OpenedBundle {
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
  workloads?: WorkloadContents[];
  logs?: LogTail[];
}

export const isBundle = (value: unknown): boolean => text(value, 'kind') === BUNDLE_KIND;

const objectsIn = (holder: unknown) => present(list(holder, 'objects').map((object) => toKubeObject(object)));

function readCoverage(entry: unknown): Coverage {
  const said = text(entry, 'outcome');
  return {
    kind: text(entry, 'kind') ?? 'unknown',
    namespace: text(entry, 'namespace'),
    selector: text(entry, 'selector'),
    cluster: text(entry, 'cluster'),
    outcome: said === 'listed' ? said : (GAP_REASONS.find((reason) => reason === said) ?? 'failed'),
    message: text(entry, 'message'),
  };
}

function readDeprecatedApis(raw: unknown): WorkloadContents['deprecatedApis'] {
  if (!raw) return undefined;
  const said = text(raw, 'outcome');
  const empty = { group: '', version: '', resource: '', subresource: '', removedIn: '' };
  return {
    outcome: said === 'listed' || said === 'forbidden' ? said : 'failed',
    message: text(raw, 'message'),
    used: list(raw, 'used').map((api) => ({ ...empty, ...stringMap(api, '') })),
  };
}

function readWorkload(raw: unknown): WorkloadContents | undefined {
  const cluster = text(raw, 'cluster');
  if (!cluster) return undefined;
  const problem: WorkloadContents['problem'] = {
    reason: text(raw, 'problem.reason') === 'forbidden' ? 'forbidden' : 'failed',
    message: text(raw, 'problem.message') ?? 'the bundle gives no reason',
    permission: text(raw, 'problem.permission'),
  };
  return {
    cluster,
    problem: at(raw, 'problem') ? problem : undefined,
    objects: objectsIn(raw),
    coverage: list(raw, 'coverage').map(readCoverage),
    deprecatedApis: readDeprecatedApis(at(raw, 'deprecatedApis')),
  };
}

function readLog(raw: unknown): LogTail | undefined {
  const pod = text(raw, 'pod');
  if (!pod) return undefined;
  return {
    provider: text(raw, 'provider') ?? 'unknown',
    pod,
    previous: flag(raw, 'previous') || undefined,
    lines: texts(raw, 'lines'),
    error: text(raw, 'error'),
  };
}

function readSkipped(raw: unknown): Skipped {
  return { place: text(raw, 'place') ?? 'a file', why: text(raw, 'why') ?? 'the bundle gives no reason' };
}

export function openBundle(stored: unknown, place: string): OpenedBundle {
  const bundle = numberAt(stored, 'formatVersion') === 1 ? fromFormat1(stored) : stored;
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
    workloads: at(bundle, 'workloads') ? present(list(bundle, 'workloads').map(readWorkload)) : undefined,
    logs: at(bundle, 'logs') ? present(list(bundle, 'logs').map(readLog)) : undefined,
  };
}
