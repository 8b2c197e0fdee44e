import fs from 'node:fs/promises';
import path from 'node:path';
import { fileProblem } from '../../../../util/errors';
import { Unreadable } from '../../workload/unreadable';
import type { Asset, ReleaseSource } from './source';

const unreadable = (place: string) => (error: unknown) => {
  throw new Unreadable(`cannot read ${place}: ${fileProblem(error)}`);
};

async function entriesOf(folder: string) {
  const names = await fs.readdir(folder).catch(unreadable(folder));
  return Promise.all(
    names.sort().map(async (name) => {
      const file = path.join(folder, name);
      return { name, file, stats: await fs.stat(file).catch(unreadable(file)) };
    }),
  );
}

/** A folder with one folder for each release, as csctl writes them. */
export function folderSource(folder: string): ReleaseSource {
  const list = async () => (await entriesOf(folder)).filter(({ stats }) => stats.isDirectory()).map(({ name }) => name);
  return {
    name: folder,
    list,
    async assetsOf(release) {
      if (!(await list()).includes(release)) return undefined;
      const files = (await entriesOf(path.join(folder, release))).filter(({ stats }) => stats.isFile());
      return files.map(({ name, file, stats }): Asset => ({
        name,
        size: stats.size,
        download: () => fs.readFile(file).catch(unreadable(file)),
      }));
    },
  };
}
