import { usageError } from '../util/errors';
import { list, stringMap, text, texts } from './fields';

export interface Requirement {
  key: string;
  operator: string;
  values: string[];
}

const KEY = String.raw`[\w][\w./-]*`;
const EXISTENCE = new RegExp(String.raw`^(!?)\s*(${KEY})$`);
const EQUALITY = new RegExp(String.raw`^(${KEY})\s*(==|=|!=)\s*([\w.-]*)$`);
const MEMBERSHIP = new RegExp(String.raw`^(${KEY})\s+(in|notin)\s*\(([\w\s.,-]*)\)$`);

function parseRequirement(part: string): Requirement {
  const [, negated, existing] = EXISTENCE.exec(part) ?? [];
  if (existing) return { key: existing, operator: negated ? 'DoesNotExist' : 'Exists', values: [] };
  const [, key, operator, values] = EQUALITY.exec(part) ?? MEMBERSHIP.exec(part) ?? [];
  if (!key || values === undefined) {
    throw usageError(`"${part}" is not a label selector`, 'Write key=value, key!=value, key in (a,b), key or !key.');
  }
  const excludes = operator === '!=' || operator === 'notin';
  return { key, operator: excludes ? 'NotIn' : 'In', values: values.split(',').map((value) => value.trim()) };
}

/** The selector of kubectl's `-l`. */
export function parseSelector(selector = ''): Requirement[] {
  return selector.trim() ? selector.split(/,(?![^(]*\))/).map((part) => parseRequirement(part.trim())) : [];
}

/** The `matchLabels` and `matchExpressions` of an object's selector. */
export function readSelector(selector: unknown): Requirement[] {
  return [
    ...Object.entries(stringMap(selector, 'matchLabels')).map(([key, value]) => ({
      key,
      operator: 'In',
      values: [value],
    })),
    ...list(selector, 'matchExpressions').map((item) => ({
      key: text(item, 'key') ?? '',
      operator: text(item, 'operator') ?? '',
      values: texts(item, 'values'),
    })),
  ];
}

export function selects(requirements: Requirement[], labels: Record<string, string>): boolean {
  return requirements.every(({ key, operator, values }) => {
    const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
    if (operator === 'Exists') return value !== undefined;
    if (operator === 'DoesNotExist') return value === undefined;
    return (value !== undefined && values.includes(value)) === (operator === 'In');
  });
}
