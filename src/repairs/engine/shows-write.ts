import { isDeepStrictEqual } from 'node:util';
import { isRecord, type Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import type { Write } from './plan';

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
