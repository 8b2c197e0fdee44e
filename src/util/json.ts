/** YAML aliases may make a value this many times as large as its text. */
const MAX_EXPANSION = 100;

/** Why a value that was read from YAML cannot be sent to an API server, as a clause. */
export function whyNotJson(value: unknown, textLength = Infinity): string | undefined {
  const pending = [value];
  for (const item of pending) {
    if (pending.length > textLength * MAX_EXPANSION + 1) return 'has YAML aliases that make it too large';
    if (typeof item === 'number' && !Number.isFinite(item)) return 'holds .inf or .nan, which JSON cannot hold';
    if (typeof item === 'object' && item !== null) for (const inner of Object.values(item)) pending.push(inner);
  }
  return undefined;
}
