import { groupBy, uniqueBy } from '../../common/collections';
import { cannotTell } from '../../common/errors';
import { kindKey, KINDS } from '../../snapshot/kinds';
import { keyOf } from '../../snapshot/object';
import { Snapshot, type Scope } from '../../snapshot/snapshot';
import type { Listing, Query, Reader } from './api';
import type { Discovery } from './discovery';
import {
  classQueries,
  clusterQueries,
  detailQueries,
  PLATFORM_QUERIES,
  stackQueries,
  unlabelledQueries,
} from './queries';

/** An `overview` is a diagnosis on which no write and no "complete" rests. */
export type Purpose = 'overview' | 'diagnosis' | 'preflight' | 'stacks';

type Answer = Listing & { query: Query };

function requireInstalled(discovery: Discovery, server: string): void {
  const hint = 'Use the context of the management cluster, not that of a workload cluster.';
  if (!discovery.locate(KINDS.Cluster)) throw cannotTell(`Cluster API is not installed in ${server}`, hint);
  if (!discovery.locate(KINDS.ClusterAddon)) {
    throw cannotTell(`${server} has Cluster API, but no Cluster Stack Operator`, hint);
  }
}

/** Reads a snapshot in three round trips: discovery and the platform, the clusters, and what their troubles point to. */
export async function collect(reader: Reader, server: string, scope: Scope, purpose: Purpose): Promise<Snapshot> {
  const mayLag = purpose === 'overview' && !scope.namespace;
  const ask = (queries: Query[]) =>
    Promise.all(
      queries.map(async (query): Promise<Answer> => ({ query, ...(await reader.list({ ...query, mayLag })) })),
    );
  const whole = purpose !== 'stacks';
  const discovered = reader.discovery();
  const version = reader.serverVersion();

  const snapshotOf = async (answers: Answer[]) =>
    new Snapshot({
      objects: [...groupBy(answers, ({ query }) => kindKey(query.kind)).values()].flatMap((ofKind) =>
        uniqueBy(
          ofKind.flatMap(({ objects }) => objects),
          keyOf,
        ),
      ),
      coverage: answers.map(({ query, outcome, message }) => ({
        kind: kindKey(query.kind),
        namespace: query.namespace,
        outcome,
        message,
      })),
      source: 'live',
      now: Date.now(),
      clock: 'now',
      serverVersion: await version,
      groups: (await discovered).groups,
    });

  const platform = async () => {
    const labelled = await ask(whole ? PLATFORM_QUERIES : []);
    return [...labelled, ...(await ask(unlabelledQueries(await snapshotOf(labelled))))];
  };
  const clusters = async () => {
    requireInstalled(await discovered, server);
    return ask([...(whole ? clusterQueries(scope) : []), ...stackQueries(scope)]);
  };
  const first = (await Promise.all([clusters(), platform()])).flat();
  const overview = await snapshotOf(first);
  const details = await ask([
    ...classQueries(overview, scope, purpose === 'preflight'),
    ...(whole ? detailQueries(overview, scope) : []),
  ]);
  return details.length ? snapshotOf([...first, ...details]) : overview;
}
