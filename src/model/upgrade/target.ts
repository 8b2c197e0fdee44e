// From what the user typed after --to, to the releases that lead there.
import { KINDS } from '../../inventory/kinds';
import { createdAt, type KubeObject } from '../../inventory/object';
import type { Cluster } from '../cluster/cluster';
import type { Model } from '../model';
import { findRelease, type Release } from '../stack/releases';
import { classSpelling, compareMinors, isNewer, parseStackName, sameFamily, type StackName } from '../stack/stack-name';
import { compareExactly, minorOf, sameExactVersion } from '../versions';

/** A typo such as 1.3200 must not become thousands of hops. */
const MOST_HOPS = 20;

export type Target =
  | { kind: 'latest' }
  | { kind: 'minor'; minor: string }
  | { kind: 'version'; version: string; minor: string }
  | { kind: 'class'; className: string };

/** One change of class and version. */
export interface Hop {
  className: string;
  /** Unknown for a release that has not been downloaded yet. */
  version?: string;
  release?: Release;
  clusterClass?: KubeObject;
}

export interface Unresolved {
  outcome: 'unresolved';
  reason: 'not-a-stack' | 'no-such-class' | 'no-such-version' | 'no-ready-release';
  /** Says what is missing, as a clause. */
  summary: string;
  /** The Kubernetes minor that lacks a release. It may be one on the way. */
  minor?: string;
}

export type Resolution =
  | { outcome: 'hops'; hops: [Hop, ...Hop[]] }
  /** The Cluster's spec names the target. Its rollout may still be under way. */
  | { outcome: 'already-there' }
  /** The Cluster's spec names a later Kubernetes version than the target. */
  | { outcome: 'beyond' }
  | Unresolved;

export function parseTarget(word: string): Target {
  if (word === 'latest') return { kind: 'latest' };
  const bareMinor = /^v?(\d+\.\d+)$/.exec(word)?.[1];
  if (bareMinor) return { kind: 'minor', minor: bareMinor };
  const minor = minorOf(word);
  if (minor) return { kind: 'version', version: word.replace(/^v?/, 'v'), minor };
  return { kind: 'class', className: classSpelling(word) };
}

export function hopTo(cluster: Cluster, className: string, { snapshot }: Model): Hop {
  const release = findRelease(cluster.releases, className);
  return {
    className,
    version: parseStackName(className) ? release?.kubernetesVersion : cluster.version,
    release,
    clusterClass: snapshot.get(KINDS.ClusterClass, cluster.classNamespace, className),
  };
}

/** The releases of the cluster's own stack and channel, of every minor. */
export function releasesInChannel({ stack, releases }: Cluster): Release[] {
  return stack ? releases.filter(({ id }) => sameFamily(id, stack) && id.channel === stack.channel) : [];
}

/** Hashes have no order, so among them the one that was created later counts as newer. */
export function isLaterRelease(a: Release, b: Release): boolean {
  const areHashes = a.id.channel === 'sha' && b.id.channel === 'sha';
  return areHashes ? (createdAt(a.object) ?? 0) > (createdAt(b.object) ?? 0) : isNewer(a.id, b.id);
}

function newestOf(releases: Release[]): Release | undefined {
  return releases.findLast((release) => !releases.some((other) => isLaterRelease(other, release)));
}

/** The newest ready release of a minor in the cluster's channel. It is never older than the cluster's own. */
export function newestRelease(cluster: Cluster, minor: string): Release | undefined {
  const newest = newestOf(releasesInChannel(cluster).filter(({ id, ready }) => ready && id.minor === minor));
  const own = cluster.release?.id.minor === minor ? cluster.release : undefined;
  return newest && own && !isLaterRelease(newest, own) ? own : newest;
}

/** The minors after `from` and before `to`. */
export function minorsOnTheWay(from: string, to: string): string[] {
  const [major, first = 0] = from.split('.').map(Number);
  const [goalMajor, last = 0] = to.split('.').map(Number);
  const length = goalMajor === major ? Math.min(last - first - 1, MOST_HOPS) : 0;
  return Array.from({ length }, (_, index) => `${major ?? 1}.${first + 1 + index}`);
}

