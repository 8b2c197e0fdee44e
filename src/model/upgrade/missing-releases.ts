// What has to be added to a namespace before a cluster can reach a later minor.
import { flag, record, type Fields } from '../../inventory/fields';
import { nameOf, namespaceOf } from '../../inventory/object';
import type { Published } from '../../inventory/published';
import type { Cluster } from '../cluster/cluster';
import type { Model } from '../model';
import { isInLine, publishedIn, type Line } from '../stack/published';
import type { Release } from '../stack/releases';
import { compareMinors, parseStackName, sameFamily, type StackName } from '../stack/stack-name';
import type { Stack } from '../stack/stacks';
import { minorsOnTheWay, newestRelease, parseTarget, releasesInChannel } from './target';

/** A minor on the way to the target, or the target's own, that lacks the release which the upgrade needs. */
export interface MissingRelease {
  minor: string;
  /** The version that the target names, such as `v4`. */
  named?: string;
  /** The versions at the release source, oldest first. Undefined if that was not asked. */
  published?: string[];
  /** A release that is listed, and not ready yet. */
  pending?: Release;
  stack?: Stack;
  /** Without a `stack`: the ClusterStack to create, unless the source shows that it would have no release. */
  manifest?: Fields;
  /** Nothing shows which release the manifest should list. In the stable channel, it lists v1. */
  isGuess?: boolean;
}

function nameFor(minor: string, { object, minor: present }: Stack, taken: string[]): string {
  const spelt = new RegExp(`(?<!\\d)${present.replace(/\D/g, '([.-]?)')}(?!\\d)`);
  const name = nameOf(object).replace(spelt, (_, separator: string) => minor.replace('.', separator));
  return taken.includes(name) ? `${name}-${minor.replace('.', '-')}` : name;
}

/** Labels and annotations are left out, because they may tie the present one to whatever applies it. */
function manifestFrom(present: Stack, line: Line, minor: string, versions: string[], taken: string[]): Fields {
  const { apiVersion, kind } = present.object;
  const channel = line.channel === 'stable' ? 'stable' : 'custom';
  return {
    apiVersion,
    kind,
    metadata: { name: nameFor(minor, present, taken), namespace: namespaceOf(present.object) },
    spec: { ...record(present.object, 'spec'), kubernetesVersion: minor, channel, versions },
  };
}

function goalOf(word: string, own: StackName): { minor: string; id?: StackName } | undefined {
  const target = parseTarget(word);
  if (target.kind !== 'class') return { minor: target.kind === 'latest' ? own.minor : target.minor };
  const id = parseStackName(target.className);
  return id && sameFamily(id, own) ? { minor: id.minor, id } : undefined;
}

/** `word` is what the user typed after --to, and leads to no release. */
export function missingReleases(cluster: Cluster, word: string, model: Model, source?: Published): MissingRelease[] {
  const { stack: own, classNamespace } = cluster;
  const goal = own && goalOf(word, own);
  if (!own || !goal || compareMinors(goal.minor, own.minor) < 0) return [];
  const stacks = model.stacks.filter(({ object }) => namespaceOf(object) === classNamespace);
  const stackFor = (line: Line, minor: string) => stacks.find((each) => isInLine(each, line) && each.minor === minor);
  const present = stackFor(own, own.minor) ?? stacks.find((each) => sameFamily(each, own));
  const taken = stacks.map(({ object }) => nameOf(object));

  function describe(minor: string, line: Line, named?: string): MissingRelease {
    const published = publishedIn(line, source)?.flatMap((id) =>
      id.minor === minor && id.channel === line.channel ? [id.version] : [],
    );
    const pending = named
      ? undefined
      : releasesInChannel(cluster).findLast(({ id, ready }) => !ready && id.minor === minor);
    const missing = { minor, named, published, pending, stack: stackFor(line, minor) };
    const isAbsent = published && !(named ? published.includes(named) : published.length);
    if (missing.stack || !present || isAbsent) return missing;
    const version = named ?? (line.channel === 'sha' ? undefined : published?.at(-1));
    const isGuess = !version && !flag(present.object, 'spec.autoSubscribe');
    const versions = version ? [version] : isGuess && line.channel === 'stable' ? ['v1'] : [];
    return { ...missing, isGuess, manifest: manifestFrom(present, line, minor, versions, taken) };
  }

  const isReached = (minor: string) => newestRelease(cluster, minor) !== undefined;
  const isGoalThere = goal.id
    ? cluster.releases.some(({ id }) => id.className === goal.id?.className)
    : parseTarget(word).kind !== 'version' && isReached(goal.minor);
  return [
    ...minorsOnTheWay(own.minor, goal.minor).flatMap((minor) => (isReached(minor) ? [] : [describe(minor, own)])),
    ...(isGoalThere ? [] : [describe(goal.minor, goal.id ?? own, goal.id?.version)]),
  ];
}
