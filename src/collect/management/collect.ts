import { kindKey, KINDS, specOf } from '../../inventory/kinds';
import { keyOf } from '../../inventory/object';
import { Snapshot, type Scope } from '../../inventory/snapshot';
import type { Listing, Query, Reader } from '../../kube/api/api';
import type { Discovery } from '../../kube/api/discovery';
import { NotInstalledError } from '../../kube/api/errors';
import { groupBy, present, uniqueBy } from '../../util/collections';
import { futureTimestampNote } from '../files/future';
import {
  borrowedClassQueries,
  detailQueries,
  memberQueries,
  platformQueries,
  stackQueries,
  templateQueries,
} from './queries';
import { unlabelledQueries } from './unlabelled';

/** An `overview` may lag by a moment, so no write and no verdict of "complete" may depend on it. */
export type Purpose = 'overview' | 'diagnosis' | 'preflight' | 'stacks';

export interface Collection {
  scope: Scope;
  purpose: Purpose;
  withWorkload: boolean;
}

type Answer = Listing & { query: Query };

function requireInstalled(discovery: Discovery, server: string): void {
  if (!discovery.locate(KINDS.Cluster)) throw new NotInstalledError(`Cluster API is not installed in ${server}`);
  if (!discovery.locate(KINDS.ClusterAddon)) {
    throw new NotInstalledError(`${server} has Cluster API, but no Cluster Stack Operator`);
  }
}

function admit({ kind }: Query, listing: Listing): Listing {
  if (!specOf(kind)?.management?.withoutSpec) return listing;
  return { ...listing, objects: listing.objects.map((object) => ({ ...object, spec: undefined })) };
}

function objectsIn(answers: Answer[]) {
  return [...groupBy(answers, ({ query }) => kindKey(query.kind)).values()].flatMap((ofKind) =>
    ofKind.length === 1
      ? ofKind[0].objects
      : uniqueBy(
          ofKind.flatMap(({ objects }) => objects),
          keyOf,
        ),
  );
}

/** Reads a snapshot in three round trips: discovery and the platform, the clusters, and the details of those in trouble. */
export async function collect(
  reader: Reader,
  server: string,
  { scope, purpose, withWorkload }: Collection,
): Promise<Snapshot> {
  // A fleet's plan may lag too, because each hop reads its own cluster again before the patch.
  const mayLag = (purpose === 'overview' || purpose === 'preflight') && !scope.namespace;
  // Without its watch cache, the server decodes every schema even to list the CRDs' metadata.
  const lags = ({ isCached = false }: Query) => mayLag || (isCached && purpose === 'overview');
  const ask = (queries: Query[]) =>
    Promise.all(
      queries.map(async (query): Promise<Answer> => ({
        query,
        ...admit(query, await reader.list({ ...query, mayLag: lags(query) })),
      })),
    );
  const whole = purpose !== 'stacks';
  const discovered = reader.discovery();
  const version = reader.serverVersion();

  const snapshotOf = async (answers: Answer[]) =>
    new Snapshot({
      objects: objectsIn(answers),
      coverage: answers.map(({ query, outcome, message }) => ({
        kind: kindKey(query.kind),
        namespace: query.namespace,
        selector: query.labelSelector,
        outcome,
        message,
      })),
      source: 'live',
      serverVersion: await version,
      groups: (await discovered).groups,
      now: reader.now(),
      clock: 'now',
    });

  const platform = async () => {
    const labelled = await ask(whole ? platformQueries() : []);
    return [...labelled, ...(await ask(unlabelledQueries(await snapshotOf(labelled))))];
  };
  const clusters = async () => {
    requireInstalled(await discovered, server);
    // A control plane shows which release its cluster still runs.
    const controlPlanes = [{ kind: KINDS.KubeadmControlPlane, namespace: scope.namespace }];
    return ask([...(whole ? memberQueries(scope, withWorkload) : controlPlanes), ...stackQueries(scope)]);
  };
  const first = (await Promise.all([clusters(), platform()])).flat();
  const overview = await snapshotOf(first);
  const details = await ask([
    ...borrowedClassQueries(overview, scope),
    ...(purpose === 'preflight' ? templateQueries(overview, scope) : []),
    ...(whole ? detailQueries(overview, scope) : []),
  ]);
  const snapshot = details.length ? await snapshotOf([...first, ...details]) : overview;
  const { objects, now } = snapshot.contents;
  snapshot.contents.notes = present([reader.clockNote(), futureTimestampNote(objects, now)]);
  return snapshot;
}
