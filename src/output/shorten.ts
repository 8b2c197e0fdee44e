// A person reads the formats that are made of lines, so long messages and long lists are cut there. JSON has them whole.
import type { ClusterReport } from '../contract/cluster';
import type { FindingReport } from '../contract/finding';
import { parseApiError } from '../model/api-error';
import { mapStrings } from '../util/collections';

const LONGEST_MESSAGE = 420;
const LONGEST_HELP = 1200;
const MOST_EVIDENCE = 5;
const MOST_LEFT = 6;

/** Cuts the middle, because a chain of errors names its subject first and its cause last. A refusal's first words stay. */
export function cut(text: string, most = LONGEST_MESSAGE): string {
  if (text.length <= most) return text;
  const refusal = parseApiError(text)?.words ?? text;
  if (refusal.length < text.length) {
    return cutMiddle(text.slice(0, -refusal.length), most / 2) + cutMiddle(refusal, most);
  }
  return cutMiddle(text, most);
}

function cutMiddle(text: string, most: number): string {
  if (text.length <= most) return text;
  const characters = Array.from(text);
  return `${characters.slice(0, most / 2).join('')} […] ${characters.slice(-most / 2).join('')}`;
}

export const moreInJson = (count: number): string => `… and ${count} more in -o json`;

/** The first items, and a line that counts the rest. */
export function firstOf(items: string[], most: number): string[] {
  return items.length > most + 1 ? [...items.slice(0, most), moreInJson(items.length - most)] : items;
}

export const evidenceShown = ({ evidence }: FindingReport) => ({
  shown: evidence.slice(0, MOST_EVIDENCE),
  rest: evidence.length > MOST_EVIDENCE ? [moreInJson(evidence.length - MOST_EVIDENCE)] : [],
});

export function shortened<T>(data: T): T {
  return mapStrings(data, (text, key) => {
    if (key === 'help') return cut(text, LONGEST_HELP);
    return ['summary', 'value', 'message', 'detail', 'left', 'waitingFor', 'whyNotReady', 'text'].includes(key)
      ? cut(text)
      : text;
  });
}

export const leftOf = ({ left }: ClusterReport): string[] => firstOf(left, MOST_LEFT);

export const moreInWide = (count: number): string => `… and ${count} more; -o wide has them all`;
