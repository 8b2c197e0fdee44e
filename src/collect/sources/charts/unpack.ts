import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Parser, UnpackSync, type ReadEntry } from 'tar';
import { messageOf, systemCode } from '../../../util/errors';
import { Unreadable } from '../workload/unreadable';
import { cachedFolder } from './cache';
import { helm, RenderFailure } from './helm';
import { inMiB, LARGEST, OTHER_SOURCE } from './releases/source';

const MOST_FILES = 20_000;

const cannotUnpack = (name: string, why: string) => new Unreadable(`cannot unpack ${name}: ${why}. ${OTHER_SOURCE}`);

function tarOf(archive: Buffer, name: string): Buffer {
  try {
    return gunzipSync(archive, { maxOutputLength: LARGEST.unpacked });
  } catch (error) {
    const isTooLarge = systemCode(error) === 'ERR_BUFFER_TOO_LARGE';
    const why = isTooLarge
      ? `it unpacks to more than ${inMiB(LARGEST.unpacked)}`
      : 'it is not a gzip archive, or is cut off';
    throw cannotUnpack(name, why);
  }
}

function entriesOf(tar: Buffer, name: string): ReadEntry[] {
  const entries: ReadEntry[] = [];
  const faults: unknown[] = [];
  const onReadEntry = (entry: ReadEntry) => {
    entries.push(entry);
    entry.resume();
  };
  // The library would unpack a second layer of compression, past the limit.
  if (tar.subarray(257, 262).toString() !== 'ustar') throw cannotUnpack(name, 'it is not a tar archive');
  new Parser({ strict: true, onReadEntry }).on('error', (error) => faults.push(error)).end(tar);
  if (faults.length) throw cannotUnpack(name, messageOf(faults[0]));
  if (entries.length > MOST_FILES) throw cannotUnpack(name, `it holds more than ${MOST_FILES} files`);
  return entries;
}

/** Like the operator, this takes only files and folders. */
function requirePlainFiles(tar: Buffer, name: string): void {
  const odd = entriesOf(tar, name).find(
    (entry) => !['File', 'OldFile', 'Directory'].includes(entry.type) || entry.path.split(/[/\\]/).includes('..'),
  );
  if (odd) throw new RenderFailure(`${name} holds ${odd.path}, which is not a plain file inside the archive`);
}

/** The operator has helm download the subcharts that a release does not contain. */
async function fetchSubcharts(folder: string, stage: string): Promise<void> {
  const run = (verb: string) => helm(['dependency', verb, `./${stage}`], { cwd: folder });
  // A chart that cannot be loaded fails again when it is rendered, with its stage's name.
  const status = await run('list').catch((error: unknown) => {
    if (error instanceof RenderFailure) return '';
    throw error;
  });
  if (!/\smissing\s*$/m.test(status)) return;
  await run('update').catch((error: unknown) => {
    if (!(error instanceof RenderFailure)) throw error;
    const advice = 'Give helm access to their repository, or name a release that contains them with --releases';
    throw new Unreadable(`helm cannot download the subcharts of stage ${stage}: ${error.message}. ${advice}`);
  });
}

export const chartsIn = (folder: string): string[] =>
  fs.readdirSync(folder).filter((entry) => fs.existsSync(path.join(folder, entry, 'Chart.yaml')));

/** The folder with a multi-stage addon's charts, each complete. */
export function unpackStages(archive: Buffer, name: string): Promise<string> {
  return cachedFolder('stages', archive, async (folder) => {
    const tar = tarOf(archive, name);
    requirePlainFiles(tar, name);
    const faults: unknown[] = [];
    const options = { cwd: folder, preserveOwner: false, noMtime: true, fmode: 0o600, dmode: 0o700 };
    new UnpackSync({ ...options, onwarn: (code, message) => code === 'TAR_ENTRY_ERROR' && faults.push(message) }).end(
      tar,
    );
    if (faults.length) throw cannotUnpack(name, messageOf(faults[0]));
    await Promise.all(chartsIn(folder).map((stage) => fetchSubcharts(folder, stage)));
  });
}

/** The folder with a single-stage addon's archive, which helm reads as it is. */
export const placeChart = (archive: Buffer, name: string, file: string): Promise<string> =>
  cachedFolder('charts', archive, (folder) => {
    // Helm's error for a damaged copy would look like a fault of the chart.
    entriesOf(tarOf(archive, name), name);
    fs.writeFileSync(path.join(folder, file), archive);
  });
