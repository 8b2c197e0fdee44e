import { list, flag, text } from '../../../inventory/fields';
import type { Client } from '../../../kube/api/client';
import type { Endpoint } from '../../../kube/api/discovery';
import { hasStatusCode } from '../../../kube/api/errors';

export interface ServedKind extends Endpoint {
  namespaced: boolean;
}

const API_VERSION = /^([a-z\d][a-z\d.-]*\/)?v[a-z\d]+$/;

/** Finds any kind in exactly the version that an addon names, with one request for each API version. */
export class ServedKinds {
  private readonly resources = new Map<string, Promise<unknown[]>>();

  constructor(private readonly client: Client) {}

  /** Undefined if the cluster does not serve it. */
  async locate({ apiVersion, kind }: { apiVersion: string; kind: string }): Promise<ServedKind | undefined> {
    if (!API_VERSION.test(apiVersion)) return undefined;
    const resources = this.resources.get(apiVersion) ?? this.discover(apiVersion);
    this.resources.set(apiVersion, resources);
    const found = (await resources).find((item) => text(item, 'kind') === kind && !text(item, 'name')?.includes('/'));
    const resource = text(found, 'name');
    return resource ? { apiVersion, resource, namespaced: flag(found, 'namespaced') } : undefined;
  }

  private async discover(apiVersion: string): Promise<unknown[]> {
    try {
      const path = `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}`;
      return list(await this.client.get({ path }), 'resources');
    } catch (error) {
      if (hasStatusCode(error, 404)) return [];
      throw error;
    }
  }
}
