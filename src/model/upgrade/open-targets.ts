// Where a cluster can go from here. This reads only releases and classes, so it is cheap enough for every report.
import type { Cluster } from '../cluster/cluster';
import type { Model } from '../model';
import type { Release } from '../stack/releases';
import { isNewer, minorsBetween } from '../stack/stack-name';
import { objectionsTo } from './admission';
import { hopTo, isLaterRelease, newestRelease, releasesInChannel, resolveTarget, type Hop } from './target';

export interface NewerReleases {
  /** The newest ready release of the cluster's own minor and channel, if the cluster is not on it. */
  patch?: Release;
  /** The newest ready release of the highest minor above the cluster's, in its channel. */
  minor?: Release;
}

export function newerReleases(cluster: Cluster): NewerReleases {
  const { stack } = cluster;
  if (!stack) return {};
  const patch = newestRelease(cluster, stack.minor);
  const isNewerPatch = patch !== undefined && patch !== cluster.release && !isNewer(stack, patch.id);
  const [highest] = releasesInChannel(cluster)
    .filter(({ id, ready }) => ready && minorsBetween(stack, id) > 0)
    .sort((a, b) => minorsBetween(a.id, b.id));
  return { patch: isNewerPatch ? patch : undefined, minor: highest && newestRelease(cluster, highest.id.minor) };
}

export interface OpenTarget extends Hop {
  release: Release;
  kind: 'patch' | 'minor';
  /** 1, unless it is more than one minor ahead. */
  hops: number;
  /** At most one is: the newest release of the cluster's own minor, or else of the next. */
  recommended: boolean;
}

/** The ready releases, of any channel, that the admission rules let the cluster move on to in one hop. */
export function nextReleases(cluster: Cluster, model: Model): Release[] {
  const { stack } = cluster;
  if (!stack) return [];
  const isBehind = ({ id }: Release) => id.minor === stack.minor && isNewer(stack, id);
  return cluster.releases
    .filter((release) => release.ready && release !== cluster.release && !isBehind(release))
    .filter(({ id }) => objectionsTo(cluster, hopTo(cluster, id.className, model)).length === 0);
}

/** The ready releases ahead of the cluster in its own channel that it can reach, oldest first. */
export function openTargets(cluster: Cluster, model: Model): OpenTarget[] {
  const { stack, release: own } = cluster;
  if (!stack) return [];
  const isAhead = (release: Release) =>
    release.id.minor === stack.minor
      ? release !== own && (own ? isLaterRelease(release, own) : !isNewer(stack, release.id))
      : minorsBetween(stack, release.id) > 0;
  const reachable = releasesInChannel(cluster)
    .filter((release) => release.ready && isAhead(release))
    .flatMap((release) => {
      const route = resolveTarget(cluster, release.id.className, model);
      if (route.outcome !== 'hops' || objectionsTo(cluster, route.hops[0]).length > 0) return [];
      return [{ release, hops: route.hops.length }];
    });
  const recommended = reachable.find(({ release }) => release === newestRelease(cluster, release.id.minor));
  return reachable.map((target) => ({
    ...hopTo(cluster, target.release.id.className, model),
    ...target,
    kind: target.release.id.minor === stack.minor ? 'patch' : 'minor',
    recommended: target === recommended,
  }));
}
