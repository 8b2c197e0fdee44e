import { list, record, text, type Fields } from '../../inventory/fields';
import { keyOf, toKubeObject } from '../../inventory/object';
import { Snapshot } from '../../inventory/snapshot';
import { readProviders } from '../../model/platform/providers';
import { present } from '../../util/collections';

/** Format 1 did not say which provider wrote a log, and had no clock, workload clusters, skipped files or notes. */
export function fromFormat1(bundle: unknown): Fields {
  const objects = present(list(bundle, 'objects').map((object) => toKubeObject(object)));
  const providers = readProviders(new Snapshot({ objects, coverage: [], source: 'bundle', now: 0, clock: 'bundle' }));
  const providerOf = (pod: string | undefined) => providers.find(({ pods }) => pods.some((own) => keyOf(own) === pod));
  const logs = list(bundle, 'logs').map((log) => ({ ...record(log, ''), provider: providerOf(text(log, 'pod'))?.id }));
  return { ...record(bundle, ''), formatVersion: 2, clock: 'bundle', logs: logs.length ? logs : undefined };
}
