// Who applies a Cluster from Git, and how, as its managedFields show.
import { at, list, record, text, type Fields } from '../../inventory/fields';
import { compareText } from '../../util/collections';

export interface Applier {
  manager: string;
  /** The one in which it writes the Cluster, with the group. */
  apiVersion: string;
  /** By server-side apply. Otherwise it sends patches, which replace a list whole. */
  isServerSide: boolean;
  /** The part of `spec` that it owns, in the notation of managedFields. */
  owned: Fields;
}

/** Cluster API's controllers and this plugin write to the topology too, each in a version of its own choice. */
const NOT_GIT = /^(manager|capi-.*|clusterctl.*|kubectl-cso|before-first-apply)$/;
const BY_HAND = /^kubectl-(?!client-side-apply)/;

/** `cluster` is the object as the API server has it. */
export function applierOf(cluster: unknown): Applier | undefined {
  const managerOf = (entry: unknown) => text(entry, 'manager') ?? '';
  const isServerSide = (entry: unknown) => text(entry, 'operation') === 'Apply';
  const rank = (entry: unknown) => (BY_HAND.test(managerOf(entry)) ? 0 : isServerSide(entry) ? 2 : 1);
  const ownsVersion = (entry: unknown) => Number(at(entry, 'fieldsV1.f:spec.f:topology.f:version') !== undefined);
  const [entry] = list(cluster, 'metadata.managedFields')
    .filter((each) => at(each, 'fieldsV1.f:spec.f:topology') !== undefined && !NOT_GIT.test(managerOf(each)))
    .sort(
      (a, b) =>
        rank(b) - rank(a) ||
        ownsVersion(b) - ownsVersion(a) ||
        compareText(text(b, 'time') ?? '', text(a, 'time') ?? ''),
    );
  const apiVersion = text(entry, 'apiVersion');
  if (!apiVersion) return undefined;
  const owned = record(entry, 'fieldsV1.f:spec');
  return { manager: managerOf(entry), apiVersion, isServerSide: isServerSide(entry), owned };
}

/** Undefined where the list has one owner as a whole, so that it does not show which of the variables Git has set. */
export function ownsVariable({ owned }: Applier, name: string): boolean | undefined {
  const variables = at(owned, 'f:topology.f:variables');
  if (variables === undefined) return false;
  const keys = Object.keys(record(variables, '')).filter((key) => key.startsWith('k:'));
  return keys.length ? keys.some((key) => key.includes(`"name":${JSON.stringify(name)}`)) : undefined;
}

/**
 * Whether a manifest is all that Git has of the Cluster, and not a patch of it. To apply a patch would remove the
 * rest. Only the variables may go away whole.
 */
export function isWholeManifest(manifest: Fields, { owned }: Applier): boolean {
  const sections = (fields: Fields, path: string) =>
    Object.keys(fields).flatMap((key) => (key.startsWith('f:') ? [`${path}.${key.slice(2)}`] : []));
  return [...sections(owned, 'spec'), ...sections(record(owned, 'f:topology'), 'spec.topology')]
    .filter((path) => !/\.(variables|class|classRef)$/.test(path))
    .every((path) => at(manifest, path) !== undefined);
}
