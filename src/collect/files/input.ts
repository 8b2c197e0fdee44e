// Reads what one -f names: a file, a folder or stdin.
import fs from 'node:fs';
import type { Readable } from 'node:stream';
import { legacyHookDecode as decodeByBom } from '@exodus/bytes/encoding-lite.js';
import { HOW_TO_SAVE } from '../../inventory/how-to-save';
import { fileProblem, systemCode, usageError, UserError } from '../../util/errors';
import { listOf } from '../../util/words';
import { isBundle, openBundle, type OpenedBundle } from '../bundle/format';
import { readDocuments } from './documents';
import { listFolder } from './folders';
import { MAX_BYTES, tooLarge } from './limits';
import { findObjects, mergeFound, type Found } from './objects';
import { placeOf } from './parse';

export interface Input extends Found {
  bundles: OpenedBundle[];
}

export interface InputOptions {
  /** `-R`: also read the folders in a folder. */
  recursive?: boolean;
  /** Called before a file that takes a while to parse. */
  onLarge?: (file: string) => void;
}

/** About a second of parsing YAML. */
const LARGE = 10_000_000;

export const mergeInputs = (inputs: Partial<Input>[]): Required<Input> => ({
  ...mergeFound(inputs),
  bundles: inputs.flatMap(({ bundles = [] }) => bundles),
});

async function drain(stream: Readable, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readBytes(file: string): Promise<Buffer> {
  const stats = fs.statSync(file);
  if (stats.size > MAX_BYTES) throw tooLarge(file);
  return stats.isFile() ? fs.readFileSync(file) : drain(fs.createReadStream(file), file);
}

function toText(name: string, bytes: Buffer, { onLarge }: InputOptions): string {
  const text = decodeByBom(bytes);
  if (text.includes('\0')) {
    throw usageError(
      `${name} is not UTF-8 text, or UTF-16 text with a byte order mark`,
      'If it is compressed, unpack it first.',
    );
  }
  if (bytes.length > LARGE) onLarge?.(name);
  return text;
}

function parseText(name: string, text: string): Input {
  const { documents, skipped } = readDocuments(name, text);
  const contents = documents.map(({ segment, value }) =>
    isBundle(value) ? { bundles: [openBundle(value, placeOf(segment))] } : findObjects(value, placeOf(segment)),
  );
  return mergeInputs([...contents, { skipped }]);
}

/** A folder may hold other YAML too, such as a chart's. Only a damaged Kubernetes object is an error there. */
function parseFolderFile(file: string, text: string): Partial<Input> {
  try {
    return parseText(file, text);
  } catch (error) {
    const holdsObject = /\bkind"?:/.test(text) && /\b(apiVersion|formatVersion)"?:/.test(text);
    if (holdsObject || !(error instanceof UserError)) throw error;
    return /\S/.test(text) ? { skipped: [{ place: file, why: 'it holds no Kubernetes object' }] } : {};
  }
}

async function readFolder(folder: string, options: InputOptions): Promise<Input> {
  const { files, skipped } = listFolder(folder, options.recursive ?? false);
  const inputs: Partial<Input>[] = [];
  for (const file of files) inputs.push(parseFolderFile(file, toText(file, await readBytes(file), options)));
  const input = mergeInputs([...inputs, { skipped }]);
  if (inputs.some(({ objects }) => objects)) return input;
  const reasons = input.skipped.map(({ place, why }) => `${place} (${why})`);
  throw usageError(
    `${folder} has no .yaml, .yml or .json file with a Kubernetes object`,
    reasons.length ? `Not read: ${listOf(reasons)}.` : HOW_TO_SAVE,
  );
}

export async function readInput(given: string, options: InputOptions): Promise<Input> {
  try {
    if (given === '-') return parseText('stdin', toText('stdin', await drain(process.stdin, 'stdin'), options));
    if (fs.statSync(given).isDirectory()) return await readFolder(given, options);
    return parseText(given, toText(given, await readBytes(given), options));
  } catch (error) {
    if (!systemCode(error)) throw error;
    throw usageError(`cannot read ${(error as NodeJS.ErrnoException).path ?? given}: ${fileProblem(error)}`);
  }
}
