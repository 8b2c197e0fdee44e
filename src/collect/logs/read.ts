import { text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { LogTail } from '../../inventory/logs';
import { keyOf, nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import type { Api } from '../../kube/api/api';
import type { Model } from '../../model/model';
import { managerOf, type ProviderId } from '../../model/platform/providers';
import { messageOf } from '../../util/errors';

const TAIL_LINES = 5000;
const KEPT_LINES = 500;

/** Controllers log whole objects under these keys, bootstrap files and all. */
const OBJECT_DUMP = /([\s,{]"?(?:diff|patch|body|object|data|userData|values)"?[=:]).*/i;

/** Whether a line names a cluster in scope or one of its objects, and its namespace. */
function mentionsCluster({ clusters }: Model): (line: string) => boolean {
  const names = clusters.map((cluster) => ({
    namespace: cluster.namespace,
    own: [
      cluster.object,
      cluster.addon?.object,
      ...[...cluster.groups, ...cluster.machines].map(({ object }) => object),
    ].map((object) => object?.metadata.name),
  }));
  return (line) => {
    const words = new Set<string | undefined>(line.split(/[^\w.-]+/));
    return names.some(({ namespace, own }) => words.has(namespace) && own.some((name) => words.has(name)));
  };
}

/** The tail of each provider's log, cut to the clusters in scope. It is not masked yet. */
export function readLogs(api: Api, model: Model, wanted: ProviderId[]): Promise<LogTail[]> {
  const isRelevant = mentionsCluster(model);
  const read = async (provider: ProviderId, pod: KubeObject): Promise<LogTail> => {
    try {
      const path = `${await api.path(KINDS.Pod, namespaceOf(pod), nameOf(pod))}/log`;
      const log = await api.client.getText({
        path,
        accept: '*/*',
        query: { container: text(managerOf(pod.spec), 'name'), tailLines: String(TAIL_LINES) },
      });
      const lines = log.split('\n').filter(isRelevant).slice(-KEPT_LINES);
      return { provider, pod: keyOf(pod), lines: lines.map((line) => line.replace(OBJECT_DUMP, '$1[left out]')) };
    } catch (error) {
      return { provider, pod: keyOf(pod), lines: [], error: messageOf(error) };
    }
  };
  return Promise.all(
    model.providers.filter(({ id }) => wanted.includes(id)).flatMap(({ id, pods }) => pods.map((pod) => read(id, pod))),
  );
}
