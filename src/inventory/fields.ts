// Objects come from servers and from pasted text, so no field is trusted to exist or to have its type.
import { memoized } from '../util/collections';

export type Fields = Record<string, unknown>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const splitPaths = new Map<string, string[]>();

/** The value at a dotted path; the empty path is the value itself. */
export function at(value: unknown, path: string): unknown {
  let steps = splitPaths.get(path);
  if (!steps) splitPaths.set(path, (steps = path ? path.split('.') : []));
  let current = value;
  for (const step of steps) {
    if (!isRecord(current)) return undefined;
    current = current[step];
  }
  return current ?? undefined;
}

/** A string that is not empty. */
export function text(value: unknown, path: string): string | undefined {
  const found = at(value, path);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

/** A number, also a whole one that a tool has put in quotes. */
export function numberAt(value: unknown, path: string): number | undefined {
  const found = at(value, path);
  if (typeof found === 'string') return /^\d{1,15}$/.test(found) ? Number(found) : undefined;
  return typeof found === 'number' && Number.isFinite(found) ? found : undefined;
}

/** Kubernetes reads YAML 1.1, where `yes` and `on` are true as well. */
export function flag(value: unknown, path: string): boolean {
  const found = at(value, path);
  return found === true || (typeof found === 'string' && /^(true|yes|on)$/i.test(found));
}

export function list(value: unknown, path: string): unknown[] {
  const found = at(value, path);
  return Array.isArray(found) ? found : [];
}

export function texts(value: unknown, path: string): string[] {
  return list(value, path).filter((item) => typeof item === 'string');
}

export function record(value: unknown, path: string): Fields {
  const found = at(value, path);
  return isRecord(found) ? found : {};
}

/** Labels or annotations. A key without a value, as YAML allows, is still set. */
export function stringMap(value: unknown, path: string): Record<string, string> {
  const found = record(value, path);
  // The usual case needs no copy.
  if (Object.values(found).every((item) => typeof item === 'string')) return found as Record<string, string>;
  const asText = (item: unknown) => (typeof item === 'string' ? item : item == null ? '' : JSON.stringify(item));
  return Object.fromEntries(Object.entries(found).map(([key, item]) => [key, asText(item)]));
}

const parseTime = memoized((stamp) => {
  const ms = /^\d{4}-\d\d-\d\d[T ]/.test(stamp) ? Date.parse(stamp) : NaN;
  return ms > 0 ? ms : undefined;
});

/** Milliseconds since the epoch. Go's zero time counts as no time. */
export function time(value: unknown, path: string): number | undefined {
  const stamp = text(value, path);
  return stamp === undefined ? undefined : parseTime(stamp);
}