const describeChannel = ({ provider, name, channel }: StackName) => `stack ${provider}-${name} (channel ${channel})`;

function noReadyRelease(stack: StackName, minor: string): Unresolved {
  const summary = `${describeChannel(stack)} has no ready release for Kubernetes ${minor}`;
  return { outcome: 'unresolved', reason: 'no-ready-release', summary, minor };
}

function routeTo(cluster: Cluster, last: Hop, model: Model): Resolution {
  if (last.className === cluster.className && last.version === cluster.version) return { outcome: 'already-there' };
  const { stack } = cluster;
  const goal = parseStackName(last.className);
  const before: Hop[] = [];
  if (stack && goal && sameFamily(stack, goal)) {
    for (const minor of minorsOnTheWay(stack.minor, goal.minor)) {
      const release = newestRelease(cluster, minor);
      if (!release) return noReadyRelease(stack, minor);
      before.push(hopTo(cluster, release.id.className, model));
    }
  }
  const [first, ...rest] = [...before, last];
  return { outcome: 'hops', hops: [first, ...rest] };
}

function resolveClass(cluster: Cluster, className: string, model: Model): Resolution {
  const hop = hopTo(cluster, className, model);
  const goal = parseStackName(className);
  if (goal ? !hop.release : !hop.clusterClass) {
    const summary = `there is no ${goal ? 'release' : 'ClusterClass'} ${className} in namespace ${cluster.classNamespace}`;
    return { outcome: 'unresolved', reason: 'no-such-class', summary, minor: goal?.minor };
  }
  const isOwnStack = goal !== undefined && cluster.stack !== undefined && sameFamily(goal, cluster.stack);
  if (isOwnStack && (compareExactly(hop.version, cluster.version) ?? 0) < 0) return { outcome: 'beyond' };
  return routeTo(cluster, hop, model);
}

function resolveMinor(cluster: Cluster, stack: StackName, minor: string, model: Model): Resolution {
  if (compareMinors(minor, stack.minor) < 0) return { outcome: 'beyond' };
  const release = newestRelease(cluster, minor);
  return release ? routeTo(cluster, hopTo(cluster, release.id.className, model), model) : noReadyRelease(stack, minor);
}

function resolveVersion(cluster: Cluster, stack: StackName, version: string, model: Model): Resolution {
  const order = compareExactly(version, cluster.version);
  if (order === 0) return { outcome: 'already-there' };
  if (order !== undefined && order < 0) return { outcome: 'beyond' };
  const shipping = releasesInChannel(cluster).filter((release) => sameExactVersion(release.kubernetesVersion, version));
  const release = newestOf(shipping.filter(({ ready }) => ready)) ?? newestOf(shipping);
  if (release) return routeTo(cluster, hopTo(cluster, release.id.className, model), model);
  const summary = `${describeChannel(stack)} has no release with Kubernetes ${version}`;
  return { outcome: 'unresolved', reason: 'no-such-version', summary, minor: minorOf(version) };
}

/**
 * The hops to a class, to `latest`, to a minor or to a version: one for each minor. `latest` and a minor mean the
 * newest ready release. Only a class that the user names can be in another channel.
 */
export function resolveTarget(cluster: Cluster, word: string, model: Model): Resolution {
  const target = parseTarget(word);
  if (target.kind === 'class') return resolveClass(cluster, target.className, model);
  const { stack } = cluster;
  if (!stack) {
    const summary = `the cluster is not on a cluster stack, so "${word}" names no class`;
    return { outcome: 'unresolved', reason: 'not-a-stack', summary };
  }
  if (target.kind === 'version') return resolveVersion(cluster, stack, target.version, model);
  return resolveMinor(cluster, stack, target.kind === 'minor' ? target.minor : stack.minor, model);
}
