import { EventEmitter, once } from 'node:events';
import type { Finding } from '../../diagnosis/causes';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { splitKey } from '../../inventory/object';
import type { Scope } from '../../inventory/snapshot';
import type { Observation, Observer } from '../wait/observer';

/** One set of watches for all the clusters that a fleet upgrade is following. */
export class SharedObserver {
  private readonly followed = new Set<string>();
  private readonly passes = new EventEmitter().setMaxListeners(0);

  constructor(
    private readonly source: Observer,
    private readonly scope: Scope,
  ) {}

  /** Runs the watches until the signal. `onPass` sees every pass, which also covers the platform. */
  async run(signal: AbortSignal, onPass: (seen: Observation) => void): Promise<void> {
    for await (const seen of this.source.watch(() => ({ ...this.scope, keys: [...this.followed] }), signal)) {
      onPass(seen);
      this.passes.emit('pass', seen);
    }
  }

  /** The view of one cluster. It passes over what the watches still show from before `generation`. */
  of(key: string, generation: number): Observer {
    return { list: (scope) => this.source.list(scope), watch: (_, signal) => this.watch(key, generation, signal) };
  }

  private async *watch(key: string, generation: number, signal: AbortSignal): AsyncIterable<Observation> {
    this.followed.add(key);
    try {
      while (!signal.aborted) {
        const [{ diagnosis, trouble }] = (await once(this.passes, 'pass')) as [Observation];
        if (diagnosis && !diagnosis.model.scope.keys?.includes(key)) continue;
        const own = diagnosis && diagnosisOfCluster(diagnosis, key);
        const isStale = (own?.verdicts[0]?.cluster.object.metadata.generation ?? Infinity) < generation;
        yield { diagnosis: isStale ? undefined : own, trouble };
      }
    } finally {
      this.followed.delete(key);
    }
  }
}

export function diagnosisOfCluster(diagnosis: Diagnosis, key: string): Diagnosis {
  const verdicts = diagnosis.verdicts.filter(({ cluster }) => cluster.key === key);
  const concerns = ({ cluster, isOutage }: Finding) => !cluster || cluster.key === key || isOutage === true;
  return {
    ...diagnosis,
    model: { ...diagnosis.model, scope: splitKey(key), clusters: verdicts.map(({ cluster }) => cluster) },
    verdicts,
    findings: diagnosis.findings.filter(concerns),
    ignored: diagnosis.ignored.filter(concerns),
    unchecked: diagnosis.unchecked.filter(({ cluster = key }) => cluster === key),
  };
}
