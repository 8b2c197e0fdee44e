import { at, list, text } from '../../inventory/fields';
import { specOf, type Kind } from '../../inventory/kinds';
import { toKubeObject, type KubeObject } from '../../inventory/object';
import type { Coverage } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { cannotTell, UserError } from '../../util/errors';
import type { Client } from './client';
import { discover, type Discovery, type Endpoint } from './discovery';
import { ApiError, hasStatusCode, isOutage } from './errors';
import type { ListCache } from './list-cache';

export interface Query {
  kind: Kind;
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
  /** Names and labels are enough. */
  metadataOnly?: boolean;
  /** The server may answer from its watch cache, which is several times cheaper and can lag by a moment. */
  mayLag?: boolean;
  /** The objects are large and rarely change, so they are kept on disk, and only their metadata is listed again. */
  isCached?: boolean;
  /** Filters the objects as each page arrives. */
  keep?: (object: KubeObject) => boolean;
  /** Reduces each object that is kept as its page arrives, so that a large list is never in memory whole. */
  trim?: (object: KubeObject) => KubeObject;
}

export interface Listing extends Pick<Coverage, 'outcome' | 'message'> {
  objects: KubeObject[];
  resourceVersion?: string;
}

/** Where a snapshot's objects come from: the server at this moment, or the watches that follow it. */
export interface Reader {
  discovery(): Promise<Discovery>;
  serverVersion(): Promise<string | undefined>;
  list(query: Query): Promise<Listing>;
  /** The API server's time. */
  now(): number;
  /** A sentence for the report, if this computer's clock differs from it. */
  clockNote(): string | undefined;
}

const PAGE_SIZE = 500;
const METADATA_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json';

/** One way to read a list. */
interface Strategy {
  limit?: number;
  firstPage?: Record<string, string>;
  /** The HTTP statuses on which the next strategy is tried. */
  givesWayOn: number[];
}

/** Unlike resourceVersion=0, this keeps the pages. It fails if the watch cache is not ready, or has dropped them. */
const FROM_CACHE: Strategy = {
  // Larger pages cost the API server less CPU.
  limit: 4 * PAGE_SIZE,
  firstPage: { resourceVersion: '1', resourceVersionMatch: 'NotOlderThan' },
  givesWayOn: [410, 429, 500, 504],
};
/** 410 means that the continue token has expired. Like client-go, the plugin then asks for the whole list at once. */
const PAGED: Strategy = { limit: PAGE_SIZE, givesWayOn: [410] };
const UNPAGED: Strategy = { givesWayOn: [] };

export function pathOf({ apiVersion, resource }: Endpoint, namespace?: string, name?: string): string {
  const steps = [...(namespace ? ['namespaces', namespace] : []), resource, ...(name ? [name] : [])];
  return `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}/${steps.map(encodeURIComponent).join('/')}`;
}

/** Reads objects by kind. A kind that cannot be listed is an outcome, not an exception. */
export class Api implements Reader {
  private discovered?: Promise<Discovery>;
  /** The last discovery, in which a group was broken. It is used if the next one fails. */
  private outdated?: Discovery;
  private version?: Promise<string | undefined>;
  objectsRead = 0;

  constructor(
    readonly client: Client,
    private readonly cache?: ListCache,
  ) {}

  discovery(): Promise<Discovery> {
    return (this.discovered ??= discover(this.client).catch((error: unknown) => {
      if (this.outdated) return this.outdated;
      // The server may be back for the next call.
      this.discovered = undefined;
      throw error;
    }));
  }

  forgetDiscovery(): void {
    this.discovered = undefined;
  }

  serverVersion(): Promise<string | undefined> {
    return (this.version ??= this.client.get({ path: '/version' }).then(
      (answer) => text(answer, 'gitVersion'),
      (error: unknown) => {
        if (isOutage(error)) this.version = undefined;
        return undefined;
      },
    ));
  }

  now(): number {
    return this.client.transport.clock.now();
  }

  clockNote(): string | undefined {
    return this.client.transport.clock.note;
  }

  async locate(kind: Kind): Promise<Endpoint | undefined> {
    // A built-in kind declares its version, so reading it need not wait for discovery.
    const version = specOf(kind)?.version;
    if (version) return { apiVersion: present([kind.group, version]).join('/'), resource: kind.resource };
    const discovery = await this.discovery();
    try {
      return discovery.locate(kind);
    } catch (error) {
      // A group that is broken now may be back for the next read.
      this.outdated = discovery;
      this.discovered = undefined;
      throw error;
    }
  }

  async path(kind: Kind, namespace?: string, name?: string): Promise<string> {
    const endpoint = await this.locate(kind);
    if (!endpoint) throw cannotTell(`${kind.resource} are not installed`);
    return pathOf(endpoint, namespace, name);
  }

  /** The object exactly as the server has it; undefined if it is not there. */
  async getRaw(kind: Kind, namespace: string | undefined, name: string): Promise<unknown> {
    return this.client.get({ path: await this.path(kind, namespace, name) }).catch((error: unknown) => {
      if (hasStatusCode(error, 404)) return undefined;
      throw error;
    });
  }

  async get(kind: Kind, namespace: string | undefined, name: string): Promise<KubeObject | undefined> {
    return toKubeObject(await this.getRaw(kind, namespace, name));
  }

  async list(query: Query): Promise<Listing> {
    try {
      const endpoint = await this.locate(query.kind);
      if (!endpoint) return { objects: [], outcome: 'not-installed' };
      const read = (variant: Query) => this.readList(variant, endpoint);
      return await (query.isCached && this.cache ? this.cache.list(query, read) : read(query));
    } catch (error) {
      if (!(error instanceof UserError) || hasStatusCode(error, 401)) throw error;
      const isForbidden = error instanceof ApiError && error.isForbidden;
      return {
        objects: [],
        outcome: isForbidden ? 'forbidden' : 'failed',
        message: isForbidden ? undefined : error.message,
      };
    }
  }

  private async readList(query: Query, endpoint: Endpoint): Promise<Listing> {
    for (const strategy of query.mayLag ? [FROM_CACHE, PAGED] : [PAGED]) {
      try {
        return await this.readPages(query, endpoint, strategy);
      } catch (error) {
        if (!hasStatusCode(error, ...strategy.givesWayOn)) throw error;
      }
    }
    return this.readPages(query, endpoint, UNPAGED);
  }

  private async readPages(query: Query, endpoint: Endpoint, { limit, firstPage }: Strategy): Promise<Listing> {
    const { kind, namespace, labelSelector, fieldSelector, metadataOnly, keep = () => true, trim } = query;
    const type = { apiVersion: endpoint.apiVersion, kind: kind.kind };
    const objects: KubeObject[] = [];
    let page: unknown;
    do {
      page = await this.client.getList({
        path: pathOf(endpoint, namespace),
        query: {
          labelSelector,
          fieldSelector,
          limit: limit?.toString(),
          ...(page ? { continue: text(page, 'metadata.continue') } : firstPage),
        },
        accept: metadataOnly ? METADATA_ONLY : undefined,
      });
      if (!text(page, 'kind')?.endsWith('List')) {
        throw cannotTell(`the server's response is not a list of ${kind.resource}`);
      }
      const items = list(page, 'items').map((item) =>
        toKubeObject(metadataOnly ? { metadata: at(item, 'metadata') } : item, type),
      );
      for (const object of present(items).filter(keep)) objects.push(trim ? trim(object) : object);
      this.objectsRead += items.length;
    } while (text(page, 'metadata.continue'));
    return { objects, outcome: 'listed', resourceVersion: text(page, 'metadata.resourceVersion') };
  }
}
