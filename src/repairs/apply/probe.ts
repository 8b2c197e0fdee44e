import { list } from '../../inventory/fields';
import { ANNOTATION, LABEL } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { nameOf, namespaceOf, splitKey, toKubeObject, type KubeObject } from '../../inventory/object';
import { pathOf, type Api } from '../../kube/api/api';
import { ApiError } from '../../kube/api/errors';
import { clusterKeyOf } from '../../model/cluster/cluster';
import { parseFailedCall, type FailedCall, type Webhook } from '../../model/platform/webhooks';
import { untouchable } from '../plan/guards';
import type { Probe } from '../plan/plan';
import type { Proof } from '../plan/webhook';

const CANDIDATES = 10;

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

async function mayTouch(api: Api, object: KubeObject): Promise<boolean> {
  const { namespace, name } = splitKey(clusterKeyOf(object));
  const owner =
    object.kind === KINDS.Cluster.kind
      ? object
      : LABEL.cluster in object.metadata.labels
        ? await api.get(KINDS.Cluster, namespace, name)
        : undefined;
  return !untouchable(owner, object);
}

/** Dry runs that a rule catches: an annotation on an object that is there, and else the creation of an empty one. */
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
    if (!object || !(await mayTouch(api, object))) continue;
    const body = { metadata: { annotations: { [ANNOTATION.nudge]: 'probe' } } };
    return [{ method: 'PATCH', path: pathOf(served, namespaceOf(object), nameOf(object)), body }, creation];
  }
  return [creation];
}

/** A webhook is dead if a dry run fails on that very webhook, with its server's answer that there is no such path. */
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
