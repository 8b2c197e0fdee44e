// From a parsed document to the objects in it. A damaged object is refused, because a diagnosis of it would be wrong.
import type { Skipped } from '../../contract/common';
import { at, isRecord, list, record, text, type Fields } from '../../inventory/fields';
import { HOW_TO_SAVE } from '../../inventory/how-to-save';
import { KINDS } from '../../inventory/kinds';
import { titleOf, toKubeObject, type KubeObject } from '../../inventory/object';
import { usageError } from '../../util/errors';

/** A Cluster as it was written. Admitting an object drops the fields of its metadata that do not belong there. */
export interface Manifest {
  object: KubeObject;
  document: Fields;
  place: string;
}

export interface Found {
  objects: KubeObject[];
  manifests?: Manifest[];
  skipped: Skipped[];
}

interface Type {
  apiVersion: string;
  kind: string;
}

const OBJECT_KEYS = ['kind', 'items', 'metadata', 'spec', 'status'];
const API_VERSION = /^([a-z0-9.-]+\/)?[a-z0-9]+$/;
const KIND = /^[A-Z][A-Za-z0-9]*$/;
const LOWER_CASE_KINDS = new Set(Object.keys(KINDS).map((kind) => kind.toLowerCase()));
const CONDITION_LISTS = ['status.conditions', 'status.v1beta2.conditions', 'status.deprecated.v1beta1.conditions'];
/** An unquoted True or False is a boolean in YAML. */
const CONDITION_STATUSES: unknown[] = ['True', 'False', 'Unknown', true, false, '', undefined];

/** Whether it is meant to be a Kubernetes object or a list of them, of whatever kind. */
export function isKubernetes(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isKubernetes);
  return isRecord(value) && OBJECT_KEYS.some((key) => key in value);
}

function hasObjectInside(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const isObject = text(value, 'kind') !== undefined && at(value, 'metadata') !== undefined;
  return isObject || Object.values(value).some(hasObjectInside);
}

/** Objects under a key where none belongs, as when a sentence that ends in a colon precedes an indented object. */
function strayObjects(value: unknown, place: string): Skipped[] {
  const hasStray = Object.entries(record(value, '')).some(
    ([key, content]) => !OBJECT_KEYS.includes(key) && hasObjectInside(content),
  );
  return hasStray ? [{ place, why: 'it has other objects nested in it; save them as documents of their own' }] : [];
}

function checkConditions(object: KubeObject, place: string): void {
  for (const path of CONDITION_LISTS) {
    const wrong = list(object, path).find((condition) => !CONDITION_STATUSES.includes(at(condition, 'status')));
    if (wrong === undefined) continue;
    const field = `${path}[${text(wrong, 'type') ?? '?'}]`;
    const status = JSON.stringify(at(wrong, 'status')).slice(0, 40);
    throw usageError(
      `${place}: ${field} of ${titleOf(object)} has the status ${status}, which is not True, False or Unknown`,
      'An editor or a chat may have changed the quotes. Use the file as kubectl wrote it.',
    );
  }
}

function checkGeneration(value: unknown, object: KubeObject, place: string): void {
  if (at(value, 'metadata.generation') === undefined || object.metadata.generation !== undefined) return;
  throw usageError(`${place}: metadata.generation of ${titleOf(object)} is not a number`);
}

function checkType(apiVersion: string | undefined, kind: string, place: string): void {
  if (apiVersion && !API_VERSION.test(apiVersion)) throw usageError(`${place}: this object's apiVersion is not valid`);
  const isMiscased = LOWER_CASE_KINDS.has(kind.toLowerCase()) && !Object.hasOwn(KINDS, kind);
  if (isMiscased || !KIND.test(kind)) {
    throw usageError(`${place}: this object's kind is not valid: ${JSON.stringify(kind.slice(0, 40))}`);
  }
}

export const mergeFound = (found: Partial<Found>[]): Required<Found> => ({
  objects: found.flatMap(({ objects = [] }) => objects),
  manifests: found.flatMap(({ manifests = [] }) => manifests),
  skipped: found.flatMap(({ skipped = [] }) => skipped),
});

function findInItems(items: unknown[], place: string, type?: Type): Found {
  const found = items.map((item, index) => findObjects(item, `${place}, item ${index + 1}`, type));
  return mergeFound(found);
}

function findInList(value: unknown, place: string): Found {
  const apiVersion = text(value, 'apiVersion');
  const kind = text(value, 'kind');
  // With part of a list, the rest would seem not to exist. kubectl prints `kind` last.
  if (apiVersion && !kind) {
    throw usageError(`${place}: the list ends before its "kind: List", so it was cut off`, HOW_TO_SAVE);
  }
  if (text(value, 'metadata.continue')) throw usageError(`${place}: this is only one page of a list`, HOW_TO_SAVE);
  if (!Array.isArray(at(value, 'items') ?? [])) throw usageError(`${place}: the items of this list are not a list`);
  const type = apiVersion && kind && kind !== 'List' ? { apiVersion, kind: kind.replace(/List$/, '') } : undefined;
  return findInItems(list(value, 'items'), place, type);
}

function admit(value: unknown, kind: string, place: string, type?: Type): KubeObject[] {
  const apiVersion = text(value, 'apiVersion') ?? type?.apiVersion;
  checkType(apiVersion, kind, place);
  const object = toKubeObject(value, type);
  if (object) {
    checkGeneration(value, object, place);
    checkConditions(object, place);
    return [object];
  }
  if (!Object.hasOwn(KINDS, kind)) return [];
  if (!apiVersion) throw usageError(`${place}: this ${kind} has no apiVersion`, HOW_TO_SAVE);
  if (!text(value, 'metadata.name')) throw usageError(`${place}: this ${kind} has no metadata.name`, HOW_TO_SAVE);
  // Another project's kind of the same name.
  return [];
}

/** A typo changes the kind or the API group, and so does replacing domain names to make a file anonymous. */
function misnamedCluster(value: unknown, kind: string, place: string): Skipped[] {
  if (!['version', 'class', 'classRef'].some((field) => at(value, `spec.topology.${field}`) !== undefined)) return [];
  const fault = kind === KINDS.Cluster.kind ? `API group is not ${KINDS.Cluster.group}` : `kind is ${kind}`;
  return [{ place, why: `it looks like a Cluster, but its ${fault}` }];
}

/** The objects of the kinds that the plugin reads. The items of a typed list get their `type` from it. */
export function findObjects(value: unknown, place: string, type?: Type): Found {
  if (Array.isArray(value)) return findInItems(value, place, type);
  if (!isKubernetes(value)) {
    return { objects: [], skipped: value == null ? [] : [{ place, why: 'it is not a Kubernetes object' }] };
  }
  const kind = text(value, 'kind') ?? type?.kind;
  const isList = kind ? kind.endsWith('List') : Array.isArray(at(value, 'items'));
  const stray = strayObjects(value, place);
  if (isList) return mergeFound([findInList(value, place), { skipped: stray }]);
  if (!kind) throw usageError(`${place}: this object has no kind`, HOW_TO_SAVE);
  const objects = admit(value, kind, place, type);
  const manifests = (kind === KINDS.Cluster.kind ? objects : []).map((object) => ({
    object,
    document: record(value, ''),
    place,
  }));
  return { objects, manifests, skipped: [...stray, ...(objects.length ? [] : misnamedCluster(value, kind, place))] };
}
