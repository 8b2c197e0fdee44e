// Values as Go's fmt and encoding/json write them.
import { ensureSize } from '../budget';
import { cannotEvaluate } from '../errors';
import { Integer, isList, isMap, isNil, kindOf, NIL_LIST, sortedEntries } from './values';

/** From a million on, Go prints a float with an exponent. */
function printedFloat(value: number): string {
  const [digits = '', power = ''] = value.toExponential().split('e');
  const exponent = Number(power);
  if (exponent >= -4 && exponent < 6) return Object.is(value, -0) ? '-0' : String(value);
  return `${digits}e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
}

/** As %v. */
export function printed(value: unknown): string {
  if (isNil(value)) return '<nil>';
  if (value instanceof Integer) return String(value.value);
  if (isList(value)) return `[${value.map(printed).join(' ')}]`;
  if (isMap(value)) {
    const pairs = sortedEntries(value).map(([key, item]) => `${key}:${printed(item)}`);
    return `map[${pairs.join(' ')}]`;
  }
  if (typeof value === 'number') return printedFloat(value);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The characters that Go writes as a backslash and a letter. */
export const ESCAPES = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\', '"': '"' }),
);
const LETTERS = new Map([...ESCAPES].map(([letter, character]) => [character, letter]));

const hex = (character: string, width: number) => (character.codePointAt(0) ?? 0).toString(16).padStart(width, '0');

/** As %q. */
export function quoted(text: string): string {
  const escaped = text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
    const letter = LETTERS.get(character);
    if (letter) return `\\${letter}`;
    if (character < '\x80') return `\\x${hex(character, 2)}`;
    return character.length === 1 ? `\\u${hex(character, 4)}` : `\\U${hex(character, 8)}`;
  });
  return `"${escaped}"`;
}

/** As Sprint, which puts a space between two values if neither is a string. */
export function printedTogether(values: unknown[]): string {
  const isSpaced = (index: number) =>
    index > 0 && [values[index - 1], values[index]].every((v) => typeof v !== 'string');
  return values.map((value, index) => (isSpaced(index) ? ' ' : '') + printed(value)).join('');
}

function formatted(verb: string, value: unknown, precision: string | undefined): string | undefined {
  if (verb === 'f' && typeof value === 'number') {
    const places = Number(precision ?? 6);
    // JavaScript rounds a tie away from zero, and Go to the even digit.
    const isTie = Math.abs(value * 2 ** (places + 1)) % 2 === 1;
    return isTie || places > 20 || Math.abs(value) >= 1e21 ? undefined : value.toFixed(places);
  }
  if (precision !== undefined) return undefined;
  if (verb === 'v') return printed(value);
  if (isList(value) || isMap(value) || !'sqdtf'.includes(verb)) return undefined;
  if (typeof value === 'string' && (verb === 's' || verb === 'q')) return verb === 's' ? value : quoted(value);
  if (value instanceof Integer && verb === 'q') return undefined;
  const fits = verb === 'd' ? value instanceof Integer : verb === 't' && typeof value === 'boolean';
  return fits ? printed(value) : `%!${verb}(${withType(value)})`;
}

function withType(value: unknown): string {
  if (isList(value) || isMap(value)) cannotEvaluate('printf has a list or a map left over');
  return isNil(value) ? '<nil>' : `${kindOf(value)}=${printed(value)}`;
}

function padded(text: string, flag: string, width: number): string {
  ensureSize(width);
  const padding = Math.max(width - Array.from(text).length, 0);
  if (flag === '-') return text + ' '.repeat(padding);
  return flag === '0' ? text.replace(/^-?/, (sign) => sign + '0'.repeat(padding)) : ' '.repeat(padding) + text;
}

/** As Sprintf, which writes a mistake into its result and does not fail. */
export function printf(format: string, ...values: unknown[]): string {
  let size = 0;
  const fill = (whole: string, flag: string, width: string, precision: string | undefined, verb: string) => {
    if (whole === '%%') return '%';
    if (!values.length && /[a-z]/i.test(verb)) return `%!${verb}(MISSING)`;
    const value = values.shift();
    const text = verb ? formatted(verb, value, precision) : undefined;
    const isPlain = text !== undefined && !text.startsWith('%!') && !isList(value) && !isMap(value);
    if (text === undefined || (width && !isPlain)) cannotEvaluate(`printf has the format ${whole}`);
    ensureSize((size += Number(width)));
    return padded(text, flag, Number(width));
  };
  const result = format.replace(/%([-0]?)(\d*)(?:\.(\d+))?(.?)/gs, fill);
  return values.length ? `${result}%!(EXTRA ${values.map(withType).join(', ')})` : result;
}

/** With sorted keys. Without an `indent`, on one line. */
export function rawJson(value: unknown, indent = '', margin = ''): string {
  if (value === NIL_LIST) return 'null';
  if (value instanceof Integer) return String(value.value);
  if (!isList(value) && !isMap(value)) return escapeInJson(JSON.stringify(value ?? null), /[\u2028\u2029]/g);
  const inner = margin + indent;
  const items = isList(value)
    ? value.map((item) => rawJson(item, indent, inner))
    : sortedEntries(value).map(([key, item]) => `${rawJson(key)}:${indent && ' '}${rawJson(item, indent, inner)}`);
  const body = indent && items.length ? `\n${inner}${items.join(`,\n${inner}`)}\n${margin}` : items.join(',');
  return isList(value) ? `[${body}]` : `{${body}}`;
}

const escapeInJson = (json: string, characters: RegExp) => json.replace(characters, (found) => `\\u${hex(found, 4)}`);

/** As json.Marshal, which escapes the characters of HTML. */
export const json = (value: unknown, indent = ''): string => escapeInJson(rawJson(value, indent), /[<>&]/g);
