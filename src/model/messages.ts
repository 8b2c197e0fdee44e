import { present, unique } from '../util/collections';
import { maskSecrets } from '../util/secrets';
import { listOf, oneLine } from '../util/words';
import { parseApiError } from './api-error';
import { cloudMessageIn } from './cluster/cloud-errors';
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

/** It says only what a controller waits for, or sums up such messages. */
export const isWaitMessage = (message: string): boolean =>
  message.split('\n').every((line) => /^\W*(?:[\w ]+: )?waiting (for|to)|:$|status\.\S+ is false$/i.test(line));

export const isPreflightMessage = (message: string): boolean => /preflight (check )?failed/.test(message);

/** The controller keeps its error out of the condition. */
export const pointsToLog = ({ message }: Condition): boolean => message.includes('check controller logs');

/** What stays the same when an error recurs: the message without generated names, IDs and numbers. */
export const shapeOf = (message: string): string =>
  message
    .replace('(combined from similar events): ', '')
    .split(/([^\w-]+)/)
    .filter((word) => !/\d|-[b-df-hj-np-tv-z]{5}$/.test(word))
    .join('');

/** Whether two reports, such as an event and a log line, end in the same error. */
export function isSameError(a: string, b: string): boolean {
  const gist = (report: string) =>
    shapeOf(cloudMessageIn(report) ?? report)
      .replace(/[^a-z]/gi, '')
      .slice(-30);
  return gist(a) === gist(b);
}

/** The words of a Go error chain that name the cause: a cloud's own message, an API server's refusal, or else its end. */
export function errorTail(whole: string, most = 240): string {
  // The cut could part a secret from the word that gives it away.
  const masked = maskSecrets(whole);
  const message = cloudMessageIn(masked) ?? masked.replace(/^Reconciler error: /, '');
  if (message.length <= most) return message;
  const refusal = parseApiError(message)?.words;
  if (refusal) return refusal;
  const cut = message.indexOf(': ', message.length - most);
  return cut < 0 ? message : message.slice(cut + 2);
}
