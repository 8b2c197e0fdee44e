// The ways in which the API server and the operator tell an addon's objects apart. The traps come from their difference.
import type { ObjectRef } from '../../contract/common';
import { ADDON_NAMESPACE, type AddonObject, type Stage } from '../../inventory/charts';
import { list, text } from '../../inventory/fields';
import { groupOf } from '../../inventory/kinds';
import { present } from '../../util/collections';
import { listOf } from '../../util/words';
import type { Addon } from '../cluster/addon';

/** The same for all spellings of one stored object. */
export const storedKey = ({ apiVersion, kind, namespace = ADDON_NAMESPACE, name }: AddonObject): string =>
  [groupOf(apiVersion), kind, namespace, name].join('/');

/** How the operator matches a rendering with its list, or with the old release's stage: without the kind. */
export const nameKey = ({ namespace = '', name }: AddonObject): string => `${namespace}/${name}`;

/** How it matches the old and the new objects after the last stage. */
export const renderedKey = (object: AddonObject): string => `${object.apiVersion}/${object.kind}/${nameKey(object)}`;

export function refOfAddonObject({ kind, namespace = ADDON_NAMESPACE, name, isClusterScoped }: AddonObject): ObjectRef {
  return { kind, namespace: isClusterScoped ? null : namespace, name };
}

export const titlesOf = (objects: Pick<ObjectRef, 'kind' | 'name'>[], most?: number): string =>
  listOf(
    objects.map(({ kind, name }) => `${kind} ${name}`),
    most,
  );

/** These end by themselves, or leave with their Node, so their absence is no fault. */
export const mayVanish = ({ kind }: AddonObject): boolean => kind === 'Job' || kind === 'Pod';

export const objectOfEntry = (entry: unknown): AddonObject => ({
  apiVersion: present([text(entry, 'group'), text(entry, 'version')]).join('/'),
  kind: text(entry, 'kind') ?? '',
  namespace: text(entry, 'namespace'),
  name: text(entry, 'name') ?? '',
});

/** What a single-stage addon lists as applied. */
export function syncedObjects({ object, multiStage }: Addon): AddonObject[] {
  const entries = multiStage ? [] : list(object, 'status.resources');
  return entries.filter((entry) => text(entry, 'status') === 'synced').map(objectOfEntry);
}

export interface RenderedStage<T extends AddonObject = AddonObject> extends Stage {
  objects: T[];
}

/** The objects that these stages are meant to leave in the cluster. */
export function wantedObjects<T extends AddonObject>(stages: RenderedStage<T>[]): T[] {
  const wanted = new Map<string, T>();
  for (const { action, objects } of stages) {
    for (const object of objects) {
      if (action === 'apply') wanted.set(storedKey(object), object);
      else wanted.delete(storedKey(object));
    }
  }
  return [...wanted.values()];
}

/** Returns a test for whether an object is among these, by one of the keys above. */
export function among(objects: AddonObject[], keyOf = storedKey): (object: AddonObject) => boolean {
  const keys = new Set(objects.map(keyOf));
  return (object) => keys.has(keyOf(object));
}
