import type { WriteTarget } from '../../contract/repair';
import { record, type Fields } from '../../inventory/fields';
import { kindOf, type KubeObject } from '../../inventory/object';
import type { Api } from '../../kube/api/api';
import { ApiError, hasStatusCode } from '../../kube/api/errors';
import { parseFailedCall } from '../../model/platform/webhooks';
import { UserError } from '../../util/errors';
import { readUntouchable } from '../kit/guards';
import { isChange, mainStep, targetTitle, type Plan, type Step, type Write } from './plan';
import { showsWrite } from './shows-write';

export const MOST_CONFLICTS = 5;

/** `unknown`: no answer came, and the object does not show the write. */
export type Delivery =
  { status: 'sent' } | { status: 'conflict' | 'webhook-down' | 'forbidden' | 'rejected' | 'unknown'; message: string };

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
  if (!(error instanceof ApiError)) return { status: 'unknown', message };
  if (parseFailedCall(message)) return { status: 'webhook-down', message };
  if (error.status >= 500) return { status: 'unknown', message };
  if (error.isForbidden) return { status: 'forbidden', message };
  const isAnotherObject = error.status === 422 && message.includes('metadata.uid');
  return { status: isAnotherObject || hasStatusCode(error, 404, 409) ? 'conflict' : 'rejected', message };
}

/** A write whose answer is lost is never sent again. The object shows whether it may have arrived. */
async function sendChange(api: Api, { target, write }: Step, dryRun: boolean): Promise<Delivery> {
  try {
    await send(api, target, write, dryRun);
    return { status: 'sent' };
  } catch (error) {
    const failure = classify(error);
    if (failure.status !== 'unknown' || dryRun) return failure;
    const hasChanged = await readTarget(api, target).then(
      (object) => object?.metadata.resourceVersion !== target.resourceVersion,
      () => false,
    );
    return hasChanged ? { status: 'sent' } : failure;
  }
}

/** Not if it has been touched already, or only has the name of the object that was planned on. */
export function needsTouch(object: KubeObject, { target, inverse }: Step): boolean {
  const { uid = target.uid } = object.metadata;
  return uid === (target.uid ?? uid) && (!inverse || showsWrite(object, inverse));
}

async function sendTouch(api: Api, step: Step, dryRun: boolean): Promise<Delivery> {
  const { target, write } = step;
  for (let tries = 1; ; tries++) {
    try {
      const object = await readTarget(api, target);
      if (!object || !needsTouch(object, step)) return { status: 'sent' };
      const { uid = target.uid, resourceVersion } = object.metadata;
      const refusal = await readUntouchable(api, object);
      if (refusal) return { status: 'rejected', message: refusal.reason };
      await send(api, { ...target, uid, resourceVersion }, write, dryRun);
      return { status: 'sent' };
    } catch (error) {
      const failure = classify(error);
      if (failure.status !== 'conflict') return failure;
      if (tries === MOST_CONFLICTS) return { status: 'rejected', message: `${targetTitle(target)} keeps changing` };
    }
  }
}

export const deliver = (api: Api, step: Step, dryRun = false): Promise<Delivery> =>
  isChange(step) ? sendChange(api, step, dryRun) : sendTouch(api, step, dryRun);

/** The object of a plan's main step; undefined if it is gone, or was recreated. */
export async function readMainObject(api: Api, plan: Plan): Promise<KubeObject | undefined> {
  const target = mainStep(plan)?.target;
  const object = target && (await readTarget(api, target));
  return object?.metadata.uid === target?.uid ? object : undefined;
}
