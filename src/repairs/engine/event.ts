import type { CoreV1Event } from '@kubernetes/client-node';
import type { WriteTarget } from '../../contract/repair';
import { KINDS } from '../../inventory/kinds';
import type { Api } from '../../kube/api/api';
import { UserError } from '../../util/errors';

/** Leaves a trace on the object. A user who may not create Events still gets the repair. */
export async function recordEvent(api: Api, target: WriteTarget, reason: string, message: string): Promise<void> {
  const { apiVersion, kind, name, uid } = target;
  const namespace = target.namespace ?? 'default';
  const now = new Date(api.now());
  const event: CoreV1Event = {
    metadata: { generateName: `${name.slice(0, 200)}.`, namespace },
    involvedObject: { apiVersion, kind, name, uid, namespace: target.namespace },
    type: 'Normal',
    reason,
    message: `kubectl cso: ${message}`,
    source: { component: 'kubectl-cso' },
    firstTimestamp: now,
    lastTimestamp: now,
    count: 1,
  };
  await api.client.create(await api.path(KINDS.Event, namespace), event, {}).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
  });
}
