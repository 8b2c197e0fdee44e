// The defaults that Cluster API's webhook writes into a Cluster's variables.
import { at, isRecord, record, type Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import { variableDefinitions, type VariableDefinition } from '../cluster/cluster-class';
import { Budget } from './budget';
import { OverLimit } from './errors';
import { valueAt } from './go-template/values';
import { unknownValue } from './unknown-value';
import { readVariables, type Variable } from './variable-lists';

function defaulted(given: unknown, schema: unknown, budget: Budget): unknown {
  budget.spend(1);
  const value = given ?? at(schema, 'default') ?? given;
  if (Array.isArray(value)) return value.map((item) => defaulted(item, at(schema, 'items'), budget));
  if (!isRecord(value)) return value;
  const properties = record(schema, 'properties');
  const entries = Object.keys({ ...value, ...properties }).map((key): [string, unknown] => [
    key,
    defaulted(valueAt(value, key), valueAt(properties, key) ?? at(schema, 'additionalProperties'), budget),
  ]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** A copy in which whatever is missing or null has its default. One that would be too large is an unknown value. */
export function withDefaults(value: unknown, schema: unknown): unknown {
  try {
    return defaulted(value, schema, new Budget());
  } catch (error) {
    if (error instanceof OverLimit) return unknownValue(value, schema);
    throw error;
  }
}

export const defaultOf = ({ schema }: VariableDefinition): unknown => withDefaults(undefined, schema);

/** The variables that Cluster API adds to this topology, because the class has a default for them. */
export function defaultedVariables(topology: Fields, clusterClass: KubeObject): Variable[] {
  const own = readVariables(topology, 'variables').map(({ name }) => name);
  return [...variableDefinitions(clusterClass).values()]
    .filter(({ name, schema }) => !own.includes(name) && at(schema, 'default') !== undefined)
    .map((definition) => ({ name: definition.name, value: defaultOf(definition) }));
}
