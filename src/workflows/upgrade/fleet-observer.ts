import { EventEmitter, once } from 'node:events';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { forCluster } from '../../diagnosis/slice';
import { splitKey } from '../../inventory/object';
import type { Scope } from '../../inventory/snapshot';
import type { Observation, Observer } from '../wait/observer';

/** One set of watches for all the clusters that an upgrade is following. */
export class FleetObserver {
  private readonly followed = new Set<string>();
  private readonly passes = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly source: Observer,
    private readonly scope: Scope,
  ) {}

  /** Runs the watches until the signal. `onPass` sees every pass, which also covers the platform. */
  async run(signal: AbortSignal, onPass: (seen: Observation) => void): Promise<void> {
    for await (const seen of this.source.watch(() => this.scopeOf([...this.followed]), signal)) {
      onPass(seen);
      this.passes.emit('pass', seen);
    }
  }

  /** Reads these clusters again. */
  list(keys: string[]): Promise<Observation> {
    return this.source.list(this.scopeOf(keys));
  }

  of(key: string): Observer {
    return { list: (scope) => this.source.list(scope), watch: (_, signal) => this.watch(key, signal) };
  }

  /** Without the selector: a cluster whose labels change in the middle of a hop is still followed. */
  private scopeOf(keys: string[]): Scope {
    return { ...this.scope, selector: undefined, keys };
  }

  /** It begins with a fresh read, and passes over what the watches still show from before that. */
  private async *watch(key: string, signal: AbortSignal): AsyncIterable<Observation> {
    const metadataIn = (diagnosis?: Diagnosis) => diagnosis?.verdicts[0]?.cluster.object.metadata;
    this.followed.add(key);
    try {
      const first = await this.source.list(splitKey(key));
      const { uid, generation = 0 } = metadataIn(first.diagnosis) ?? {};
      yield first;
      while (!signal.aborted) {
        const [{ diagnosis, trouble }] = (await once(this.passes, 'pass')) as [Observation];
        if (diagnosis && !diagnosis.model.scope.keys?.includes(key)) continue;
        const own = diagnosis && forCluster(diagnosis, key);
        const shown = metadataIn(own);
        const isStale = shown?.uid === uid && (shown?.generation ?? 0) < generation;
        yield { diagnosis: isStale ? undefined : own, trouble };
      }
    } finally {
      this.followed.delete(key);
    }
  }
}
