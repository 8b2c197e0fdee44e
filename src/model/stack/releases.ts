import { at, flag, text } from '../../inventory/fields';
import { KINDS, type Kind } from '../../inventory/kinds';
import { isDeleting, nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { groupBy, present, unique } from '../../util/collections';
import { allConditions, whenFalse, whenTrue, type Condition } from '../conditions';
import { readReference, type Reference } from '../references';
import { listedImageNames, nodeImageFinder } from './node-images';
import { displayOrder, parseStackName, type StackName } from './stack-name';

export interface Release {
  object: KubeObject;
  id: StackName;
  kubernetesVersion?: string;
  /** What the operator says. It never takes this back. */
  markedReady: boolean;
  /** Whether a cluster can use it now: it can be downloaded, and its node image is there. */
  ready: boolean;
  providerRef?: Reference;
  /** Set if the operator does not have the release's files. */
  notDownloaded?: Condition;
  /** The OpenStackNodeImageReleases and ORC Images that import its node images. */
  nodeImages: KubeObject[];
  /** Whether one of those reports the image as present. If none does, nothing shows that it is in the cloud. */
  isImageConfirmed: boolean;
  /** The objects of the chain that are not ready, the deepest last. */
  unready: KubeObject[];
  /** The other kinds on which its readiness rests. */
  chainKinds: Kind[];
}

const isOrcImage = (object: KubeObject) => object.kind === KINDS.Image.kind;
const downloadFailure = (release: KubeObject) => whenFalse(release, 'ClusterStackReleaseDownloaded');

const reportsReady = (link: KubeObject) =>
  isOrcImage(link) ? whenTrue(link, 'Available') !== undefined : flag(link, 'status.ready');

function isUnready(link: KubeObject): boolean {
  // An Image without a status, as in a rendered chart, proves nothing either way.
  if (isOrcImage(link)) return whenFalse(link, 'Available') !== undefined;
  return !reportsReady(link) || downloadFailure(link) !== undefined;
}

function chainKindsOf(release: KubeObject, providerRef: Reference | undefined, snapshot: Snapshot): Kind[] {
  const usesCspo = providerRef?.kind === KINDS.OpenStackClusterStackRelease;
  const imageGap = snapshot.gap(KINDS.Image, namespaceOf(release))?.reason;
  const mayUseOrc = listedImageNames(release).length > 0 || imageGap === 'forbidden' || imageGap === 'failed';
  return [
    ...(usesCspo ? [KINDS.OpenStackClusterStackRelease, KINDS.OpenStackNodeImageRelease] : []),
    ...(mayUseOrc ? [KINDS.Image] : []),
  ];
}

/** The releases of each namespace, oldest first. */
export function readReleases(snapshot: Snapshot): Map<string, Release[]> {
  const nodeImagesOf = nodeImageFinder(snapshot);

  function read(object: KubeObject): Release | undefined {
    const id = parseStackName(nameOf(object));
    if (!id) return undefined;
    const providerRef = readReference(at(object, 'spec.providerRef'));
    const providerRelease = providerRef && snapshot.get(providerRef.kind, namespaceOf(object), providerRef.name);
    const nodeImages = nodeImagesOf(object, providerRef);
    const unready = present([object, providerRelease, ...nodeImages]).filter(isUnready);
    return {
      object,
      id,
      kubernetesVersion: text(object, 'status.kubernetesVersion'),
      markedReady: flag(object, 'status.ready'),
      ready: unready.length === 0 && !isDeleting(object),
      providerRef,
      notDownloaded: downloadFailure(object),
      nodeImages,
      isImageConfirmed: nodeImages.some(reportsReady),
      unready,
      chainKinds: chainKindsOf(object, providerRef, snapshot),
    };
  }

  const releases = present(snapshot.all(KINDS.ClusterStackRelease).map(read)).sort((a, b) => displayOrder(a.id, b.id));
  return groupBy(releases, ({ object }) => namespaceOf(object));
}

/** The provider's kinds on which the readiness of these releases rests. */
export const providerKindsOf = (releases: Release[]): Kind[] =>
  unique(releases.flatMap(({ chainKinds }) => chainKinds));

/** The conditions that hold a release back, the most telling last. */
export function obstaclesOf(release: Release): Condition[] {
  const chain = release.unready.map((link) => {
    const failing = allConditions(link).filter(({ status }) => status === 'False');
    const specific = failing.filter(({ type }) => type !== 'Ready' && type !== 'Progressing');
    return specific.length ? specific : failing;
  });
  // "ProcessOngoing" only points further down the chain.
  const isPointer = ({ reason }: Condition) => reason === 'ProcessOngoing';
  return [...chain.flat().filter(isPointer), ...chain.flat().filter((obstacle) => !isPointer(obstacle))];
}

export function whyNotReady(release: Release): string {
  if (isDeleting(release.object)) return 'it is being deleted';
  const deepest = obstaclesOf(release).at(-1);
  if (deepest) {
    const said = present([deepest.reason, deepest.message]).join(': ');
    if (isOrcImage(deepest.object)) return `its node image ${nameOf(deepest.object)} is not available (${said})`;
    const isWithdrawn = release.markedReady && deepest.type === release.notDownloaded?.type;
    return isWithdrawn ? `the operator can no longer download it (${said})` : `${deepest.object.kind} reports ${said}`;
  }
  return `${release.unready.at(-1)?.kind ?? 'it'} does not report ready`;
}

export function findRelease(releases: Release[], className: string | undefined): Release | undefined {
  const wanted = parseStackName(className)?.className;
  return releases.find(({ id }) => id.className === wanted);
}
