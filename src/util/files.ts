import fs from 'node:fs';
import path from 'node:path';

/** The content of a file or pipe; undefined if it is longer than `limit` bytes. */
export function readAtMost(file: string, limit: number): Buffer | undefined {
  const descriptor = fs.openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(limit + 1);
    let size = 0;
    while (size <= limit) {
      const read = fs.readSync(descriptor, buffer, size, buffer.length - size, null);
      if (!read) return buffer.subarray(0, size);
      size += read;
    }
    return undefined;
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * After a crash the file is whole or as it was, never half written. Only its owner can read it, unless `like` gives
 * the mode, and perhaps the owner.
 */
export function writeAtomically(
  file: string,
  content: string | Buffer,
  like?: { mode: number; uid?: number; gid?: number },
): void {
  const folder = path.dirname(file);
  const temporary = path.join(folder, `.${path.basename(file)}.${process.pid}.tmp`);
  try {
    const descriptor = fs.openSync(temporary, 'w', 0o600);
    try {
      if (like) {
        fs.fchownSync(descriptor, like.uid ?? -1, like.gid ?? -1);
        fs.fchmodSync(descriptor, like.mode);
      }
      fs.writeFileSync(descriptor, content);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, file);
  } catch (error) {
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
    throw error;
  }
  if (process.platform === 'win32') return;
  // The new name is durable only once its directory is.
  const directory = fs.openSync(folder, 'r');
  try {
    fs.fsyncSync(directory);
  } finally {
    fs.closeSync(directory);
  }
}
