import type { Machine } from '../../../model/cluster/machine';
import type { Condition } from '../../../model/conditions';
import { present, unique } from '../../../util/collections';
import { listOf, oneLine } from '../../../util/words';
import { errorTail } from '../../shared/evidence';

/** What the pattern's first group captures, without repeats. */
export const captures = (message: string, pattern: RegExp): string[] =>
  unique(present([...message.matchAll(pattern)].map(([, found]) => found?.trim())));

/** A condition's message on one line, without the bullets of Cluster API's lists. */
export function quoteOf({ message, reason, type, status }: Condition): string {
  const items = present(message.split(/(?:^|\n)\s*\* /).map(oneLine));
  return errorTail(items.join('; ').replaceAll(':; ', ': ')) || reason || `${type} is ${status}`;
}

/** The first key whose pattern matches. */
export function classify<Key extends string>(message: string, patterns: Record<Key, RegExp>): Key | undefined {
  return (Object.keys(patterns) as Key[]).find((key) => patterns[key].test(message));
}

export const machinesNamed = (machines: Machine[]): string =>
  `${machines.length === 1 ? 'Machine' : 'Machines'} ${listOf(machines.map(({ name }) => name))}`;

/** A log signature for any error that a reconciliation has returned. */
export const ANY_ERROR = { error: /^Reconciler error/ };
