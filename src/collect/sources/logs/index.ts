import { flag, text, texts } from '../../../inventory/fields';
import { PROVIDER_IDS } from '../../../model/platform/providers';
import { present, unique } from '../../../util/collections';
import { MINUTE } from '../../../util/time';
import type { Source } from '../source';
import { readLogs } from './read';
import { reduceLogs } from './reduce';

export const logSource: Source<'logs'> = {
  id: 'logs',
  open: (management, access) =>
    Promise.resolve({
      reuseFor: MINUTE,
      wanted(model, findings) {
        const providers = access.logs === 'all' ? PROVIDER_IDS : present(findings().map(({ needsLog }) => needsLog));
        return unique(providers).map((id) => ({ key: id, read: () => readLogs(management, model, id) }));
      },
    }),
  toBundle: reduceLogs,
  fromBundle(raw) {
    const pod = text(raw, 'pod');
    if (!pod) return undefined;
    return {
      provider: text(raw, 'provider') ?? 'unknown',
      pod,
      previous: flag(raw, 'previous') || undefined,
      lines: texts(raw, 'lines'),
      error: text(raw, 'error'),
    };
  },
};
