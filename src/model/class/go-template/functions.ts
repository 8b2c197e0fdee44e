// Go's built-in template functions, and the common ones of Sprig.
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { isRecord, type Fields } from '../../../inventory/fields';
import { compareText } from '../../../util/collections';
import { parseVersion } from '../../versions';
import { UnsupportedTemplate } from './parse';

export const sortedEntries = (map: Fields) => Object.entries(map).sort(([a], [b]) => compareText(a, b));

export function isTruthy(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  return isRecord(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** As Go's %v. */
export function printed(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(printed).join(' ')}]`;
  if (isRecord(value)) {
    const pairs = sortedEntries(value).map(([key, item]) => `${key}:${printed(item)}`);
    return `map[${pairs.join(' ')}]`;
  }
  if (value === undefined || value === null) return '<nil>';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

function asString(value: unknown): string {
  if (typeof value !== 'string') throw new UnsupportedTemplate('an argument is not a string');
  return value;
}

function asNumber(value: unknown): number {
  if (typeof value !== 'number') throw new UnsupportedTemplate('an argument is not a number');
  return value;
}

function asList(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new UnsupportedTemplate('an argument is not a list');
  return value;
}

export function member(owner: unknown, key: unknown): unknown {
  if (owner === undefined || owner === null) return undefined;
  if (Array.isArray(owner) && asNumber(key) < owner.length) return owner[asNumber(key)];
  if (!isRecord(owner)) throw new UnsupportedTemplate('a value has no such field or index');
  return Object.hasOwn(owner, asString(key)) ? owner[asString(key)] : undefined;
}

function lengthOf(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  return (isRecord(value) ? Object.keys(value) : asList(value)).length;
}

function printf(format: unknown, ...values: unknown[]): string {
  return asString(format).replace(/%(.?)/gs, (_, verb: string) => {
    if (verb === '%') return '%';
    if (verb === 'v') return printed(values.shift());
    if (verb === 's') return asString(values.shift());
    if (verb === 'q') return JSON.stringify(asString(values.shift()));
    throw new UnsupportedTemplate(`printf has the verb %${verb}`);
  });
}

function semverCompare(constraint: unknown, version: unknown): boolean {
  const range = asString(constraint).replaceAll(',', ' ');
  if (!validRange(range) || !parseVersion(asString(version))) {
    throw new UnsupportedTemplate('semverCompare has no range');
  }
  return satisfies(asString(version), range, { includePrerelease: /\d-\w/.test(range) });
}

const toInteger = (value: unknown) => Math.trunc(Number(value)) || 0;
const given = (values: unknown[]) => values.filter((value) => value !== undefined && value !== null);
const indent = (width: unknown, lines: unknown) => asString(lines).replace(/^/gm, ' '.repeat(asNumber(width)));
const equals = (a: unknown, b: unknown) => (a ?? null) === (b ?? null);
const toJson = (value: unknown) => JSON.stringify(value ?? null);

const FUNCTIONS: Record<string, (...values: unknown[]) => unknown> = {
  not: (value) => !isTruthy(value),
  eq: (first, ...others) => others.some((other) => equals(first, other)),
  ne: (a, b) => !equals(a, b),
  lt: (a, b) => asNumber(a) < asNumber(b),
  le: (a, b) => asNumber(a) <= asNumber(b),
  gt: (a, b) => asNumber(a) > asNumber(b),
  ge: (a, b) => asNumber(a) >= asNumber(b),
  len: lengthOf,
  index: (owner, ...keys) => keys.reduce(member, owner),
  printf,

  default: (fallback, value) => (isTruthy(value) ? value : fallback),
  empty: (value) => !isTruthy(value),
  coalesce: (...values) => values.find(isTruthy),
  ternary: (yes, no, condition) => (isTruthy(condition) ? yes : no),
  toString: (value: unknown) => printed(value),
  toJson,
  int: toInteger,
  add: (...values) => values.map(toInteger).reduce((sum, value) => sum + value, 0),
  sub: (a, b) => toInteger(a) - toInteger(b),
  mul: (...values) => values.map(toInteger).reduce((product, value) => product * value, 1),

  quote: (...values) => given(values).map(printed).map(toJson).join(' '),
  squote: (...values) =>
    given(values)
      .map((value) => `'${printed(value)}'`)
      .join(' '),
  lower: (value) => asString(value).toLowerCase(),
  upper: (value) => asString(value).toUpperCase(),
  trim: (value) => asString(value).trim(),
  trimPrefix: (prefix, value) =>
    asString(value).slice(asString(value).startsWith(asString(prefix)) ? asString(prefix).length : 0),
  trimSuffix: (suffix, value) =>
    suffix && asString(value).endsWith(asString(suffix)) ? asString(value).slice(0, -asString(suffix).length) : value,
  hasPrefix: (prefix, value) => asString(value).startsWith(asString(prefix)),
  hasSuffix: (suffix, value) => asString(value).endsWith(asString(suffix)),
  contains: (part, value) => asString(value).includes(asString(part)),
  replace: (from, to, value) => asString(value).replaceAll(asString(from), () => asString(to)),
  indent,
  nindent: (width, lines) => `\n${indent(width, lines)}`,
  b64enc: (value) => Buffer.from(asString(value)).toString('base64'),
  b64dec: (value) => Buffer.from(asString(value), 'base64').toString(),
  semverCompare,

  list: (...values) => values,
  first: (values) => asList(values).at(0),
  last: (values) => asList(values).at(-1),
  has: (value, values) => asList(values ?? []).includes(value),
  hasKey: (map, key) => isRecord(map) && Object.hasOwn(map, asString(key)),
  join: (separator, values) =>
    given(asList(values ?? []))
      .map(printed)
      .join(asString(separator)),
  splitList: (separator, value) => asString(value).split(asString(separator)),
};

export function callFunction(name: string, values: unknown[]): unknown {
  const implementation = Object.hasOwn(FUNCTIONS, name) ? FUNCTIONS[name] : undefined;
  if (!implementation) throw new UnsupportedTemplate(`the function ${name} is not supported`);
  return implementation(...values);
}
