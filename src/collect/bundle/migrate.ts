import { list, numberAt, record, text, type Fields } from '../../inventory/fields';
import { keyOf, toKubeObject } from '../../inventory/object';
import { Snapshot } from '../../inventory/snapshot';
import { readProviders } from '../../model/platform/providers';
import { present } from '../../util/collections';

/** Format 1 did not say which provider wrote a log, and had no clock, workload clusters, skipped files or notes. */
function fromFormat1(bundle: unknown): Fields {
  const objects = present(list(bundle, 'objects').map((object) => toKubeObject(object)));
  const providers = readProviders(new Snapshot({ objects, coverage: [], source: 'bundle', now: 0, clock: 'bundle' }));
  const providerOf = (pod: string | undefined) => providers.find(({ pods }) => pods.some((own) => keyOf(own) === pod));
  const logs = list(bundle, 'logs').map((log) => ({ ...record(log, ''), provider: providerOf(text(log, 'pod'))?.id }));
  return { ...record(bundle, ''), formatVersion: 2, clock: 'bundle', logs: logs.length ? logs : undefined };
}

/** Format 3 only adds kinds and sources. What format 2 lacks is not in its coverage, and so is unchecked. */
const fromFormat2 = (bundle: unknown): Fields => ({ ...record(bundle, ''), formatVersion: 3 });

/** A bundle of an earlier format in the present one. Anything else is returned as it is. */
export function migrate(bundle: unknown): unknown {
  const version = numberAt(bundle, 'formatVersion');
  if (version === 1) return migrate(fromFormat1(bundle));
  return version === 2 ? fromFormat2(bundle) : bundle;
}
