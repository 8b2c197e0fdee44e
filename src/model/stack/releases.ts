import { at, flag, text } from '../../inventory/fields';
import { KINDS, type Kind } from '../../inventory/kinds';
import { isDeleting, nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { groupBy, present } from '../../util/collections';
import { allConditions, type Condition } from '../conditions';
import { readReference, type Reference } from '../references';
import { displayOrder, parseStackName, type StackName } from './stack-name';

export interface Release {
  object: KubeObject;
  id: StackName;
  kubernetesVersion?: string;
  /** The operator's word, which it never takes back. */
  markedReady: boolean;
  /** The present truth, down to the node image. */
  ready: boolean;
  providerRef?: Reference;
  /** The objects of the chain that are not ready, the deepest last. */
  unready: KubeObject[];
}

/** The releases of each namespace, oldest first. */
export function readReleases(snapshot: Snapshot): Map<string, Release[]> {
  const owned = snapshot
    .all(KINDS.OpenStackNodeImageRelease)
    .flatMap((image) =>
      image.metadata.ownerReferences.map(({ name }) => ({ image, owner: `${namespaceOf(image)}/${name}` })),
    );
  const images = groupBy(owned, ({ owner }) => owner);

  function read(object: KubeObject): Release | undefined {
    const id = parseStackName(nameOf(object));
    if (!id) return undefined;
    const namespace = namespaceOf(object);
    const providerRef = readReference(at(object, 'spec.providerRef'));
    const chain = present([
      object,
      providerRef && snapshot.get(providerRef.kind, namespace, providerRef.name),
      ...(images.get(`${namespace}/${providerRef?.name ?? ''}`) ?? []).map(({ image }) => image),
    ]);
    const unready = chain.filter((link) => !flag(link, 'status.ready'));
    return {
      object,
      id,
      kubernetesVersion: text(object, 'status.kubernetesVersion'),
      markedReady: flag(object, 'status.ready'),
      ready: unready.length === 0 && !isDeleting(object),
      providerRef,
      unready,
    };
  }

  const releases = present(snapshot.all(KINDS.ClusterStackRelease).map(read)).sort((a, b) => displayOrder(a.id, b.id));
  return groupBy(releases, ({ object }) => namespaceOf(object));
}

/** The provider's kinds on which the readiness of these releases rests. */
export function providerKindsOf(releases: Release[]): Kind[] {
  return releases.some(({ providerRef }) => providerRef?.kind === KINDS.OpenStackClusterStackRelease)
    ? [KINDS.OpenStackClusterStackRelease, KINDS.OpenStackNodeImageRelease]
    : [];
}

/** The conditions that hold a release back, the most telling last. */
export function obstaclesOf(release: Release): Condition[] {
  const chain = release.unready.map((link) => {
    const failing = allConditions(link).filter(({ status }) => status === 'False');
    const specific = failing.filter(({ type }) => type !== 'Ready');
    return specific.length ? specific : failing;
  });
  // "ProcessOngoing" only points further down the chain.
  const isPointer = ({ reason }: Condition) => reason === 'ProcessOngoing';
  return [...chain.flat().filter(isPointer), ...chain.flat().filter((obstacle) => !isPointer(obstacle))];
}

export function whyNotReady(release: Release): string {
  if (isDeleting(release.object)) return 'it is being deleted';
  const deepest = obstaclesOf(release).at(-1);
  if (deepest) return `${deepest.object.kind} says ${deepest.reason}${deepest.message && `: ${deepest.message}`}`;
  return `${release.unready.at(-1)?.kind ?? 'it'} does not report ready`;
}

export function findRelease(releases: Release[], className: string | undefined): Release | undefined {
  const wanted = parseStackName(className)?.className;
  return releases.find(({ id }) => id.className === wanted);
}
