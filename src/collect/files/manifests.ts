// Reads what --proposed names, by the rules of -f.
import type { Skipped } from '../../contract/common';
import { at, isRecord, record, text, type Fields } from '../../inventory/fields';
import { HOW_TO_SAVE } from '../../inventory/how-to-save';
import { nameOf, namespaceOf } from '../../inventory/object';
import { parseVersion } from '../../model/versions';
import { groupBy, unique } from '../../util/collections';
import { usageError, UserError } from '../../util/errors';
import { whyNotJson } from '../../util/json';
import { listOf } from '../../util/words';
import { mergeInputs, readInput, type Input } from './input';
import type { Manifest } from './objects';
import { withoutNamed } from './read';

export interface ManifestOptions {
  /** Only the Cluster of this name, or of this `namespace/name`. */
  name?: string;
  /** For a manifest without one, as for kubectl apply. */
  namespace?: string;
  recursive?: boolean;
}

export interface ManifestInput {
  /** By `namespace/name`. */
  manifests: Map<string, Fields>;
  skipped: Skipped[];
  notes: string[];
}

function withManifestHint(error: unknown): never {
  if (!(error instanceof UserError) || error.hint !== HOW_TO_SAVE) throw error;
  throw usageError(error.message, '--proposed takes Cluster manifests, such as the output of `kubectl kustomize`.');
}

function check({ document, place }: Manifest): void {
  const version = at(document, 'spec.topology.version');
  if (version !== undefined && !parseVersion(text(version, ''))) {
    throw usageError(`${place}: spec.topology.version is not a version such as v1.31.6`);
  }
  const fault = whyNotJson(document);
  if (fault) throw usageError(`${place}: this Cluster ${fault}`);
}

/** As Kustomize patches a custom resource: maps are merged, a list replaces the old one, and null removes a field. */
function patched(base: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const old = record(base, '');
  const merged = Object.entries(patch).map(([key, value]): [string, unknown] => [key, patched(old[key], value)]);
  return Object.fromEntries(Object.entries({ ...old, ...Object.fromEntries(merged) }).filter(([, v]) => v !== null));
}

const fullness = ({ document }: Manifest) =>
  Object.keys(record(document, 'spec')).length + Object.keys(record(document, 'spec.topology')).length;

export async function readManifests(paths: string[], options: ManifestOptions): Promise<ManifestInput> {
  const { name, namespace = 'default' } = options;
  const inputs: Input[] = [];
  for (const path of unique(paths)) inputs.push(await readInput(path, options).catch(withManifestHint));
  const input = mergeInputs(inputs);
  const skipped = withoutNamed(input.skipped, paths);
  const keyOf = ({ object }: Manifest) =>
    `${namespaceOf(object) === 'default' ? namespace : namespaceOf(object)}/${nameOf(object)}`;
  const wanted = input.manifests.filter((each) => [undefined, keyOf(each), nameOf(each.object)].includes(name));
  if (!wanted.length) {
    const reasons = skipped.map(({ place, why }) => `${place} (${why})`);
    throw usageError(
      `--proposed: there is no Cluster${name ? ` "${name}"` : ''} in ${listOf(paths)}`,
      reasons.length ? `Not read: ${listOf(reasons)}.` : undefined,
    );
  }
  wanted.forEach(check);
  const manifests = new Map<string, Fields>();
  const notes: string[] = [];
  for (const [key, alike] of groupBy(wanted, keyOf)) {
    // A folder for Kustomize holds the Cluster and its patches.
    const [base, ...patches] = alike.sort((a, b) => fullness(b) - fullness(a));
    const document = patches.map((each) => each.document).reduce(patched, base.document);
    manifests.set(key, { ...record(document, ''), apiVersion: base.object.apiVersion, kind: base.object.kind });
    const others = unique(patches.map(({ place }) => place)).filter((place) => place !== base.place);
    if (others.length) {
      notes.push(
        `${key} was read from ${base.place}, with ${listOf(others)} as a patch. To check exactly what is applied, pipe \`kubectl kustomize\` into --proposed -.`,
      );
    }
  }
  return { manifests, skipped, notes };
}
