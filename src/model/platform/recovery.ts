import { latest, MINUTE } from '../../util/time';
import { whenTrue } from '../conditions';
import type { Model } from '../model';
import { isRolledOut, type ProviderId } from './providers';

/** A controller doubles the time between its retries, up to 1,000 seconds. */
export const LONGEST_BACKOFF = 17 * MINUTE;

/**
 * If a provider came back after calls to it began to fail, the error may be gone. This is how long the caller may then
 * take to try again, which is at most as long as it has been failing.
 */
export function retryAfterRecovery(
  id: ProviderId | undefined,
  failingSince: number | undefined,
  model: Model,
): number | undefined {
  const provider = id && model.provider(id);
  if (!provider || failingSince === undefined || !isRolledOut(provider)) return undefined;
  const backSince = latest([
    whenTrue(provider.deployment, 'Available')?.since,
    ...provider.pods.map((pod) => whenTrue(pod, 'Ready')?.since),
  ]);
  if (backSince === undefined || backSince < failingSince) return undefined;
  const backoff = Math.min(backSince - failingSince + MINUTE, LONGEST_BACKOFF);
  return model.now - backSince < backoff ? backoff : undefined;
}
