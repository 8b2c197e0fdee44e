// The releases that exist at the release source, whether or not a ClusterStack lists them.
import type { Published } from '../../inventory/published';
import { present } from '../../util/collections';
import { compareMinors, displayOrder, isNewer, parseStackName, sameFamily, type StackName } from './stack-name';
import type { Stack } from './stacks';

/** One stack in one channel. A ClusterStack knows only `stable` and `custom`, and a release names its own. */
export type Line = Pick<StackName, 'provider' | 'name' | 'channel'>;

export const isInLine = (id: Line, line: Line): boolean =>
  sameFamily(id, line) && (id.channel === 'stable') === (line.channel === 'stable');

/** Oldest first. Undefined if the source was not asked, or did not answer. */
export function publishedIn(line: Line, published: Published | undefined): StackName[] | undefined {
  if (!published || 'error' in published) return undefined;
  return present(published.names.map(parseStackName))
    .filter((id) => isInLine(id, line))
    .sort(displayOrder);
}

/**
 * What the source has beyond a ClusterStack: the later releases of its minor, and the newest one of each later minor up
 * to the next of its `siblings`. Hashes have no order, so none counts as newer.
 */
export function newerPublished(
  stack: Stack,
  siblings: Stack[],
  published: Published | undefined,
): StackName[] | undefined {
  const all = publishedIn(stack, published)?.filter(({ channel }) => channel !== 'sha');
  if (!all) return undefined;
  const ownMinor = all.filter(
    (id) =>
      id.minor === stack.minor &&
      stack.releases.every((own) => id.className !== own.id.className && !isNewer(own.id, id)),
  );
  const isAhead = ({ minor }: { minor: string }) => compareMinors(minor, stack.minor) > 0;
  const next = siblings.filter((other) => isInLine(other, stack) && isAhead(other));
  const later = all.filter((id) => isAhead(id) && next.every(({ minor }) => compareMinors(id.minor, minor) < 0));
  return [...ownMinor, ...new Map(later.map((id) => [id.minor, id])).values()];
}
