// Go's values, as a template sees them. A number is a float64, since that is what Go makes of every number in JSON.
// `null` is a nil that a map or a list holds, and `undefined` is no value at all, as for a key that is missing.
import { isRecord, type Fields } from '../../../inventory/fields';
import { compareText } from '../../../util/collections';

/** Only a constant or a function yields one. Go does not pass an int64 where an int is wanted. */
export class Integer {
  constructor(
    readonly value: bigint,
    readonly type: 'int' | 'int64',
  ) {}
}

export const int = (value: number | bigint) => new Integer(BigInt.asIntN(64, BigInt(value)), 'int');
export const int64 = (value: bigint) => new Integer(BigInt.asIntN(64, value), 'int64');

export const isNil = (value: unknown): value is null | undefined => value === undefined || value === null;
export const isList = (value: unknown): value is unknown[] => Array.isArray(value);
export const isMap = (value: unknown): value is Fields => isRecord(value) && !(value instanceof Integer);

/** Go's nil map and nil slice act as empty ones, but the map cannot be written, and the slice is null in JSON. */
export const NIL_MAP: Fields = Object.freeze({});
export const NIL_LIST: readonly unknown[] = Object.freeze([]);
export const orNil = (items: unknown[]) => (items.length ? items : NIL_LIST);

export const sortedEntries = (map: Fields) => Object.entries(map).sort(([a], [b]) => compareText(a, b));
export const valueAt = (map: Fields, key: string): unknown => (Object.hasOwn(map, key) ? map[key] : undefined);

/** By the names of Go's reflect.Kind. */
export function kindOf(value: unknown): string {
  if (isNil(value)) return 'invalid';
  if (value instanceof Integer) return value.type;
  if (typeof value === 'object') return isList(value) ? 'slice' : 'map';
  return typeof value === 'number' ? 'float64' : typeof value === 'boolean' ? 'bool' : 'string';
}

export function isTruthy(value: unknown): boolean {
  if (value instanceof Integer) return value.value !== 0n;
  if (isList(value)) return value.length > 0;
  return isMap(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** An integer as Go spells it: with a sign, a prefix for the base, and underscores. */
export function parseInteger(text: string): bigint | undefined {
  const [, sign, digits] =
    /^([-+]?)(0x(?:_?[\da-f])+|0o?(?:_?[0-7])+|0b(?:_?[01])+|[1-9](?:_?\d)*|0)$/i.exec(text) ?? [];
  if (digits === undefined || digits.length > 130) return undefined;
  const value = BigInt(digits.replaceAll('_', '').replace(/^0(?=\d)/, '0o')) * (sign === '-' ? -1n : 1n);
  return value === BigInt.asIntN(64, value) ? value : undefined;
}
