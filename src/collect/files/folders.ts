import fs from 'node:fs';
import path from 'node:path';
import type { Skipped } from '../../contract/common';

export interface FolderListing {
  files: string[];
  skipped: Skipped[];
}

const DATA_FILE = /\.(ya?ml|json)$/i;
/** What Git, macOS and the kubelet (in a mounted ConfigMap) keep beside the user's files. */
const BOOKKEEPING = /^(\.git|\.DS_Store|\._.*|\.\..*)$/;

/** The files to read in a folder, and everything else in it that may hold an object. */
export function listFolder(folder: string, recursive: boolean): FolderListing {
  const listing: FolderListing = { files: [], skipped: [] };
  const skip = (place: string, why: string) => listing.skipped.push({ place, why });
  // Symbolic links can lead to one folder twice, or form a loop.
  const visited = new Set<string>();

  function visit(current: string): void {
    const realPath = fs.realpathSync(current);
    if (visited.has(realPath)) return;
    visited.add(realPath);
    const names = fs.readdirSync(current).filter((name) => !BOOKKEEPING.test(name));
    for (const name of names.sort()) visitEntry(path.join(current, name));
  }

  function visitEntry(entry: string): void {
    const stats = fs.statSync(entry, { throwIfNoEntry: false });
    if (!stats) skip(entry, 'it is a broken link');
    else if (stats.isDirectory() && recursive) visit(entry);
    else if (stats.isDirectory()) skip(entry + path.sep, 'it is a folder; add -R to read it');
    else if (!stats.isFile()) skip(entry, 'it is not a regular file');
    else if (DATA_FILE.test(entry)) listing.files.push(entry);
    else if (entry.endsWith('.gz')) skip(entry, 'it is compressed; unpack it first');
    else if (stats.size > 0) skip(entry, 'its name does not end in .yaml, .yml or .json; pass it with -f to read it');
  }

  visit(folder);
  return listing;
}
