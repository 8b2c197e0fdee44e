import { present, unique } from '../util/collections';
import { maskSecrets } from '../util/secrets';
import { listOf, oneLine } from '../util/words';
import type { Machine } from './cluster/machine';
import type { Condition } from './conditions';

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

/** The end of a Go error chain, where the cause stands. */
export function errorTail(whole: string, most = 240): string {
  // The cut could part a secret from the word that gives it away.
  const message = maskSecrets(whole);
  if (message.length <= most) return message;
  const cut = message.indexOf(': ', message.length - most);
  return cut < 0 ? message : message.slice(cut + 2);
}
