import type { WriteTarget } from '../../contract/repair';
import { record, type Fields } from '../../inventory/fields';
import { kindOf, type KubeObject } from '../../inventory/object';
import type { Api } from '../../kube/api/api';
import { ApiError, hasStatusCode, NetworkError } from '../../kube/api/errors';
import { keepManagersPatch } from '../../model/platform/managed-fields';
import { parseFailedCall } from '../../model/platform/webhooks';
import { UserError } from '../../util/errors';
import { SECOND } from '../../util/time';
import { readUntouchable } from '../kit/guards';
import { isChange, mainStep, targetTitle, type Plan, type Step, type Write } from './plan';
import type { Session } from './session';
import { showsArrival, showsWrite } from './shows-write';

export const MOST_CONFLICTS = 5;
const MOST_TRIES = 5;

/** `busy`: the server has surely not taken it, and may next time. `unknown`: the object does not show whether it has. */
export type Delivery =
  | { status: 'sent' }
  | { status: 'conflict' | 'busy' | 'webhook-down' | 'forbidden' | 'rejected' | 'unknown'; message: string };

export const readTarget = (api: Api, target: WriteTarget): Promise<KubeObject | undefined> =>
  api.get(kindOf(target), target.namespace, target.name);

/** Succeeds only on the object with the target's uid and resourceVersion. */
async function send(api: Api, target: WriteTarget, write: Write, dryRun: boolean): Promise<void> {
  const { namespace, name, uid, resourceVersion } = target;
  const path = await api.path(kindOf(target), namespace, write.verb === 'create' ? undefined : name);
  if (write.verb === 'create') await api.client.create(path, write.object, { dryRun });
  else if (write.verb === 'delete') await api.client.delete(path, { uid, resourceVersion }, { dryRun });
  else {
    const patch: Fields = { ...write.patch, metadata: { ...record(write.patch, 'metadata'), uid, resourceVersion } };
    await api.client.patch(write.subresource ? `${path}/${write.subresource}` : path, patch, { dryRun });
  }
}

function classify(error: unknown): Exclude<Delivery, { status: 'sent' }> {
  if (!(error instanceof UserError)) throw error;
  const { message } = error;
  if (hasStatusCode(error, 429) || (error instanceof NetworkError && error.code === 'ECONNREFUSED')) {
    return { status: 'busy', message };
  }
  if (!(error instanceof ApiError)) return { status: 'unknown', message };
  if (parseFailedCall(message)) return { status: 'webhook-down', message };
  if (error.status >= 500) return { status: 'unknown', message };
  if (error.isForbidden) return { status: 'forbidden', message };
  const isAnotherObject = error.status === 422 && message.includes('metadata.uid');
  return { status: isAnotherObject || hasStatusCode(error, 404, 409) ? 'conflict' : 'rejected', message };
}

/** A write whose answer is lost is never sent again. It counts as sent only if the object shows it. */
async function sendChange(api: Api, step: Step, dryRun: boolean): Promise<Delivery> {
  try {
    await send(api, step.target, step.write, dryRun);
    return { status: 'sent' };
  } catch (error) {
    const failure = classify(error);
    if (failure.status !== 'unknown' || dryRun) return failure;
    const hasArrived = await readTarget(api, step.target).then(
      (object) => showsArrival(object, step),
      () => false,
    );
    return hasArrived ? { status: 'sent' } : failure;
  }
}

/** False if the object has been touched already, or is another one of the same name. */
export function needsTouch(object: KubeObject, { target, inverse }: Step): boolean {
  const { uid = target.uid } = object.metadata;
  return uid === (target.uid ?? uid) && (!inverse || showsWrite(object, inverse));
}

async function sendTouch(api: Api, step: Step, dryRun: boolean): Promise<Delivery> {
  const { target, write, keepManagersOf } = step;
  try {
    const object = await readTarget(api, target);
    if (!object || !needsTouch(object, step)) return { status: 'sent' };
    const { uid = target.uid, resourceVersion } = object.metadata;
    const refusal = await readUntouchable(api, object);
    if (refusal) return { status: 'rejected', message: refusal.reason };
    const raw = keepManagersOf && (await api.getRaw(kindOf(target), target.namespace, target.name));
    const current: Write = keepManagersOf ? { verb: 'patch', patch: keepManagersPatch(raw, keepManagersOf) } : write;
    await send(api, { ...target, uid, resourceVersion }, current, dryRun);
    return { status: 'sent' };
  } catch (error) {
    return classify(error);
  }
}

/** A change is sent again only if it surely did not arrive. A touch looks at its object first, so it always can be. */
const TRIED_AGAIN: Record<Step['role'], Delivery['status'][]> = {
  change: ['busy'],
  touch: ['busy', 'conflict', 'unknown', 'webhook-down'],
  nudge: ['busy', 'conflict'],
};

export async function deliver({ api, clock }: Session, step: Step, dryRun = false): Promise<Delivery> {
  for (let tries = 1; ; tries++) {
    const delivery = await (isChange(step) ? sendChange : sendTouch)(api, step, dryRun);
    if (!TRIED_AGAIN[step.role].includes(delivery.status)) return delivery;
    if (tries < MOST_TRIES) await clock.sleep(delivery.status === 'conflict' ? 0 : (SECOND / 4) * 2 ** tries);
    else if (delivery.status !== 'conflict') return delivery;
    else return { status: 'rejected', message: `${targetTitle(step.target)} keeps changing` };
  }
}

/** The object of a plan's main step; undefined if it is gone, or was recreated. */
export async function readMainObject(api: Api, plan: Plan): Promise<KubeObject | undefined> {
  const target = mainStep(plan)?.target;
  const object = target && (await readTarget(api, target));
  return object?.metadata.uid === target?.uid ? object : undefined;
}
