// Sprig's functions for lists and maps.
import { inspect, isDeepStrictEqual } from 'node:util';
import type { Fields } from '../../../../inventory/fields';
import { compareText, uniqueBy } from '../../../../util/collections';
import { cannotEvaluate, fail } from '../../errors';
import { printed } from '../format';
import { Integer, isList, isMap, isNil, isTruthy, kindOf, NIL_LIST, NIL_MAP, orNil, valueAt } from '../values';
import { takes, takesMany, type Functions } from './signature';
import { asTexts } from './text';

const asList = (value: unknown): unknown[] =>
  isList(value) ? value : fail(`expected a list, got ${isNil(value) ? 'no value' : kindOf(value)}`);

const ofList = (run: (items: unknown[]) => unknown) => takes(['any'], (value) => run(asList(value)));

/** Equal for two values that Go's DeepEqual takes as equal. */
const identity = (value: unknown) =>
  inspect(value, { depth: null, sorted: true, maxArrayLength: null, maxStringLength: null });

function slice(value: unknown, ...bounds: unknown[]): unknown[] | null {
  const items = asList(value);
  if (!items.length) return null;
  const [start = 0, end = items.length] = bounds.map((bound) =>
    bound instanceof Integer ? Number(bound.value) : cannotEvaluate('slice is given a bound that is not an integer'),
  );
  // In Go, a slice may reach past the end of a list, into the room that it has to grow.
  if (end > items.length) cannotEvaluate('slice reaches past the end of a list');
  return start < 0 || start > end ? fail('the bounds are out of range') : items.slice(start, end);
}

function dict(...values: unknown[]): Fields {
  const pairs = values.flatMap((key, index): [string, unknown][] =>
    index % 2 ? [] : [[printed(key), index + 1 < values.length ? values[index + 1] : '']],
  );
  return Object.fromEntries(pairs);
}

function dig(...values: unknown[]): unknown {
  const [map, fallback] = [values.pop(), values.pop()];
  if (!values.length || !values.every((key) => typeof key === 'string')) fail('expected keys, a default and a map');
  let current = map;
  for (const key of values) {
    current = isMap(current) ? valueAt(current, key) : fail(`expected a map, got ${kindOf(current)}`);
    if (current === undefined) return fallback;
  }
  return current;
}

function set(map: Fields, key: string, value: unknown): Fields {
  if (map === NIL_MAP) fail('cannot set a key of a map that is missing');
  return Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}

function copy(value: unknown): unknown {
  if (isList(value)) return value.map(copy);
  return isMap(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)])) : value;
}

const filtered = (keeps: boolean) =>
  takesMany(['map'], 'string', (map, ...keys) =>
    Object.fromEntries(Object.entries(map).filter(([key]) => keys.includes(key) === keeps)),
  );

const list = takesMany([], 'any', (...values) => values);
const append = takes(['any', 'any'], (items, value) => [...asList(items), value]);

export const COLLECTIONS: Functions = {
  list,
  tuple: list,
  append,
  push: append,
  prepend: takes(['any', 'any'], (items, value) => [value, ...asList(items)]),
  concat: takesMany([], 'any', (...lists) => orNil(lists.flatMap(asList))),
  first: ofList((items) => items.at(0)),
  last: ofList((items) => items.at(-1)),
  rest: ofList((items) => (items.length ? items.slice(1) : NIL_LIST)),
  initial: ofList((items) => (items.length ? items.slice(0, -1) : NIL_LIST)),
  reverse: ofList((items) => items.toReversed()),
  compact: ofList((items) => items.filter(isTruthy)),
  uniq: ofList((items) => uniqueBy(items, identity)),
  without: takesMany(['any'], 'any', (items, ...unwanted) => {
    const identities = new Set(unwanted.map(identity));
    return asList(items).filter((item) => !identities.has(identity(item)));
  }),
  has: takes(['any', 'any'], (value, items) => asList(items ?? []).some((item) => isDeepStrictEqual(item, value))),
  slice: takesMany(['any'], 'any', slice),
  sortAlpha: takes(['any'], (value) => (isList(value) ? asTexts(value).sort(compareText) : [printed(value)])),

  dict: takesMany([], 'any', dict),
  get: takes(['map', 'string'], (map, key) => (Object.hasOwn(map, key) ? map[key] : '')),
  hasKey: takes(['map', 'string'], (map, key) => Object.hasOwn(map, key)),
  dig: takesMany([], 'handle', dig),
  // Go's order is random, so only a template that sorts the keys has one result.
  keys: takesMany([], 'map', (...maps) => maps.flatMap((map) => Object.keys(map))),
  pluck: takesMany(['string'], 'map', (key, ...maps) => maps.filter((m) => Object.hasOwn(m, key)).map((m) => m[key])),
  pick: filtered(true),
  omit: filtered(false),
  set: takes(['map', 'string', 'any'], set),
  unset: takes(['map', 'string'], (map, key) => (Reflect.deleteProperty(map, key), map)),
  deepCopy: takes(['any'], (value) => copy(value ?? fail('cannot copy nil'))),
};
