// Validates the value of a variable as Cluster API's webhook does.
import Ajv, { type ErrorObject, type ValidateFunction } from 'ajv';
import { flag, isRecord, list, numberAt, record, type Fields } from '../../inventory/fields';
import { unique } from '../../util/collections';
import type { VariableDefinition } from '../cluster/cluster-class';
import { Budget } from './budget';
import { withDefaults } from './defaults';
import { CannotEvaluate, cannotEvaluate, OverLimit } from './errors';
import { patternFor } from './pattern';
import { isUnknown } from './unknown-value';

/** ajv compares the items of a list pairwise for uniqueItems, so this is less than a template may take. */
const MAX_STEPS = 20_000;

/** ajv tells patterns apart by toString. */
const goPattern = (source: string) => ({
  test: (value: string) =>
    (patternFor(source, value) ?? cannotEvaluate('its schema has a pattern that Go cannot compile')).test(value),
  toString: () => source,
});

// Formats and CEL rules are left to the server-side dry run.
const ajv = new Ajv({
  strict: false,
  allErrors: true,
  validateFormats: false,
  validateSchema: false,
  code: { regExp: Object.assign(goPattern, { code: 'goPattern' }) },
  logger: false,
});

const PLAIN_KEYWORDS = [
  'type',
  'pattern',
  'enum',
  'required',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'uniqueItems',
  'minProperties',
  'maxProperties',
];

/** Kubernetes' dialect of OpenAPI as JSON Schema. `closed` is false inside allOf and its kin, which prune nothing. */
function toJsonSchema(schema: unknown, closed: boolean): Fields {
  const source = record(schema, '');
  const result = Object.fromEntries(Object.entries(source).filter(([key]) => PLAIN_KEYWORDS.includes(key)));
  result[flag(source, 'exclusiveMinimum') ? 'exclusiveMinimum' : 'minimum'] = numberAt(source, 'minimum');
  result[flag(source, 'exclusiveMaximum') ? 'exclusiveMaximum' : 'maximum'] = numberAt(source, 'maximum');
  if (flag(source, 'x-kubernetes-int-or-string')) result.type = ['integer', 'string'];
  if (isRecord(source.items)) result.items = toJsonSchema(source.items, closed);
  if (isRecord(source.not)) result.not = toJsonSchema(source.not, false);
  for (const keyword of ['allOf', 'anyOf', 'oneOf']) {
    const branches = list(source, keyword);
    if (branches.length) result[keyword] = branches.map((branch) => toJsonSchema(branch, false));
  }
  const properties = Object.entries(record(source, 'properties'));
  result.properties = Object.fromEntries(properties.map(([name, inner]) => [name, toJsonSchema(inner, closed)]));
  if (isRecord(source.additionalProperties)) {
    result.additionalProperties = toJsonSchema(source.additionalProperties, closed);
  } else if (closed && source.type === 'object' && !flag(source, 'x-kubernetes-preserve-unknown-fields')) {
    result.additionalProperties = false;
  }
  return result;
}

/** By the schema's text, because a fleet has the same class in many namespaces. */
const validators = new Map<string, ValidateFunction | undefined>();

function compile(schema: unknown): ValidateFunction | undefined {
  try {
    return ajv.compile(toJsonSchema(schema, true));
  } catch {
    // Cluster API accepts no such class, and says so in its VariablesReady condition.
    return undefined;
  }
}

function validatorFor(schema: unknown): ValidateFunction | undefined {
  const key = JSON.stringify(schema ?? {});
  if (!validators.has(key)) validators.set(key, compile(schema));
  return validators.get(key);
}

/** ajv's messages quote the schema, and never the value. */
function describeError(name: string, { instancePath, keyword, params, message }: ErrorObject): string {
  const path = name + instancePath.replaceAll('/', '.');
  if (keyword === 'required') return `${path}.${String(params.missingProperty)} is required`;
  if (keyword === 'additionalProperties') return `${path}.${String(params.additionalProperty)} is not in the schema`;
  if (keyword === 'type') return `${path} must be of type ${String(params.type)}`;
  if (keyword === 'enum') return `${path} must be one of ${list(params, 'allowedValues').map(String).join(', ')}`;
  return `${path} ${message ?? 'does not fit the schema'}`;
}

export interface CheckedValue {
  /** Each is a clause that begins with the variable's name. */
  problems: string[];
  /** Why it could not be checked. */
  unchecked?: string;
}

/** A bundle holds no values, and `undefined` stands for one of those. */
export function checkValue({ name, schema }: VariableDefinition, given: unknown): CheckedValue {
  const validate = given === undefined ? undefined : validatorFor(schema);
  if (!validate) return { problems: [] };
  try {
    const value = withDefaults(given, schema);
    if (isUnknown(value)) throw new OverLimit('it is too large with its defaults');
    new Budget(MAX_STEPS).spendOn(value);
    validate(value);
    return { problems: unique((validate.errors ?? []).map((error) => describeError(name, error))) };
  } catch (error) {
    if (error instanceof CannotEvaluate) return { problems: [], unchecked: error.message };
    throw error;
  }
}
