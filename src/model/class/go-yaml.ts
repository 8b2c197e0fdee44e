// Reads what a template has rendered, as Cluster API does: in Go's dialect of YAML 1.1, converted to JSON.
import { FAILSAFE_SCHEMA, loadAll, Type, YAMLException } from 'js-yaml';
import { isRecord, type Fields } from '../../inventory/fields';
import { ensureDepth, MAX_DEPTH, type Budget } from './budget';
import { cannotEvaluate, fail } from './errors';

const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NULL = /^(|~|null|Null|NULL)$/;
const INTEGER = /^([-+]?)(0x[\da-f]+|0o?[0-7]+|0b[01]+|[1-9]\d*|0)$/i;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const NOT_FINITE = /^([-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN))$/;

/** Stands for `<<`. js-yaml's own merge keeps a key that comes before it, and Go's overwrites that key. */
const MERGE = '\0<<';

function numberIn(scalar: string): number | undefined {
  if (NOT_FINITE.test(scalar)) return NaN;
  const plain = /^[-+\d]/.test(scalar) ? scalar.replaceAll('_', '') : scalar;
  const [, sign, digits] = INTEGER.exec(plain) ?? [];
  const magnitude = Number(digits?.replace(/^0(?=\d)/, '0o'));
  if (magnitude < 2 ** 64) return sign === '-' ? 0 - magnitude : magnitude;
  return FLOAT.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

function scalarType(name: string, read: (scalar: string) => unknown): Type {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: 'scalar',
    resolve: (scalar: string | null) => read(scalar ?? '') !== undefined,
    construct: (scalar: string | null) => read(scalar ?? ''),
  });
}

let merges = 0;

const OPTIONS = {
  json: true,
  maxDepth: MAX_DEPTH,
  schema: FAILSAFE_SCHEMA.extend({
    implicit: [
      scalarType('null', (scalar) => (NULL.test(scalar) ? null : undefined)),
      scalarType('bool', (scalar) => TRUE.test(scalar) || (FALSE.test(scalar) ? false : undefined)),
      scalarType('int', numberIn),
      scalarType('float', numberIn),
      // Numbered, because a map may have several.
      scalarType('go-merge', (scalar) => (scalar === '<<' ? `${MERGE}${merges++}` : undefined)),
    ],
  }),
};

function mergedEntries(value: unknown): [string, unknown][] {
  const maps: unknown[] = Array.isArray(value) ? value.toReversed() : [value];
  return maps.flatMap((map) => (isRecord(map) ? Object.entries(map) : fail('its result merges what is not a map')));
}

/** A copy without aliases and merge keys. */
function expanded(value: unknown, budget: Budget, depth: number): unknown {
  ensureDepth(depth);
  budget.spendOnText(typeof value === 'string' ? value.length : 0);
  if (Number.isNaN(value)) fail('its result holds a number that JSON cannot hold');
  if (typeof value === 'string') return value.startsWith(MERGE) ? '<<' : value;
  if (Array.isArray(value)) return value.map((item) => expanded(item, budget, depth + 1));
  if (!isRecord(value)) return value ?? null;
  const entries = Object.entries(value).flatMap(([key, item]): [string, unknown][] => {
    if (key === '[object Object]') fail('its result has a map as a key');
    const copy = expanded(item, budget, depth + 1);
    return key.startsWith(MERGE) ? mergedEntries(copy) : [[key, copy]];
  });
  return Object.fromEntries(entries) satisfies Fields;
}

/** Go passes over whatever follows the first document, which may end with a quote, a bracket or less indentation. */
const mayEndEarly = (text: string, { reason }: YAMLException): boolean =>
  /\n(---|\.\.\.)\s/.test(text) || (reason.includes('document separator') && !/^\n*(- |[\w./-]+:\s|[@`%])/.test(text));

function firstDocument(text: string): unknown {
  if (/^[ \r\n]*\t/.test(text)) fail('its result begins with a tab, which YAML does not allow');
  try {
    return loadAll(text, null, OPTIONS)[0];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes('maxDepth')) ensureDepth(Infinity);
    if (error.reason.includes('tag') || mayEndEarly(text, error)) {
      cannotEvaluate('its result is YAML that only Go may read');
    }
    // The rest of the parser's message quotes the text, which may hold a secret.
    return fail(`its result is not valid YAML: ${error.reason.replace(/ ["!].*/s, '')}`);
  }
}

export const parseGoYaml = (text: string, budget: Budget): unknown => expanded(firstDocument(text), budget, 0);
