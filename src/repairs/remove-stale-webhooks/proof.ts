import { list, type Fields } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { nameOf, namespaceOf, toKubeObject } from '../../inventory/object';
import { pathOf, type Api } from '../../kube/api/api';
import { ApiError } from '../../kube/api/errors';
import { parseFailedCall, type FailedCall, type Webhook } from '../../model/platform/webhooks';
import { readUntouchable } from '../kit/guards';

const CANDIDATES = 10;

/** A write that is only ever sent as a dry run, to see what a webhook does with it. */
export interface Probe {
  method: 'PATCH' | 'POST';
  path: string;
  body: Fields;
}

/** What is known about one webhook. `suspected` is for a client dry run, which sends no probe. */
export type Proof =
  | { verdict: 'dead'; probe: Probe }
  | { verdict: 'matches-nothing' | 'suspected' }
  | { verdict: 'unproven'; why: string };

export interface ProbeAnswer {
  failedCall?: FailedCall;
  /** RBAC stopped it before any webhook saw it. */
  forbidden?: boolean;
  message: string;
}

export async function sendProbe(api: Api, { method, path, body }: Probe): Promise<ProbeAnswer> {
  try {
    await (method === 'PATCH'
      ? api.client.patch(path, body, { dryRun: true })
      : api.client.create(path, body, { dryRun: true }));
    return { message: 'a dry run passes' };
  } catch (error) {
    if (!(error instanceof ApiError) || error.status === 401) throw error;
    return { failedCall: parseFailedCall(error.message), forbidden: error.isForbidden, message: error.message };
  }
}

/** Dry runs that a rule catches: an annotation on an existing object, then the creation of an empty one. */
async function probesFor(api: Api, group: string, resource: string, homeNamespace: string): Promise<Probe[]> {
  const served = (await api.discovery()).locateResource(group, resource);
  if (!served) return [];
  const page = await api.client
    .get({ path: pathOf(served), query: { limit: String(CANDIDATES) } })
    .catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
    });
  const creation: Probe = {
    method: 'POST',
    path: pathOf(served, homeNamespace),
    body: { apiVersion: served.apiVersion, kind: served.kind, metadata: { name: 'kubectl-cso-probe' }, spec: {} },
  };
  for (const object of list(page, 'items').map((item) => toKubeObject(item, served))) {
    if (!object || (await readUntouchable(api, object))) continue;
    const body = { metadata: { annotations: { [ANNOTATION.nudge]: 'probe' } } };
    return [{ method: 'PATCH', path: pathOf(served, namespaceOf(object), nameOf(object)), body }, creation];
  }
  return [creation];
}

/** A webhook is dead if a dry run fails on it, because its server answers that the path does not exist. */
export async function prove(api: Api, webhook: Webhook, homeNamespace: string): Promise<Proof> {
  let why: string | undefined;
  for (const { groups, resources } of webhook.rules) {
    for (const [group, resource] of groups.flatMap((name) => resources.map((plural) => [name, plural] as const))) {
      for (const probe of await probesFor(api, group, resource, homeNamespace)) {
        const { failedCall, message } = await sendProbe(api, probe);
        if (failedCall?.webhook === webhook.name) {
          return failedCall.notFound ? { verdict: 'dead', probe } : { verdict: 'unproven', why: message };
        }
        why ??= message;
      }
    }
  }
  return { verdict: 'unproven', why: why ?? 'its rules name nothing that a dry run could be sent to' };
}
