import type { Evidence } from '../contract/common';
import { at } from '../inventory/fields';
import { refOf, type KubeObject } from '../inventory/object';
import { present } from '../util/collections';
import type { Condition } from './conditions';
import type { WarningEvent } from './warnings';

export function fact(object: KubeObject, field: string, value: string): Evidence {
  return { object: refOf(object), field, value };
}

/** The value that a field has. Only for fields that cannot hold a secret. */
export function field(object: KubeObject, path: string): Evidence {
  const value = at(object, path);
  return fact(
    object,
    path,
    value === undefined || value === '' ? 'not set' : typeof value === 'string' ? value : JSON.stringify(value),
  );
}

export function conditions(...found: (Condition | undefined)[]): Evidence[] {
  return present(found).map(({ object, field: path, status, reason, message }) =>
    fact(object, path, `${status}${reason && ` (${reason})`}${message && `: ${message}`}`),
  );
}

export const eventEvidence = ({ about, reason, message }: WarningEvent): Evidence => ({
  object: about,
  field: `event[${reason}]`,
  value: message,
});
