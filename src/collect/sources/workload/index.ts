import { at, flag, list, stringMap, text, texts } from '../../../inventory/fields';
import type { WorkloadContents } from '../../../inventory/workload';
import { mapStrings } from '../../../util/collections';
import { redactMessage } from '../../../util/redact';
import { labelFilter } from '../../bundle/metadata';
import { reduceObjects } from '../../bundle/reduce';
import { objectsIn, readCoverage, storedClusterReading } from '../../bundle/stored';
import { storedAddonObject } from '../charts/stored';
import type { Source } from '../source';

function readDeprecatedApis(raw: unknown): WorkloadContents['deprecatedApis'] {
  if (!raw) return undefined;
  const said = text(raw, 'outcome');
  const empty = { group: '', version: '', resource: '', subresource: '', removedIn: '' };
  return {
    outcome: said === 'listed' || said === 'forbidden' ? said : 'failed',
    message: text(raw, 'message'),
    used: list(raw, 'used').map((api) => ({ ...empty, ...stringMap(api, '') })),
  };
}

function readListed(raw: unknown): WorkloadContents['listed'] {
  if (!raw) return undefined;
  const absent = list(raw, 'absent').map(storedAddonObject);
  return { addonVersion: text(raw, 'addonVersion'), absent, unread: texts(raw, 'unread') };
}

export const workloadSource: Source<'workloads'> = {
  id: 'workloads',
  open: async (management, access) => (await import('./read')).workloadReader(management, access),
  toBundle(readings, { model: { snapshot, now } }) {
    const keptLabels = labelFilter(snapshot);
    return readings.map(({ objects, ...rest }) => ({
      ...mapStrings(rest, redactMessage),
      objects: reduceObjects(objects, { site: 'workload', keptLabels, now }),
    }));
  },
  fromBundle(raw) {
    const reading = storedClusterReading(raw);
    return (
      reading && {
        ...reading,
        objects: objectsIn(raw),
        coverage: list(raw, 'coverage').map(readCoverage),
        isOwnLogin: flag(raw, 'isOwnLogin') || undefined,
        deprecatedApis: readDeprecatedApis(at(raw, 'deprecatedApis')),
        listed: readListed(at(raw, 'listed')),
      }
    );
  },
};
