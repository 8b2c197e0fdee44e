import { text } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import type { LogTail } from '../../../inventory/logs';
import { keyOf, nameOf, namespaceOf, type KubeObject } from '../../../inventory/object';
import type { Api } from '../../../kube/api/api';
import type { Model } from '../../../model/model';
import { crashLoopOf } from '../../../model/platform/crash-loop';
import { managerOf, type Provider, type ProviderId } from '../../../model/platform/providers';
import { messageOf } from '../../../util/errors';

const TAIL_LINES = 5000;
/** Enough for a Go panic with its stack traces. */
const TAIL_LINES_BEFORE_CRASH = 500;
const MAX_BYTES = 8 * 1024 * 1024;
/** Only the leader logs anything of interest, and a provider has few replicas. */
const MAX_PODS = 3;

interface LogSource {
  provider: ProviderId;
  pod: KubeObject;
  container?: string;
  previous?: true;
}

function sourcesOf({ id: provider, pods }: Provider, now: number): LogSource[] {
  // An evicted Pod stays listed, and has no log.
  const living = pods.filter((pod) => text(pod, 'status.phase') !== 'Failed').slice(0, MAX_PODS);
  return living.flatMap((pod): LogSource[] => {
    const current = { provider, pod, container: text(managerOf(pod.spec), 'name') };
    const crash = crashLoopOf(pod, now);
    return crash ? [{ provider, pod, container: crash.container, previous: true }, current] : [current];
  });
}

async function readTail(api: Api, { provider, pod, container, previous }: LogSource): Promise<LogTail> {
  const origin = { provider, pod: keyOf(pod), previous };
  try {
    const log = await api.client.getText({
      path: `${await api.path(KINDS.Pod, namespaceOf(pod), nameOf(pod))}/log`,
      accept: '*/*',
      query: {
        container,
        previous: previous && 'true',
        timestamps: 'true',
        tailLines: String(previous ? TAIL_LINES_BEFORE_CRASH : TAIL_LINES),
        limitBytes: String(MAX_BYTES),
      },
    });
    return { ...origin, lines: log.split('\n') };
  } catch (error) {
    // A log only adds evidence. Without it, the finding prints the command that shows it.
    return { ...origin, lines: [], error: messageOf(error) };
  }
}

/** The end of a provider's log, and after a crash that of the previous container. It is not redacted. */
export function readLogs(api: Api, { providers, now }: Model, wanted: ProviderId): Promise<LogTail[]> {
  const sources = providers.filter(({ id }) => id === wanted).flatMap((provider) => sourcesOf(provider, now));
  return Promise.all(sources.map((source) => readTail(api, source)));
}
