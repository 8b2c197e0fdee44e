import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Sleeps, but no longer than until the signal. */
export const pause = (ms: number, signal: AbortSignal): Promise<void> =>
  sleep(ms, undefined, { signal }).catch(() => undefined);

/** The result of `work`, or undefined as soon as the signal comes first. */
export async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
  const done = new AbortController();
  const aborted = signal.aborted ? Promise.resolve() : once(signal, 'abort', { signal: done.signal });
  try {
    return await Promise.race([
      work,
      aborted.then(
        () => undefined,
        () => undefined,
      ),
    ]);
  } finally {
    done.abort();
  }
}

/** A clock that never jumps, as the wall clock can. Only the differences of its readings count. */
export interface Stopwatch {
  elapsed(): number;
  sleep(ms: number): Promise<void>;
}

export const STOPWATCH: Stopwatch = {
  elapsed: () => performance.now(),
  // A timer can fire a millisecond early.
  sleep: (ms) => sleep(Math.max(ms, 0) + 5),
};
