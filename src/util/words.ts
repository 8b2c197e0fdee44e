import { distance } from 'fastest-levenshtein';
import { unique } from './collections';

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `a, b, c and 2 more`. */
export function listOf(items: string[], most = 3): string {
  if (items.length > most + 1) return `${items.slice(0, most).join(', ')} and ${items.length - most} more`;
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1) ?? ''}` : items.join('');
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The candidates that `word` could be a slip for, the nearest first. */
export function nearest(word: string, candidates: string[]): string[] {
  const tolerance = Math.max(2, Math.floor(word.length / 4));
  return unique(candidates)
    .map((candidate) => ({ candidate, edits: distance(word.toLowerCase(), candidate) }))
    .filter(({ candidate, edits }) => edits <= tolerance || (word.length > 2 && candidate.includes(word)))
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ candidate }) => candidate);
}

export function didYouMean(word: string, candidates: string[]): string | undefined {
  const near = nearest(word, candidates);
  return near.length ? `Did you mean ${near.join(' or ')}?` : undefined;
}
