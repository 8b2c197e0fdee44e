// The two places that tie objects to an old API version: a CRD's stored versions, and the objects' field managers.
import type { ObjectRef } from '../../contract/common';
import { flag, list, text, texts } from '../../inventory/fields';
import { findKind, isClusterApiGroup, KINDS, type Kind } from '../../inventory/kinds';
import { nameOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { present, uniqueBy } from '../../util/collections';
import { providerByLabel } from './providers';
import { RELEASES } from './releases';

export const providerCrds = (snapshot: Snapshot): KubeObject[] =>
  snapshot.all(KINDS.CustomResourceDefinition).filter((crd) => isClusterApiGroup(text(crd, 'spec.group') ?? ''));

export const kindOfCrd = (crd: KubeObject): Kind | undefined =>
  findKind(text(crd, 'spec.names.kind') ?? '', text(crd, 'spec.group') ?? '');

function versionsOf(crd: KubeObject, having?: 'served' | 'storage'): string[] {
  return present(list(crd, 'spec.versions').map((entry) => (!having || flag(entry, having)) && text(entry, 'name')));
}

export const listedVersions = (crd: KubeObject): string[] => versionsOf(crd);
export const storageVersion = (crd: KubeObject): string | undefined => versionsOf(crd, 'storage')[0];

export function oldStoredVersions(crd: KubeObject): string[] {
  const storage = storageVersion(crd);
  return storage ? texts(crd, 'status.storedVersions').filter((version) => version !== storage) : [];
}

/** The served versions that no known release of the CRD's provider removes, and the storage version. */
export function lastingVersions(crd: KubeObject): string[] {
  const provider = providerByLabel(crd);
  const removed = provider ? RELEASES[provider].flatMap(({ removes = [] }) => removes) : [];
  return versionsOf(crd, 'served').filter((version) => version === storageVersion(crd) || !removed.includes(version));
}

/** An object, and API versions that its field managers name. */
export interface ManagedObject {
  object: ObjectRef;
  versions: string[];
}

/** The objects of a CRD, as far as they were read, on which a field manager names a version that passes the test. */
export function managedAt(crd: KubeObject, snapshot: Snapshot, test: (version: string) => boolean): ManagedObject[] {
  const kind = kindOfCrd(crd);
  if (!kind || !storageVersion(crd)) return [];
  const listed = snapshot.contents.fieldManagers?.find((reading) => reading.crd === nameOf(crd))?.objects ?? [];
  const found = [...listed, ...snapshot.all(kind).map(({ metadata }) => metadata)]
    .filter(({ managerVersions }) => managerVersions?.some(test))
    .map(({ namespace, name, managerVersions = [] }) => ({
      object: { kind: kind.kind, namespace: namespace ?? null, name },
      versions: managerVersions.filter(test),
    }));
  return uniqueBy(found, ({ object }) => `${object.namespace ?? ''}/${object.name}`);
}

/** The group and version that a failed server-side apply could not convert to. */
export function droppedVersionIn(message: string): { group: string; version: string } | undefined {
  const [, group, version] = /request to convert CR to an invalid group\/version: ([\w.-]+)\/(\w+)/.exec(message) ?? [];
  return group && version ? { group, version } : undefined;
}
