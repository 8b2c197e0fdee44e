// The providers' CRDs take megabytes, because the API cannot leave out their schemas.
import fs from 'node:fs';
import path from 'node:path';
import { list, text } from '../../inventory/fields';
import { toKubeObject, type KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import { writeAtomically } from '../../util/files';
import { VERSION } from '../../util/version';
import type { Listing, Query } from './api';

const versionsOf = (objects: KubeObject[]): string =>
  objects.map(({ metadata }) => `${metadata.uid ?? ''} ${metadata.resourceVersion ?? ''}`).join();

/** Lists that are kept on disk. One is used only after the server has shown that none of its objects has changed. */
export class ListCache {
  constructor(
    private readonly folder: string,
    private readonly server: URL,
  ) {}

  async list(query: Query, read: (query: Query) => Promise<Listing>): Promise<Listing> {
    const name = `${query.kind.resource}-${this.server.host}${this.server.pathname}`.replace(/[^\w.-]/g, '_');
    const file = path.join(this.folder, `${name}.json`);
    const objects = kept(file);
    if (objects) {
      const current = await read({ ...query, metadataOnly: true });
      if (versionsOf(current.objects) === versionsOf(objects)) return { ...current, objects };
    }
    const listing = await read(query);
    keep(file, listing.objects);
    return listing;
  }
}

function kept(file: string): KubeObject[] | undefined {
  try {
    const content: unknown = JSON.parse(fs.readFileSync(file, 'utf8'));
    // Another version of the plugin may have dropped other fields.
    if (text(content, 'version') !== VERSION) return undefined;
    return present(list(content, 'objects').map((object) => toKubeObject(object)));
  } catch {
    return undefined;
  }
}

function keep(file: string, objects: KubeObject[]): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    writeAtomically(file, JSON.stringify({ version: VERSION, objects }));
  } catch {
    // With a read-only home, each run reads the whole list.
  }
}
