import { list, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { groupBy, present } from '../../util/collections';
import type { Reference } from '../references';

/** The names of the ORC Images that a release's class chart brought. */
export function listedImageNames(release: KubeObject): string[] {
  const images = list(release, 'status.resources').filter((resource) => text(resource, 'kind') === KINDS.Image.kind);
  return present(images.map((image) => text(image, 'name')));
}

/** Returns a function that finds the objects that import a release's node images: CSPO's, and ORC Images. */
export function nodeImageFinder(snapshot: Snapshot) {
  const ownership = snapshot
    .all(KINDS.OpenStackNodeImageRelease)
    .flatMap((image) =>
      image.metadata.ownerReferences.map(({ name }) => ({ image, owner: `${namespaceOf(image)}/${name}` })),
    );
  const byOwner = groupBy(ownership, ({ owner }) => owner);
  const orcImages = groupBy(snapshot.all(KINDS.Image), namespaceOf);

  return (release: KubeObject, providerRef: Reference | undefined): KubeObject[] => {
    const namespace = namespaceOf(release);
    const owned = providerRef && byOwner.get(`${namespace}/${providerRef.name}`);
    const listed = listedImageNames(release);
    const version = text(release, 'status.kubernetesVersion');
    // A class that brings no Image looks its image up by this name, which the SCS stacks share.
    const isUsed = (name: string) =>
      listed.length ? listed.includes(name) : version !== undefined && name === `ubuntu-capi-image-${version}`;
    return [
      ...(owned ?? []).map(({ image }) => image),
      ...(orcImages.get(namespace) ?? []).filter((image) => isUsed(nameOf(image))),
    ];
  };
}
