// The client library's loader is not used: it throws on duplicate names and missing files, lets the last
// current-context win, and drops fields such as tokenFile. A plugin must reach the cluster that kubectl reaches.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { decode } from '../../collect/files/decode';
import { parseYaml } from '../../collect/files/parse';
import { isRecord, list, record, text, type Fields } from '../../inventory/fields';
import { present, unique } from '../../util/collections';
import { fileProblem, systemCode, usageError } from '../../util/errors';

export interface Kubeconfig {
  currentContext?: string;
  clusters: Map<string, Fields>;
  users: Map<string, Fields>;
  contexts: Map<string, Fields>;
}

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
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file);
  } catch (error) {
    if (!mustExist && systemCode(error) === 'ENOENT') return undefined;
    throw usageError(`cannot read kubeconfig ${file}: ${fileProblem(error)}`);
  }
  const [document] = parseYaml({ file: `kubeconfig ${file}`, line: 1, text: decode(bytes, file) });
  if (document != null && !isRecord(document)) throw usageError(`${file} is not a kubeconfig`);
  return document;
}

/** `--kubeconfig`, else the KUBECONFIG list, else the default file. The first file to define a name wins. */
export function loadKubeconfig(explicit: string | undefined): Kubeconfig {
  const listed = unique(present((process.env.KUBECONFIG ?? '').split(path.delimiter)));
  const files = explicit ? [explicit] : listed.length ? listed : [path.join(os.homedir(), '.kube', 'config')];
  const config: Kubeconfig = { clusters: new Map(), users: new Map(), contexts: new Map() };
  for (const file of files) {
    const document = readFile(file, Boolean(explicit));
    config.currentContext ??= text(document, 'current-context');
    for (const section of ['cluster', 'user', 'context'] as const) {
      const names = list(document, `${section}s`).map((entry) => text(entry, 'name') ?? '');
      const twice = names.find((name, index) => names.indexOf(name) !== index);
      if (twice !== undefined) throw usageError(`kubeconfig ${file} defines the ${section} "${twice}" twice`);
      for (const entry of list(document, `${section}s`)) {
        const name = text(entry, 'name') ?? '';
        if (!config[`${section}s`].has(name)) {
          config[`${section}s`].set(name, resolvePaths(record(entry, section), path.dirname(file)));
        }
      }
    }
  }
  return config;
}
