import { at } from '../../inventory/fields';
import { refOf, type KubeObject } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import type { Condition } from '../../model/conditions';
import type { WarningEvent } from '../../model/warnings';
import { present } from '../../util/collections';
import { maskSecrets } from '../../util/secrets';
import type { Evidence } from '../finding';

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

/** TopologyReconciled, cut to the line about the hook. */
export function blockingHook({ topology: { condition } }: Cluster): Evidence[] {
  const line = condition?.message.split(/\n +\* /).find((item) => item.includes('blocking'));
  return conditions(condition && { ...condition, message: line ?? condition.message });
}

export function warnings(events: WarningEvent[]): Evidence[] {
  return events
    .slice(0, 1)
    .map(({ about, reason, message }) => ({ object: about, field: `event[${reason}]`, value: message }));
}

/** The end of a Go error chain, where the cause stands. */
export function errorTail(whole: string, most = 240): string {
  // The cut could part a secret from the word that gives it away.
  const message = maskSecrets(whole);
  if (message.length <= most) return message;
  const cut = message.indexOf(': ', message.length - most);
  return cut < 0 ? message : message.slice(cut + 2);
}
