export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].map(([first]) => first);
}

/** Drops the entries that a `condition && value` left empty. */
export function present<T>(items: (T | false | '' | 0 | null | undefined)[]): T[] {
  return items.filter((item): item is T => Boolean(item));
}

/** Orders by code unit, so that the result does not depend on the locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** A copy of JSON data with every string value rewritten. */
export function mapStrings<T>(value: T, rewrite: (text: string, key: string) => string, key = ''): T {
  if (typeof value === 'string') return rewrite(value, key) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, rewrite, key)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, rewrite, name)])) as T;
}

/** For a pure function of a string that a fleet repeats thousands of times, such as a version or a timestamp. */
export function memoized<T>(compute: (text: string) => T, most = 10_000): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const found = known.get(text);
    if (found !== undefined || known.has(text)) return found as T;
    // A wait runs for hours.
    if (known.size >= most) known.clear();
    const value = compute(text);
    known.set(text, value);
    return value;
  };
}
