import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Scope } from '../../inventory/snapshot';
import { hasStatusCode, isOutage, NotInstalledError } from '../../kube/api/errors';
import { Watcher } from '../../kube/api/watcher';
import { UserError } from '../../util/errors';
import { pause } from '../../util/signals';
import { SECOND } from '../../util/time';
import type { Inspector, ReadRequest } from '../inspector';
import { REFUSAL_PATIENCE } from './stop-policy';

/** How often time alone is judged. */
const TICK = SECOND;
/** How long changes are gathered before a pass. */
const GATHER = SECOND / 4;
const LONGEST_PAUSE = 5 * SECOND;

/** One pass over the clusters. Without a diagnosis, `trouble` says why there is none. */
export interface Observation {
  diagnosis?: Diagnosis;
  /** Why the diagnosis is missing, or may be out of date. */
  trouble?: UserError;
}

/** A stream of diagnoses, and a way to confirm one. */
export interface Observer {
  /** Yields on every change and as time passes, from watches. */
  watch(scope: () => Scope, signal: AbortSignal): AsyncIterable<Observation>;
  list(scope: Scope): Promise<Observation>;
}

export function observerOf(inspector: Inspector): Observer {
  let awayAt = -Infinity;

  /** A server that does not answer, or is still starting, may be back for the next pass. */
  async function observe(request: ReadRequest): Promise<Observation> {
    // A server that is starting answers discovery before it has loaded its CRDs.
    const mayBeStarting = performance.now() - awayAt < REFUSAL_PATIENCE;
    if (mayBeStarting) inspector.api.forgetDiscovery();
    try {
      return { diagnosis: await inspector.diagnose(request) };
    } catch (error) {
      if (error instanceof NotInstalledError && mayBeStarting) return { trouble: error };
      if (!(error instanceof UserError && (isOutage(error) || hasStatusCode(error, 401, 403)))) throw error;
      awayAt = performance.now();
      return { trouble: error };
    }
  }

  return {
    list: (scope) => observe({ scope, purpose: 'diagnosis' }),

    async *watch(scope, signal) {
      const watcher = new Watcher(inspector.api);
      try {
        while (!signal.aborted) {
          const started = performance.now();
          const seen = await observe({ scope: scope(), purpose: 'diagnosis', reader: watcher });
          const took = performance.now() - started;
          yield { ...seen, trouble: seen.trouble ?? watcher.trouble };
          await watcher.nextChange(TICK);
          // A pass over a fleet is long, and must not keep a core busy.
          await pause(Math.min(Math.max(GATHER, 3 * took), LONGEST_PAUSE), signal);
        }
      } finally {
        watcher.close();
      }
    },
  };
}
