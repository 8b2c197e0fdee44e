// Go's own template functions, and those of Sprig that choose between values.
import { isDeepStrictEqual } from 'node:util';
import { known } from '../../budget';
import { fail } from '../../errors';
import { printed, printedTogether, printf } from '../format';
import { int, Integer, isList, isMap, isNil, isTruthy, kindOf, valueAt } from '../values';
import { takes, takesMany, type Functions } from './signature';

function incomparable(a: unknown, b: unknown): never {
  const mixesNumbers = [a, b].some((v) => v instanceof Integer) && [a, b].some((v) => typeof v === 'number');
  const hint = mixesNumbers ? ' (a number in a variable is always a float64)' : '';
  const [first, second] = [a, b].map((value) => (isNil(value) ? 'no value' : kindOf(value)));
  return fail(`cannot compare ${first ?? ''} with ${second ?? ''}${hint}`);
}

function order(a: unknown, b: unknown): number {
  if (a instanceof Integer && b instanceof Integer) return Number(a.value - b.value);
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  if (typeof a === 'string' && typeof b === 'string') return Buffer.compare(Buffer.from(a), Buffer.from(b));
  return incomparable(a, b);
}

function equals(a: unknown, b: unknown): boolean {
  if (isNil(a) || isNil(b)) return isNil(a) && isNil(b);
  return typeof a === 'boolean' && typeof b === 'boolean' ? a === b : order(a, b) === 0;
}

function indexed(owner: unknown, key: unknown): unknown {
  if (isMap(owner)) {
    return typeof key === 'string' ? known(valueAt(owner, key)) : fail(`cannot index a map with ${kindOf(key)}`);
  }
  const items = typeof owner === 'string' ? Buffer.from(owner) : owner;
  if (!isList(items) && !Buffer.isBuffer(items)) fail(`cannot index ${isNil(owner) ? 'nil' : kindOf(owner)}`);
  if (!(key instanceof Integer)) fail(`cannot index a list with ${kindOf(key)}`);
  if (key.value < 0 || key.value >= items.length) fail('the index is out of range');
  return isList(items) ? items[Number(key.value)] : int(items.readUInt8(Number(key.value)));
}

function lengthOf(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  if (isMap(value)) return Object.keys(value).length;
  return isList(value) ? value.length : fail(`${isNil(value) ? 'nil' : kindOf(value)} has no length`);
}

export const BUILT_IN: Functions = {
  not: takes(['handle'], (value) => !isTruthy(value)),
  eq: takesMany(['any', 'any'], 'any', (first, ...others) => others.some((other) => equals(first, other))),
  ne: takes(['any', 'any'], (a, b) => !equals(a, b)),
  lt: takes(['any', 'any'], (a, b) => order(a, b) < 0),
  le: takes(['any', 'any'], (a, b) => order(a, b) <= 0),
  gt: takes(['any', 'any'], (a, b) => order(a, b) > 0),
  ge: takes(['any', 'any'], (a, b) => order(a, b) >= 0),
  len: takes(['handle'], (value) => int(lengthOf(value))),
  index: takesMany(['handle'], 'any', (owner, ...keys) => keys.reduce(indexed, owner ?? fail('cannot index nil'))),
  print: takesMany([], 'any', (...values) => printedTogether(values)),
  println: takesMany([], 'any', (...values) => `${values.map(printed).join(' ')}\n`),
  printf: takesMany(['string'], 'any', printf),

  default: takesMany(['handle'], 'handle', (fallback, ...[value]) => (isTruthy(value) ? value : fallback)),
  empty: takes(['handle'], (value) => !isTruthy(value)),
  coalesce: takesMany([], 'handle', (...values) => values.find(isTruthy)),
  all: takesMany([], 'handle', (...values) => values.every(isTruthy)),
  any: takesMany([], 'handle', (...values) => values.some(isTruthy)),
  ternary: takes(['handle', 'handle', 'bool'], (yes, no, condition) => (condition ? yes : no)),
  kindOf: takes(['handle'], kindOf),
  kindIs: takes(['string', 'handle'], (kind, value) => kindOf(value) === kind),
  deepEqual: takes(['any', 'any'], isDeepStrictEqual),
  fail: takes(['string'], fail),
};
