// Regular expressions in Go's syntax, matched in linear time as Go matches them.
import { RE2JS, RE2JSException } from 're2js';
import { OverLimit } from './errors';

/** Matching takes time in proportion to the size of the pattern times the length of the text. */
const MAX_WORK = 5_000_000;
const MAX_LENGTH = 10_000;

const compiled = new Map<string, RE2JS | undefined>();

function compile(source: string): RE2JS | undefined {
  if (source.length > MAX_LENGTH) throw new OverLimit('it has a pattern of more than 10,000 characters');
  try {
    return RE2JS.compile(source);
  } catch (error) {
    if (error instanceof RE2JSException) return undefined;
    throw error;
  }
}

/** The pattern, ready to be matched against `text`. Undefined if Go would not accept it. */
export function patternFor(source: string, text: string): RE2JS | undefined {
  if (!compiled.has(source)) compiled.set(source, compile(source));
  const pattern = compiled.get(source);
  if (pattern && pattern.programSize() * (text.length + 1) > MAX_WORK) {
    throw new OverLimit('it matches a pattern against a text that is too long for it');
  }
  return pattern;
}
