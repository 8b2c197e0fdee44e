import { isDeepStrictEqual } from 'node:util';
import { isRecord, stringMap, type Fields } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { isDeleting, type KubeObject } from '../../inventory/object';
import type { Step, Write } from './plan';

function reflects(value: unknown, patch: unknown): boolean {
  if (patch === null) return value === undefined || value === null || value === '';
  if (!isRecord(patch)) return isDeepStrictEqual(value, patch);
  return Object.entries(patch).every(([key, part]) => reflects(isRecord(value) ? value[key] : undefined, part));
}

const contentOf = (object: Fields): Fields => ({ ...object, apiVersion: null, metadata: null, status: null });

/** Whether an object is as a write leaves it. */
export function showsWrite(object: KubeObject | undefined, write: Write): boolean {
  if (write.verb === 'delete' || !object) return write.verb === 'delete' && !object;
  if (write.verb === 'patch') return reflects(object, write.patch);
  return isDeepStrictEqual(contentOf(object), contentOf(write.object));
}

/** The plugin's annotations whose value is the time of one write. */
const STAMPS = [ANNOTATION.upgradeStarted, ANNOTATION.retriggered, ANNOTATION.nudge];

/**
 * Whether a write whose answer was lost has arrived. A new resourceVersion proves nothing, because a status update
 * gives one too. A webhook or a controller may have changed the written fields since, but a timestamp stays.
 */
export function showsArrival(object: KubeObject | undefined, { target, write }: Step): boolean {
  if (write.verb === 'create') return object !== undefined && reflects(object.spec, write.object.spec);
  const isSame = object !== undefined && object.metadata.uid === (target.uid ?? object.metadata.uid);
  if (write.verb === 'delete') return !isSame || isDeleting(object);
  if (!isSame || object.metadata.resourceVersion === target.resourceVersion) return false;
  const written = stringMap(write.patch, 'metadata.annotations');
  const hasStamp = STAMPS.some((key) => key in written && object.metadata.annotations[key] === written[key]);
  return hasStamp || showsWrite(object, write);
}
