import expandBraces from 'brace-expansion';
import { isRecord, stringMap, text, type Fields } from '../../inventory/fields';

export type Shape = Map<string, Shape>;

/** The last step of a path to a map of strings that is kept whole. */
const WHOLE = '**';

export function shapeOf(fields: string[], wholeMaps: string[] = []): Shape {
  const root: Shape = new Map();
  const patterns = [...fields, ...wholeMaps.map((path) => `${path}.${WHOLE}`)];
  for (const path of patterns.flatMap((pattern) => expandBraces(pattern))) {
    let node = root;
    for (const step of path.split('.')) {
      const next: Shape = node.get(step) ?? new Map<string, Shape>();
      node.set(step, next);
      node = next;
    }
  }
  return root;
}

/** A copy with only the fields that the shape names. */
export function pick(value: unknown, shape: Shape): unknown {
  if (value === undefined || value === null) return undefined;
  if (shape.has('?')) return {};
  if (Array.isArray(value)) {
    return value
      .map((item) => (shape.has('*') ? { name: text(item, 'name') } : pick(item, shape)))
      .filter((item) => item !== undefined);
  }
  if (!isRecord(value)) return shape.size ? undefined : value;
  if (shape.has(WHOLE)) return stringMap(value, '');
  if (shape.has('*')) return Object.fromEntries(Object.keys(value).map((key) => [key, '']));
  const kept: Fields = {};
  for (const [key, inner] of shape) {
    const item = pick(value[key], inner);
    if (item !== undefined) kept[key] = item;
  }
  return shape.size ? kept : undefined;
}
