// Sprig's functions for text and its encodings.
import { createHash } from 'node:crypto';
import { ensureSize } from '../../budget';
import { cannotEvaluate, fail } from '../../errors';
import { json, printed, quoted, rawJson } from '../format';
import { isList, isNil } from '../values';
import { takes, takesMany, type Functions } from './signature';

const given = (values: unknown[]) => values.filter((value) => !isNil(value)).map(printed);

/** A value that is not a list counts as a list of one. */
export const asTexts = (value: unknown): string[] => given(isList(value) ? value : [value]);

function joined(parts: string[], separator: string): string {
  ensureSize(parts.length * separator.length);
  return parts.join(separator);
}

const partsOf = (text: string, separator: string) => (separator ? text.split(separator) : Array.from(text));

function repeat(count: number, text: string): string {
  ensureSize(count * text.length);
  return count < 0 ? fail('the count is negative') : text && text.repeat(count);
}

const indent = (width: number, text: string) =>
  repeat(width, ' ') + joined(text.split('\n'), `\n${repeat(width, ' ')}`);

function textOf(bytes: Buffer): string {
  const text = bytes.toString();
  return bytes.equals(Buffer.from(text)) ? text : cannotEvaluate('it makes bytes that are not text');
}

/** Go counts bytes. */
function slice(text: string, start: number, end = Buffer.byteLength(text)): string {
  const bytes = Buffer.from(text);
  if (start < 0 || start > end || end > bytes.length) fail('the bounds are out of range');
  return textOf(bytes.subarray(start, end));
}

function substring(start: number, end: number, text: string): string {
  if (start < 0) return slice(text, 0, end);
  return slice(text, start, end < 0 || end > Buffer.byteLength(text) ? undefined : end);
}

function truncate(count: number, text: string): string {
  const length = Buffer.byteLength(text);
  return count < 0 ? slice(text, Math.max(length + count, 0)) : slice(text, 0, Math.min(count, length));
}

function trimmed(text: string, isCut: (character: string) => boolean): string {
  const characters = Array.from(text);
  const isKept = (character: string) => !isCut(character);
  return characters.slice(Math.max(characters.findIndex(isKept), 0), characters.findLastIndex(isKept) + 1).join('');
}

/** Go maps one character to one, so ß stays. */
const mapCase = (text: string, convert: (character: string) => string) =>
  text.replace(/./gsu, (character) =>
    convert(character).length === character.length ? convert(character) : character,
  );

function decodeBase64(text: string): string {
  const bytes = Buffer.from(text, 'base64');
  // Sprig returns Go's error message as the result.
  const isValid = bytes.toString('base64') === text.replace(/[\r\n]/g, '');
  return isValid ? textOf(bytes) : cannotEvaluate('b64dec is given text that is not base64');
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const digest = (algorithm: string) => takes(['string'], (text) => createHash(algorithm).update(text).digest('hex'));

const trimAll = takes(['string', 'string'], (characters, text) => {
  const cut = new Set(characters);
  return trimmed(text, (character) => cut.has(character));
});

export const TEXT: Functions = {
  toString: takes(['any'], printed),
  toStrings: takes(['any'], asTexts),
  quote: takesMany([], 'any', (...values) => given(values).map(quoted).join(' ')),
  squote: takesMany([], 'any', (...values) =>
    given(values)
      .map((text) => `'${text}'`)
      .join(' '),
  ),
  cat: takesMany([], 'any', (...values) => given(values).join(' ')),
  lower: takes(['string'], (text) => mapCase(text, (character) => character.toLowerCase())),
  upper: takes(['string'], (text) => mapCase(text, (character) => character.toUpperCase())),
  trim: takes(['string'], (text) => trimmed(text, (character) => /\p{White_Space}/u.test(character))),
  trimAll,
  trimall: trimAll,
  trimPrefix: takes(['string', 'string'], (prefix, text) => text.slice(text.startsWith(prefix) ? prefix.length : 0)),
  trimSuffix: takes(['string', 'string'], (suffix, text) =>
    text.slice(0, text.length - (text.endsWith(suffix) ? suffix.length : 0)),
  ),
  nospace: takes(['string'], (text) =>
    /^\p{ASCII}*$/u.test(text) ? text.replace(/\s/g, '') : cannotEvaluate('nospace is given text that is not ASCII'),
  ),
  hasPrefix: takes(['string', 'string'], (prefix, text) => text.startsWith(prefix)),
  hasSuffix: takes(['string', 'string'], (suffix, text) => text.endsWith(suffix)),
  contains: takes(['string', 'string'], (part, text) => text.includes(part)),
  replace: takes(['string', 'string', 'string'], (from, to, text) =>
    joined(from ? text.split(from) : ['', ...Array.from(text), ''], to),
  ),
  repeat: takes(['int', 'string'], repeat),
  substr: takes(['int', 'int', 'string'], substring),
  trunc: takes(['int', 'string'], truncate),
  plural: takes(['string', 'string', 'int'], (one, many, count) => (count === 1 ? one : many)),
  indent: takes(['int', 'string'], indent),
  nindent: takes(['int', 'string'], (width, text) => `\n${indent(width, text)}`),
  join: takes(['string', 'any'], (separator, values) => joined(asTexts(values), separator)),
  splitList: takes(['string', 'string'], (separator, text) => partsOf(text, separator)),
  split: takes(['string', 'string'], (separator, text) =>
    Object.fromEntries(partsOf(text, separator).map((part, index) => [`_${index}`, part])),
  ),

  b64enc: takes(['string'], (text) => Buffer.from(text).toString('base64')),
  b64dec: takes(['string'], decodeBase64),
  sha1sum: digest('sha1'),
  sha256sum: digest('sha256'),
  sha512sum: digest('sha512'),
  toJson: takes(['any'], (value) => json(value)),
  toPrettyJson: takes(['any'], (value) => json(value, '  ')),
  toRawJson: takes(['any'], (value) => rawJson(value)),
  fromJson: takes(['string'], fromJson),
};
