export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS: Record<string, number> = { ms: 1, s: SECOND, m: MINUTE, h: HOUR, d: DAY };

/** Reads Go's durations (`90s`, `1h30m`), days, and bare seconds. */
export function parseDuration(input: string): number | undefined {
  if (/^\d+$/.test(input)) return Number(input) * SECOND;
  if (!/^(\d+(\.\d+)?(ms|s|m|h|d))+$/.test(input)) return undefined;
  const parts = [...input.matchAll(/([\d.]+)(ms|s|m|h|d)/g)];
  return parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * (UNITS[unit ?? ''] ?? 0), 0);
}

export function formatDuration(ms: number): string {
  const whole = (unit: number) => Math.floor(Math.max(ms, 0) / unit);
  if (ms < 2 * MINUTE) return `${whole(SECOND)}s`;
  if (ms < 2 * HOUR) return `${whole(MINUTE)}m`;
  return ms < 2 * DAY ? `${whole(HOUR)}h` : `${whole(DAY)}d`;
}

export const formatTime = (ms: number): string => new Date(ms).toISOString().replace(/\.\d+Z$/, 'Z');

/** A time that fits in a file name: 20261225-093012. */
export const compactTime = (ms: number): string => formatTime(ms).replace(/[-:Z]/g, '').replace('T', '-');

function pick(times: (number | undefined)[], better: (a: number, b: number) => number): number | undefined {
  let best: number | undefined;
  for (const time of times) if (time !== undefined) best = best === undefined ? time : better(best, time);
  return best;
}

export const latest = (times: (number | undefined)[]) => pick(times, Math.max);
export const earliest = (times: (number | undefined)[]) => pick(times, Math.min);

export const timeOrNull = (ms: number | undefined): string | null => (ms === undefined ? null : formatTime(ms));
