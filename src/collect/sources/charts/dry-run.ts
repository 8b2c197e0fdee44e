// Asks a workload cluster what the operator's requests would do. Nothing is stored.
import { ADDON_NAMESPACE, type AddonObject } from '../../../inventory/charts';
import { pathOf } from '../../../kube/api/api';
import type { Client } from '../../../kube/api/client';
import { ApiError, hasStatusCode } from '../../../kube/api/errors';
import { OPERATOR_MANAGER } from '../../../model/charts/differences';
import { classifyRefusal, type RefusalKind } from '../../../model/charts/refusals';
import { refusalText } from '../../../model/charts/shown-values';
import { ServedKinds } from '../workload/served-kinds';
import { Unreadable } from '../workload/unreadable';
import type { Manifest } from './manifests';

export interface Refusal {
  kind: Exclude<RefusalKind, 'no-right'> | 'not-served';
  message: string;
}

const notServed = ({ apiVersion, kind }: AddonObject): Refusal => ({
  kind: 'not-served',
  message: `the cluster does not serve ${kind} as ${apiVersion}`,
});

export class DryRuns {
  private readonly kinds: ServedKinds;

  constructor(private readonly client: Client) {
    this.kinds = new ServedKinds(client);
  }

  /** The object's name, without its content and with its scope. */
  async identify({ apiVersion, kind, namespace, name, stage }: AddonObject): Promise<AddonObject> {
    const served = await this.kinds.locate({ apiVersion, kind });
    return { apiVersion, kind, namespace, name, stage, isClusterScoped: served?.namespaced === false };
  }

  /** Undefined if it does not exist. */
  async stored(object: AddonObject): Promise<unknown> {
    const { result, refusal } = await this.send('get', object, (path) => this.client.get({ path }));
    if (refusal && refusal.kind !== 'not-served') throw this.cannotAsk(object, refusal.message);
    return result;
  }

  apply(object: Manifest): Promise<{ result?: unknown; refusal?: Refusal }> {
    return this.send('patch', object, (path) => this.client.dryRunApply(path, object.content, OPERATOR_MANAGER));
  }

  async refusalToDelete(object: AddonObject): Promise<Refusal | undefined> {
    return (await this.send('delete', object, (path) => this.client.delete(path, {}, { dryRun: true }))).refusal;
  }

  cannotAsk({ kind, name }: AddonObject, why: string): Unreadable {
    return new Unreadable(`the workload cluster allows no dry run of ${kind} ${name}: ${why}`);
  }

  private async send(verb: string, object: AddonObject, request: (path: string) => Promise<unknown>) {
    const served = await this.kinds.locate(object);
    if (!served) return { refusal: notServed(object) };
    try {
      return { result: await request(pathOf(served, served.namespaced ? ADDON_NAMESPACE : undefined, object.name)) };
    } catch (error) {
      if (verb !== 'patch' && hasStatusCode(error, 404)) return {};
      if (!(error instanceof ApiError)) throw error;
      const kind = classifyRefusal(error.status, error.message);
      const message = refusalText(object, error.message);
      if (!kind) throw this.cannotAsk(object, message);
      if (kind !== 'no-right') return { refusal: { kind, message } };
      throw new Unreadable(
        "your login may not dry-run the addons' objects in the workload cluster, which takes the same rights as changing them. Use an administrator's login, or leave out --charts",
        `${/cannot (\w+) resource/.exec(error.message)?.[1] ?? 'escalate'} ${served.resource}`,
      );
    }
  }
}
