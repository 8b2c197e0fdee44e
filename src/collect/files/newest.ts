import { isDeepStrictEqual } from 'node:util';
import { time } from '../../inventory/fields';
import { kindKey, KINDS } from '../../inventory/kinds';
import { createdAt, hasStatus, keyOf, kindOf, type KubeObject } from '../../inventory/object';
import { groupBy } from '../../util/collections';
import { usageError } from '../../util/errors';
import { latest } from '../../util/time';

/** The fields that record when something happened. Others, such as a certificate's expiry, are in the future. */
const PAST = new Set([
  'creationTimestamp',
  'deletionTimestamp',
  'lastTransitionTime',
  'lastUpdateTime',
  'lastUpdated',
  'startedAt',
  'finishedAt',
]);

function newestIn(value: unknown): number | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  return latest(Object.entries(value).map(([key, item]) => (PAST.has(key) ? time(item, '') : newestIn(item))));
}

export function newestTimestamp(object: KubeObject): number | undefined {
  return latest([newestIn(object.metadata), newestIn(object.status), time(object, 'lastTimestamp')]);
}

/** Ways to tell which of two copies is newer, the most reliable first. One that either copy lacks is skipped. */
const MEASURES: ((object: KubeObject) => number | undefined)[] = [
  (object) => Number(hasStatus(object)),
  createdAt,
  ({ metadata }) => (/^\d+$/.test(metadata.resourceVersion ?? '') ? Number(metadata.resourceVersion) : undefined),
  ({ metadata }) => metadata.generation,
  newestTimestamp,
];

/** Two management clusters can both have a `team-a/web`, and their objects would be mixed into one cluster. */
function requireSameCluster(a: KubeObject, b: KubeObject): void {
  const [first, second] = [a.metadata.uid, b.metadata.uid];
  if (a.kind !== KINDS.Cluster.kind || !first || !second || first === second) return;
  throw usageError(
    `the input holds two Clusters named ${keyOf(a)}, with different uids`,
    'If they come from different management clusters, diagnose each on its own. Otherwise remove the older files.',
  );
}

function newer(a: KubeObject, b: KubeObject): KubeObject {
  requireSameCluster(a, b);
  for (const measure of MEASURES) {
    const first = measure(a);
    const second = measure(b);
    if (first !== undefined && second !== undefined && first !== second) return first > second ? a : b;
  }
  // One object may have been saved in two API versions.
  if (a.apiVersion !== b.apiVersion) return a.apiVersion > b.apiVersion ? a : b;
  if (isDeepStrictEqual([a.spec, a.status], [b.spec, b.status])) return b;
  throw usageError(
    `the input holds two different copies of ${a.kind} ${keyOf(a)}, and nothing shows which is newer`,
    'Remove one of them.',
  );
}

export function withoutOlderCopies(objects: KubeObject[]): KubeObject[] {
  const copies = groupBy(objects, (object) => `${kindKey(kindOf(object))} ${keyOf(object)}`);
  return [...copies.values()].map((group) => group.reduce(newer));
}
