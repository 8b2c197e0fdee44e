import { list, text } from '../../inventory/fields';
import { isClusterApiGroup, type Kind } from '../../inventory/kinds';
import { cannotTell, messageOf } from '../../util/errors';
import { SECOND } from '../../util/time';
import { describeConnection } from '../connection/connection';
import type { Client } from './client';
import { ApiError, hasStatusCode } from './errors';

/** Where a kind is served. */
export interface Endpoint {
  apiVersion: string;
  resource: string;
}

interface GroupVersion {
  version: string;
  /** Resource names by kind; undefined if the server could not list them. */
  resources?: Map<string, string>;
  problem?: string;
}

const AGGREGATED = ['v2', 'v2beta1'].map(
  (version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`,
);
/** Tried first, in case a server prefers a version that is newer than this plugin. */
const UNDERSTOOD = ['v1beta2', 'v1beta1'];
const SILENCE = 15 * SECOND;

export class Discovery {
  constructor(private readonly versions: Map<string, GroupVersion[]>) {}

  get groups(): string[] {
    return [...this.versions.keys()];
  }

  /** Undefined if the kind is not installed. Throws if that cannot be determined. */
  locate({ kind, group }: Pick<Kind, 'kind' | 'group'>): Endpoint | undefined {
    const served = this.versions.get(group) ?? [];
    const ordered = [...UNDERSTOOD.flatMap((name) => served.filter(({ version }) => version === name)), ...served];
    for (const { version, resources } of ordered) {
      const resource = resources?.get(kind);
      if (resource) return { apiVersion: `${group}/${version}`, resource };
    }
    const broken = served.find(({ resources }) => !resources);
    if (broken) {
      throw cannotTell(`discovery of ${group}/${broken.version} failed${broken.problem ? `: ${broken.problem}` : ''}`);
    }
    return undefined;
  }

  locateResource(group: string, resource: string): (Endpoint & { kind: string }) | undefined {
    const served = (this.versions.get(group) ?? []).flatMap(({ resources }) => [...(resources ?? [])]);
    const [kind] = served.find(([, name]) => name === resource) ?? [];
    const endpoint = kind && this.locate({ kind, group });
    return kind && endpoint ? { ...endpoint, kind } : undefined;
  }
}

function fromAggregated(group: unknown): [string, GroupVersion[]] {
  const versions = list(group, 'versions').map((entry) => {
    const pairs = list(entry, 'resources').map(
      (item) => [text(item, 'responseKind.kind') ?? '', text(item, 'resource') ?? ''] as const,
    );
    return {
      version: text(entry, 'version') ?? '',
      resources: text(entry, 'freshness') === 'Stale' ? undefined : new Map(pairs),
    };
  });
  return [text(group, 'metadata.name') ?? '', versions];
}

/** Older servers, and some proxies, list only the groups. Only Cluster API's are then asked for their resources. */
async function fromLegacy(group: unknown, client: Client): Promise<[string, GroupVersion[]]> {
  const name = text(group, 'name') ?? '';
  const read = async (version: string): Promise<GroupVersion> => {
    try {
      const resources = list(await client.get({ path: `/apis/${name}/${version}`, silence: SILENCE }), 'resources');
      const pairs = resources.map((item) => [text(item, 'kind') ?? '', text(item, 'name') ?? ''] as const);
      return { version, resources: new Map(pairs.filter(([, resource]) => !resource.includes('/'))) };
    } catch (error) {
      return { version, problem: messageOf(error) };
    }
  };
  const versions = isClusterApiGroup(name) ? list(group, 'versions').map((entry) => text(entry, 'version') ?? '') : [];
  return [name, await Promise.all(versions.map(read))];
}

export async function discover(client: Client): Promise<Discovery> {
  const server = describeConnection(client.transport.connection);
  const answer = await client
    .get({ path: '/apis', accept: [...AGGREGATED, 'application/json'].join(), silence: SILENCE })
    .catch((error: unknown) => {
      if (hasStatusCode(error, 404)) return undefined;
      throw hasStatusCode(error, 403, 429, 500, 502, 503, 504)
        ? new ApiError(error.status, `${server} does not list its APIs: ${error.message}`)
        : error;
    });
  switch (text(answer, 'kind')) {
    case 'APIGroupDiscoveryList':
      return new Discovery(new Map(list(answer, 'items').map(fromAggregated)));
    case 'APIGroupList':
      return new Discovery(
        new Map(await Promise.all(list(answer, 'groups').map((group) => fromLegacy(group, client)))),
      );
    default:
      throw cannotTell(
        `${server} does not answer like a Kubernetes API server`,
        "Check the server's URL in the kubeconfig.",
      );
  }
}
