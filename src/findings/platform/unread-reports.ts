import { kindKey, KINDS } from '../../inventory/kinds';
import type { Model } from '../../model/model';
import type { Input } from '../check';

const REPORTING_KINDS = [KINDS.Event, KINDS.Cluster, KINDS.ClusterStackRelease];

/** The kinds that report failed calls and could not be read. Events are not listed everywhere, which is no gap. */
export function unreadReports({ snapshot }: Model): Input[] {
  const unread = snapshot.contents.coverage.filter(({ outcome }) => outcome === 'forbidden' || outcome === 'failed');
  return REPORTING_KINDS.flatMap((kind) =>
    unread
      .filter((entry) => entry.kind === kindKey(kind))
      .map(({ namespace }) => (namespace ? { kind, namespace } : kind)),
  );
}
