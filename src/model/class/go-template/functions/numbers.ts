// Sprig's arithmetic. It takes whatever is not a number as 0.
import { ensureSize } from '../../budget';
import { cannotEvaluate, fail } from '../../errors';
import { int, int64, Integer, parseInteger } from '../values';
import { takes, takesMany, type Functions } from './signature';

function toInteger(value: unknown): bigint {
  if (value instanceof Integer) return value.value;
  if (typeof value === 'boolean') return BigInt(value);
  if (typeof value === 'string') {
    // The library behind Sprig has changed its mind on what to make of "1.5".
    if (/^[-+]?\d*\.\d*[1-9]/.test(value)) cannotEvaluate('it makes an integer of a fraction in a string');
    return parseInteger(value.replace(/\.0+$/, '')) ?? 0n;
  }
  if (typeof value !== 'number') return 0n;
  return Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : cannotEvaluate('a number is too large for an integer');
}

function toFloat(value: unknown): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'string') return Number(toInteger(value));
  if (/^[-+]?(inf|nan|0x)/i.test(value)) cannotEvaluate('a number is in a notation that only Go reads');
  return /^[-+.\de]+$/i.test(value) && Number.isFinite(Number(value)) ? Number(value) : 0;
}

const divisor = (value: unknown) => toInteger(value) || fail('division by zero');

const folding = (combine: (a: bigint, b: bigint) => bigint) =>
  takesMany(['any'], 'any', (...values) => int64(values.map(toInteger).reduce(combine)));

const max = folding((a, b) => (a > b ? a : b));

function until(count: number): Integer[] {
  ensureSize(Math.abs(count) * 8);
  return Array.from({ length: Math.abs(count) }, (_, index) => int(count < 0 ? -index : index));
}

export const NUMBERS: Functions = {
  int: takes(['any'], (value) => int(toInteger(value))),
  int64: takes(['any'], (value) => int64(toInteger(value))),
  float64: takes(['any'], toFloat),
  atoi: takes(['string'], (text) => int(/^[-+]?\d{1,18}$/.test(text) ? BigInt(text) : 0)),
  add: takesMany([], 'any', (...values) => int64(values.map(toInteger).reduce((a, b) => a + b, 0n))),
  add1: takes(['any'], (value) => int64(toInteger(value) + 1n)),
  sub: takes(['any', 'any'], (a, b) => int64(toInteger(a) - toInteger(b))),
  mul: folding((a, b) => BigInt.asIntN(64, a * b)),
  div: takes(['any', 'any'], (a, b) => int64(toInteger(a) / divisor(b))),
  mod: takes(['any', 'any'], (a, b) => int64(toInteger(a) % divisor(b))),
  max,
  biggest: max,
  min: folding((a, b) => (a < b ? a : b)),
  floor: takes(['any'], (value) => Math.floor(toFloat(value))),
  ceil: takes(['any'], (value) => Math.ceil(toFloat(value))),
  until: takes(['int'], until),
};
