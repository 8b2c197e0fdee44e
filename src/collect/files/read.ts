import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { text } from '../../inventory/fields';
import { kindKey, KINDS } from '../../inventory/kinds';
import { kindOf, type KubeObject } from '../../inventory/object';
import { Snapshot, type Coverage } from '../../inventory/snapshot';
import { present, unique } from '../../util/collections';
import { fileProblem, usageError, UserError } from '../../util/errors';
import { latest } from '../../util/time';
import { isBundle, openBundle, type OpenedBundle } from '../bundle/format';
import { decode } from './decode';
import { HOW_TO_SAVE, isKubernetes, objectsIn, readDocuments } from './documents';
import { MAX_BYTES, tooLarge } from './limits';
import { newestTimestamp, withoutOlderCopies } from './newest';

/** About a second of parsing YAML. */
const TAKES_A_WHILE = 10_000_000;

interface Input {
  file: string;
  /** A folder may hold other YAML too. */
  inFolder: boolean;
}

function expand(given: string): Input[] {
  if (given === '-' || !fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    return [{ file: given, inFolder: false }];
  }
  const names = fs.readdirSync(given).filter((name) => /^[^.].*\.(ya?ml|json)$/i.test(name));
  if (!names.length) throw usageError(`${given} holds no .yaml, .yml or .json file`);
  return names.sort().map((name) => ({ file: path.join(given, name), inFolder: true }));
}

async function drain(stream: Readable, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_BYTES) throw tooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readBytes(file: string): Promise<Buffer> {
  if (file === '-') return drain(process.stdin, 'stdin');
  const stats = fs.statSync(file);
  if (stats.size > MAX_BYTES) throw tooLarge(file);
  return stats.isFile() ? fs.readFileSync(file) : drain(fs.createReadStream(file), file);
}

async function readInput(
  { file, inFolder }: Input,
  onLarge?: (file: string) => void,
): Promise<{ objects: KubeObject[]; bundles: OpenedBundle[] }> {
  const name = file === '-' ? 'stdin' : file;
  const bytes = await readBytes(file);
  if (bytes.length > TAKES_A_WHILE) onLarge?.(name);
  const documents = readDocuments(name, decode(bytes, name));
  if (!inFolder && !documents.some(({ value }) => isKubernetes(value))) {
    throw usageError(
      documents.length
        ? `${documents[0]?.place ?? name}: this is not a Kubernetes object in YAML or JSON`
        : `${name} is empty`,
      HOW_TO_SAVE,
    );
  }
  return {
    objects: documents.flatMap(({ value, place }) => (isBundle(value) ? [] : objectsIn(value, place))),
    bundles: documents.flatMap(({ value, place }) => (isBundle(value) ? [openBundle(value, place)] : [])),
  };
}

async function naming<T>(file: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UserError || !(error instanceof Error && 'code' in error)) throw error;
    throw usageError(`cannot read ${file}: ${fileProblem(error)}`);
  }
}

/** A snapshot from files, folders, stdin and bundles. A lone bundle also gives the namespace that it was taken of. */
export async function readFiles(
  paths: string[],
  at: number | undefined,
  onLarge?: (file: string) => void,
): Promise<{ snapshot: Snapshot; namespace?: string }> {
  const results = [];
  for (const given of unique(paths)) {
    for (const input of await naming(given, () => expand(given))) {
      results.push(await naming(input.file, () => readInput(input, onLarge)));
    }
  }
  const plain = results.flatMap(({ objects }) => objects);
  const bundles = results.flatMap((result) => result.bundles);
  const objects = withoutOlderCopies([...bundles.flatMap((bundle) => bundle.objects), ...plain]);
  const held = unique(plain.map((object) => kindKey(kindOf(object))));
  const coverage: Coverage[] = [
    ...bundles.flatMap((bundle) => bundle.coverage).filter(({ kind }) => !held.includes(kind)),
    ...held.map((kind) => ({ kind, outcome: 'listed' as const })),
  ];
  const crdGroups = present(
    plain.map((object) => object.kind === KINDS.CustomResourceDefinition.kind && text(object, 'spec.group')),
  );
  const captured = latest(bundles.map(({ capturedAt }) => capturedAt));
  const [lone] = bundles.length === 1 && !plain.length ? bundles : [];
  const snapshot = new Snapshot({
    objects,
    coverage,
    source: lone?.fromCluster ? 'bundle' : 'files',
    now: at ?? captured ?? latest(objects.map(newestTimestamp)) ?? Date.now(),
    clock: at !== undefined ? 'flag' : captured !== undefined ? 'bundle' : 'newest-timestamp',
    serverVersion: bundles[0]?.serverVersion,
    groups: bundles[0]?.groups ?? (crdGroups.length ? unique(crdGroups) : undefined),
  });
  return { snapshot, namespace: lone?.namespace };
}
