// The client library's loader is not used: it throws on duplicate names and missing files, lets the last
// current-context win, and drops fields such as tokenFile. A plugin must reach the cluster that kubectl reaches.
import path from 'node:path';
import { legacyHookDecode as decodeByBom } from '@exodus/bytes/encoding-lite.js';
import { isRecord, list, record, text, type Fields } from '../../inventory/fields';
import { present, unique } from '../../util/collections';
import { fileProblem, systemCode, usageError } from '../../util/errors';
import { readAtMost } from '../../util/files';
import { inHome } from '../../util/home';
import { parseYaml } from '../yaml';

export interface Kubeconfig {
  currentContext?: string;
  clusters: Map<string, Fields>;
  users: Map<string, Fields>;
  contexts: Map<string, Fields>;
  /** The file that defines each user. */
  userFiles: Map<string, string>;
}

const MAX_MIB = 16;
const PATH_FIELDS = ['certificate-authority', 'client-certificate', 'client-key', 'tokenFile'];

function resolvePaths(entry: Fields, folder: string): Fields {
  const resolved = { ...entry };
  for (const field of PATH_FIELDS) {
    const file = text(entry, field);
    if (file) resolved[field] = path.resolve(folder, file);
  }
  // A bare command is looked up on PATH.
  const command = text(entry, 'exec.command');
  if (command?.includes('/') || command?.includes(path.sep)) {
    resolved.exec = { ...record(entry, 'exec'), command: path.resolve(folder, command) };
  }
  return resolved;
}

function readFile(file: string, mustExist: boolean): unknown {
  let bytes: Buffer | undefined;
  try {
    bytes = readAtMost(file, MAX_MIB * 2 ** 20);
  } catch (error) {
    if (!mustExist && systemCode(error) === 'ENOENT') return undefined;
    throw usageError(`cannot read kubeconfig ${file}: ${fileProblem(error)}`);
  }
  if (!bytes) throw usageError(`kubeconfig ${file} is larger than ${MAX_MIB} MiB`);
  const [document] = parseYaml({ file: `kubeconfig ${file}`, line: 1, text: decodeByBom(bytes) });
  if (document != null && !isRecord(document)) throw usageError(`${file} is not a kubeconfig`);
  return document;
}

function filesToLoad(explicit: string | undefined): string[] {
  if (explicit) return [explicit];
  const listed = unique(present((process.env.KUBECONFIG ?? '').split(path.delimiter)));
  return listed.length ? listed : present([inHome('.kube', 'config')]);
}

function entriesOf(document: unknown, section: 'cluster' | 'user' | 'context', file: string): Map<string, Fields> {
  const entries = new Map<string, Fields>();
  for (const entry of list(document, `${section}s`)) {
    const name = text(entry, 'name') ?? '';
    if (entries.has(name)) throw usageError(`kubeconfig ${file} defines the ${section} "${name}" twice`);
    entries.set(name, resolvePaths(record(entry, section), path.dirname(file)));
  }
  return entries;
}

/** `--kubeconfig`, else the KUBECONFIG list, else the default file. The first file to define a name wins. */
export function loadKubeconfig(explicit: string | undefined): Kubeconfig {
  const config: Kubeconfig = { clusters: new Map(), users: new Map(), contexts: new Map(), userFiles: new Map() };
  for (const file of filesToLoad(explicit)) {
    const document = readFile(file, Boolean(explicit));
    config.currentContext ??= text(document, 'current-context');
    for (const section of ['cluster', 'user', 'context'] as const) {
      const merged = config[`${section}s`];
      for (const [name, entry] of entriesOf(document, section, file)) {
        if (merged.has(name)) continue;
        merged.set(name, entry);
        if (section === 'user') config.userFiles.set(name, file);
      }
    }
  }
  return config;
}
