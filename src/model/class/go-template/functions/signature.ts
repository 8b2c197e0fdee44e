// Declares a function with Go's types for its parameters, since Go fails on an argument of any other type.
import type { Fields } from '../../../../inventory/fields';
import type { Budget } from '../../budget';
import { fail } from '../../errors';
import { Integer, isMap, kindOf, NIL_MAP } from '../values';

interface Types {
  string: string;
  int: number;
  bool: boolean;
  map: Fields;
  any: unknown;
  /** As `any`, for a function that does not go through all that the value holds. */
  handle: unknown;
}

type Type = keyof Types;
type Values<Parameters extends Type[]> = { [Index in keyof Parameters]: Types[Parameters[Index]] };

export interface GoFunction {
  parameters: Type[];
  rest?: Type;
  run: (...values: never) => unknown;
}

export type Functions = Record<string, GoFunction>;

export const takes = <const Parameters extends Type[]>(
  parameters: Parameters,
  run: (...values: Values<Parameters>) => unknown,
): GoFunction => ({ parameters, run });

export const takesMany = <const Parameters extends Type[], Rest extends Type>(
  parameters: Parameters,
  rest: Rest,
  run: (...values: [...Values<Parameters>, ...Types[Rest][]]) => unknown,
): GoFunction => ({ parameters, rest, run });

function passed(value: unknown, type: Type, budget: Budget): unknown {
  if (type === 'any' || type === 'string') budget.spendOn(value);
  if (type === 'any' || type === 'handle') return value ?? null;
  if (type === 'map' && (value === undefined || isMap(value))) return value ?? NIL_MAP;
  if (kindOf(value) === type) return value instanceof Integer ? Number(value.value) : value;
  return fail(`expected ${type}, got ${kindOf(value) === 'invalid' ? 'no value' : kindOf(value)}`);
}

export function call({ parameters, rest, run }: GoFunction, values: unknown[], budget: Budget): unknown {
  if (values.length < parameters.length || (!rest && values.length > parameters.length)) {
    fail(`expected ${rest ? 'at least ' : ''}${parameters.length} arguments, got ${values.length}`);
  }
  const given = values.map((value, index) => passed(value, parameters[index] ?? rest ?? 'any', budget));
  return run(...(given as never));
}
