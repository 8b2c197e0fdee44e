import type { CoreV1Event } from '@kubernetes/client-node';
import { record, type Fields } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { kindOf, splitKey } from '../../inventory/object';
import type { Api } from '../../kube/api/api';
import { hasStatusCode } from '../../kube/api/errors';
import { UserError } from '../../util/errors';
import { untouchable } from '../plan/guards';
import { targetOf, type Plan, type Target, type Write } from '../plan/plan';

/** Sends a write that succeeds only on the very object, in the very state, that it was planned on. */
export async function send(api: Api, target: Target, write: Write, dryRun = false): Promise<void> {
  const { namespace, name, uid, resourceVersion } = target;
  const path = await api.path(kindOf(target), namespace, write.verb === 'create' ? undefined : name);
  if (write.verb === 'create') await api.client.create(path, write.object, { dryRun });
  else if (write.verb === 'delete') await api.client.delete(path, { uid, resourceVersion }, { dryRun });
  else {
    const patch: Fields = { ...write.patch, metadata: { ...record(write.patch, 'metadata'), uid, resourceVersion } };
    await api.client.patch(write.subresource ? `${path}/${write.subresource}` : path, patch, { dryRun });
  }
}

/** The object has changed, is gone, or is another one of the same name. */
export function isConflict(error: unknown): boolean {
  return hasStatusCode(error, 404, 409) || (hasStatusCode(error, 422) && error.message.includes('metadata.uid'));
}

const NUDGE_TRIES = 3;

/** Ends Cluster API's back-off on a Cluster. Returns why it could not, if so. */
export async function nudgeCluster(api: Api, key: string): Promise<string | undefined> {
  const { namespace, name } = splitKey(key);
  const patch = { metadata: { annotations: { [ANNOTATION.nudge]: new Date().toISOString() } } };
  for (let tries = 1; ; tries++) {
    try {
      const cluster = await api.get(KINDS.Cluster, namespace, name);
      if (cluster && !untouchable(cluster)) await send(api, targetOf(cluster), { verb: 'patch', patch });
      return undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (!isConflict(error) || tries === NUDGE_TRIES) return error.message;
    }
  }
}

/** Leaves a trace for those who read the object's events. A user who may not create them still gets the repair. */
export async function recordEvent(api: Api, { target, title, code }: Plan, journalId: string): Promise<void> {
  const { apiVersion, kind, name, uid } = target;
  const namespace = target.namespace ?? 'default';
  const now = new Date();
  const event: CoreV1Event = {
    metadata: { generateName: `${name.slice(0, 200)}.`, namespace },
    involvedObject: { apiVersion, kind, name, uid, namespace: target.namespace },
    type: 'Normal',
    reason: code === 'undo' ? 'RepairUndone' : 'RepairApplied',
    message: `kubectl cso: ${title} (${code}, journal entry ${journalId})`,
    source: { component: 'kubectl-cso' },
    firstTimestamp: now,
    lastTimestamp: now,
    count: 1,
  };
  await api.client.create(await api.path(KINDS.Event, namespace), event, {}).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
  });
}
