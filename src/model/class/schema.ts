// Defaults and validates the value of a variable as Cluster API's webhook does.
import Ajv, { type ErrorObject, type ValidateFunction } from 'ajv';
import { at, flag, isRecord, list, numberAt, record, text, type Fields } from '../../inventory/fields';
import { unique } from '../../util/collections';
import type { VariableDefinition } from '../cluster/cluster-class';

// Formats and CEL rules are left to the server-side dry run.
const ajv = new Ajv({
  strict: false,
  allErrors: true,
  useDefaults: true,
  validateFormats: false,
  validateSchema: false,
  unicodeRegExp: false,
  logger: false,
});

const PLAIN_KEYWORDS = [
  'type',
  'default',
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

/** Go's regular expressions have syntax that JavaScript's lack or read differently. */
function isPortablePattern(pattern: string): boolean {
  try {
    new RegExp(pattern);
    return !/\[\[:|\\[AzpPQ]/.test(pattern);
  } catch {
    return false;
  }
}

/** Kubernetes' dialect of OpenAPI as JSON Schema. `closed` is false inside allOf and its kin, which prune nothing. */
function toJsonSchema(schema: unknown, closed: boolean): Fields {
  const source = record(schema, '');
  const result = Object.fromEntries(Object.entries(source).filter(([key]) => PLAIN_KEYWORDS.includes(key)));
  const pattern = text(source, 'pattern');
  if (pattern && isPortablePattern(pattern)) result.pattern = pattern;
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
  /** A copy with the defaults of its nested fields. */
  value: unknown;
  /** Each is a clause that begins with the variable's name. */
  problems: string[];
}

export function checkValue({ name, schema }: VariableDefinition, given: unknown): CheckedValue {
  const validate = validatorFor(schema);
  if (given === undefined || !validate) return { value: given, problems: [] };
  const value = structuredClone(given);
  validate(value);
  return { value, problems: unique((validate.errors ?? []).map((error) => describeError(name, error))) };
}

export const defaultOf = (definition: VariableDefinition): unknown =>
  checkValue(definition, at(definition.schema, 'default')).value;
