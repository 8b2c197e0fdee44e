import { numberAt, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { createdAt, nameOf, namespaceOf, ownerName, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { groupBy } from '../../util/collections';
import type { Release } from './releases';
import { classSpelling, isNewer, sameFamily } from './stack-name';

export interface Stack {
  object: KubeObject;
  provider: string;
  name: string;
  minor: string;
  channel: string;
  releases: Release[];
  /** The other ClusterStacks of the namespace with the same provider, name, minor and channel. */
  duplicates: KubeObject[];
  /** What the operator says, in the class's spelling. */
  claim: { usable: string[]; latest?: string };
}

function readMinor(object: KubeObject): string {
  // An unquoted 1.30 in YAML is the number 1.3, and no stack is as old as Kubernetes 1.9.
  return text(object, 'spec.kubernetesVersion') ?? numberAt(object, 'spec.kubernetesVersion')?.toFixed(2) ?? '';
}

function readClaim(object: KubeObject): Stack['claim'] {
  const usable = (text(object, 'status.usableVersions') ?? '').split(',').map((version) => version.trim());
  const newest = text(object, 'status.latestRelease')?.split('|')[0]?.trim();
  return {
    usable: usable.filter(Boolean).map((version) => version.replace(/^(v\d+-\w+)-/, '$1.')),
    latest: newest ? classSpelling(newest) : undefined,
  };
}

const fitsChannel = (release: Release, channel: string) => (release.id.channel === 'stable') === (channel === 'stable');

export function readStacks(snapshot: Snapshot, releases: Map<string, Release[]>): Stack[] {
  const specs = snapshot.all(KINDS.ClusterStack).map((object) => ({
    object,
    provider: text(object, 'spec.provider') ?? '',
    name: text(object, 'spec.name') ?? '',
    minor: readMinor(object),
    channel: text(object, 'spec.channel') ?? 'stable',
  }));
  const alike = groupBy(specs, ({ object, provider, name, minor }) =>
    [namespaceOf(object), provider, name, minor].join('/'),
  );
  return [...alike.values()].flatMap((siblings) =>
    siblings.map((spec) => {
      const otherChannels = siblings.filter(({ channel }) => channel !== spec.channel);
      const belongsElsewhere = (release: Release) => {
        const owner = ownerName(release.object, 'ClusterStack');
        return otherChannels.some(({ object }) =>
          owner ? owner === nameOf(object) : !fitsChannel(release, spec.channel),
        );
      };
      return {
        ...spec,
        releases: (releases.get(namespaceOf(spec.object)) ?? []).filter(
          (release) => sameFamily(release.id, spec) && release.id.minor === spec.minor && !belongsElsewhere(release),
        ),
        duplicates: siblings
          .filter((other) => other !== spec && other.channel === spec.channel)
          .map(({ object }) => object),
        claim: readClaim(spec.object),
      };
    }),
  );
}

/** The releases that no other one follows: one of each channel, and every hash. */
export function frontRunners(releases: Release[]): Release[] {
  return releases.filter((release) => !releases.some((other) => isNewer(other.id, release.id)));
}

/** The newest ready release. Among hashes, which have no order, it is `preferred` or else the one made last. */
export function latestOf(releases: Release[], channel: string, preferred?: string): Release | undefined {
  const front = frontRunners(releases.filter(({ ready }) => ready));
  const inChannel = front.filter((release) => fitsChannel(release, channel));
  const candidates = inChannel.length ? inChannel : front;
  return (
    candidates.find(({ id }) => id.className === preferred) ??
    candidates.sort((a, b) => (createdAt(a.object) ?? 0) - (createdAt(b.object) ?? 0)).at(-1)
  );
}
