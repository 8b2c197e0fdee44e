// What the operator deletes in an upgrade. It is followed step by step, because it often deletes something else than
// the objects that the new release has dropped.
import type { AddonObject, Failure } from '../../inventory/charts';
import { present, uniqueBy } from '../../util/collections';
import { among, nameKey, renderedKey, storedKey, titlesOf, wantedObjects, type RenderedStage } from './objects';

export interface Pruning {
  deleted: AddonObject[];
  /** The new objects that the operator does not apply. */
  skipped: AddonObject[];
  traps: (Failure & { object: AddonObject })[];
}

const lacking = (old: AddonObject[], next: AddonObject[], keyOf: typeof storedKey) => {
  const isKept = among(next, keyOf);
  return old.filter((object) => !isKept(object));
};

const namesake = (object: AddonObject, others: AddonObject[]) =>
  others.find((other) => nameKey(other) === nameKey(object) && storedKey(other) !== storedKey(object));

function whyDeleted(object: AddonObject, old: AddonObject): string {
  if (object.stage && old.stage && object.stage !== old.stage && renderedKey(object) === renderedKey(old)) {
    return `it moves from stage ${old.stage} to stage ${object.stage}`;
  }
  if (object.apiVersion !== old.apiVersion) {
    return `its apiVersion changes from ${old.apiVersion} to ${object.apiVersion}`;
  }
  return `its metadata.namespace changes from ${old.namespace ?? 'none'} to ${object.namespace ?? 'none'}`;
}

function trapsOf(installed: AddonObject[], wanted: AddonObject[], deleted: AddonObject[]): Pruning['traps'] {
  const lost = wanted.flatMap((object) => {
    const old = deleted.find((candidate) => storedKey(candidate) === storedKey(object));
    return old ? [{ reason: 'applied-then-deleted' as const, object, message: whyDeleted(object, old) }] : [];
  });
  const left = lacking(installed, [...wanted, ...deleted], storedKey).map((object) => {
    const other = namesake(object, wanted);
    const message =
      object.stage || !other
        ? `the operator does not compare ${object.stage ? `stage ${object.stage}` : 'it'} with the new release`
        : `the operator takes it for ${titlesOf([other])}`;
    return { reason: 'left-behind' as const, object, message };
  });
  return [...lost, ...uniqueBy(left, ({ object }) => storedKey(object))];
}

/** `installed` are the old release's objects, and `synced` those that the ClusterAddon lists. */
export function pruneSingleStage(installed: AddonObject[], synced: AddonObject[], wanted: AddonObject[]): Pruning {
  const deleted = lacking(synced, wanted, nameKey);
  const skipped = wanted.filter(among(synced, nameKey));
  const nameTaken = lacking(skipped, [...installed, ...synced], storedKey).map((object) => ({
    reason: 'name-taken' as const,
    object,
    message: `the operator takes it for ${titlesOf(present([namesake(object, synced)]))}`,
  }));
  return { deleted, skipped, traps: [...trapsOf([...installed, ...synced], wanted, deleted), ...nameTaken] };
}

export interface OldObjects {
  installed: AddonObject[];
  /** By stage, for the old stages that have an overwrite.yaml. Only those are compared with their successors. */
  ofStage: Map<string, AddonObject[]>;
  /** What the operator takes for the old objects after the last stage. */
  atEnd: AddonObject[];
}

export function pruneStages(stages: RenderedStage[], old: OldObjects): Pruning {
  const deleted = new Map<string, AddonObject>();
  const remove = (objects: AddonObject[]) => objects.forEach((object) => deleted.set(storedKey(object), object));
  for (const { name, action, objects } of stages) {
    if (action === 'delete') remove(objects);
    else {
      for (const object of objects) deleted.delete(storedKey(object));
      remove(lacking(old.ofStage.get(name) ?? [], objects, nameKey));
    }
  }
  const applied = stages.flatMap(({ action, objects }) => (action === 'apply' ? objects : []));
  remove(lacking(old.atEnd, applied, renderedKey));
  const all = [...deleted.values()];
  return { deleted: all, skipped: [], traps: trapsOf(old.installed, wantedObjects(stages), all) };
}
