import type { CloudReading } from '../../inventory/cloud';
import { groupBy } from '../../util/collections';
import { earliest } from '../../util/time';
import type { Cluster } from '../cluster/cluster';
import type { Model } from '../model';
import type { Proposal } from '../upgrade/proposal';

const indexes = new WeakMap<CloudReading[], Map<string, CloudReading[]>>();

function readingOf({ key }: Cluster, target: string | undefined, { snapshot }: Model): CloudReading | undefined {
  const { clouds } = snapshot.contents;
  if (!clouds) return undefined;
  const index = indexes.get(clouds) ?? groupBy(clouds, ({ cluster }) => cluster);
  indexes.set(clouds, index);
  return index.get(key)?.findLast((reading) => reading.target === target);
}

/** What the cloud says of the cluster as it is. Undefined without `--cloud`. */
export const cloudOf = (cluster: Cluster, model: Model) => readingOf(cluster, undefined, model);

export const cloudOfHop = ({ cluster, className }: Proposal, model: Model) => readingOf(cluster, className, model);

export const credentialExpiry = (cluster: Cluster, model: Model): number | undefined =>
  earliest((cloudOf(cluster, model)?.credentials ?? []).map(({ expiresAt }) => expiresAt));

/** Whether the cloud was asked for every image of the hop, so that no object has to vouch for them. */
export function areImagesChecked(proposal: Proposal, model: Model): boolean {
  const groups = cloudOfHop(proposal, model)?.groups ?? [];
  return groups.length > 0 && groups.every(({ images }) => images);
}
