import type { ObjectRef } from '../contract/common';
import { present, unique } from '../util/collections';
import { at, isRecord, list, numberAt, record, stringMap, text, texts, time, type Fields } from './fields';
import { ANNOTATION } from './keys';
import { findKind, groupOf, isClusterApiGroup, KINDS, type Kind } from './kinds';

export interface Metadata {
  name: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  labels: Record<string, string>;
  annotations: Record<string, string>;
  finalizers: string[];
  ownerReferences: { kind: string; name: string }[];
  /** All that is kept of managedFields: the API versions, such as `v1beta1`, that its entries name. */
  managerVersions?: string[];
}

/** Only `metadata` is known to have its shape. Read the rest through ./fields. */
export interface KubeObject extends Fields {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
}

function withoutLastApplied(annotations: Record<string, string>): Record<string, string> {
  if (!(ANNOTATION.lastApplied in annotations)) return annotations;
  return Object.fromEntries(Object.entries(annotations).filter(([key]) => key !== ANNOTATION.lastApplied));
}

function readManagerVersions(raw: unknown): string[] | undefined {
  const named = list(raw, 'managedFields').map((entry) => text(entry, 'apiVersion')?.split('/').pop());
  const versions = unique(present([...named, ...texts(raw, 'managerVersions')]));
  return versions.length ? versions : undefined;
}

function readMetadata(raw: unknown, name: string, kind: Kind): Metadata {
  const deletion = at(raw, 'deletionTimestamp');
  return {
    name,
    namespace: kind.namespaced ? (text(raw, 'namespace') ?? 'default') : undefined,
    uid: text(raw, 'uid'),
    resourceVersion: text(raw, 'resourceVersion') ?? numberAt(raw, 'resourceVersion')?.toString(),
    generation: numberAt(raw, 'generation'),
    creationTimestamp: text(raw, 'creationTimestamp'),
    deletionTimestamp: deletion === undefined ? undefined : (text(deletion, '') ?? 'unreadable'),
    labels: stringMap(raw, 'labels'),
    annotations: withoutLastApplied(stringMap(raw, 'annotations')),
    finalizers: texts(raw, 'finalizers'),
    ownerReferences: list(raw, 'ownerReferences').map((owner) => ({
      kind: text(owner, 'kind') ?? '',
      name: text(owner, 'name') ?? '',
    })),
    managerVersions: isClusterApiGroup(kind.group) ? readManagerVersions(raw) : undefined,
  };
}

/**
 * Admits an object of a kind that matters here, less its bulk: managedFields, the last-applied annotation and
 * CRD schemas. Items of a typed list lack their type, which `defaults` supplies.
 */
export function toKubeObject(raw: unknown, defaults?: { apiVersion: string; kind: string }): KubeObject | undefined {
  const apiVersion = text(raw, 'apiVersion') ?? defaults?.apiVersion;
  const name = text(raw, 'metadata.name');
  const kind = findKind(text(raw, 'kind') ?? defaults?.kind ?? '', groupOf(apiVersion ?? ''));
  if (!isRecord(raw) || !apiVersion || !name || !kind?.kind) return undefined;
  const object: KubeObject = { ...raw, apiVersion, kind: kind.kind, metadata: readMetadata(raw.metadata, name, kind) };
  if (kind === KINDS.CustomResourceDefinition) {
    const versions = list(raw, 'spec.versions').map((version) => ({ ...record(version, ''), schema: undefined }));
    object.spec = { ...record(raw, 'spec'), versions };
  }
  return object;
}

export function kindOf(object: Pick<KubeObject, 'apiVersion' | 'kind'>): Kind {
  const kind = findKind(object.kind, groupOf(object.apiVersion));
  if (!kind) throw new Error(`${object.kind} of ${object.apiVersion} is not a kind that this plugin handles`);
  return kind;
}

export const namespaceOf = (object: KubeObject): string => object.metadata.namespace ?? '';
export const keyOf = (object: KubeObject): string => `${namespaceOf(object)}/${object.metadata.name}`;
export const nameOf = (object: KubeObject): string => object.metadata.name;
export const titleOf = (object: KubeObject): string => `${object.kind} ${object.metadata.name}`;

export function splitKey(key: string): { namespace: string; name: string } {
  const [namespace = '', name = ''] = key.split('/');
  return { namespace, name };
}

export function refOf(object: KubeObject): ObjectRef {
  return { kind: object.kind, namespace: object.metadata.namespace ?? null, name: object.metadata.name };
}

export const createdAt = (object: KubeObject) => time(object, 'metadata.creationTimestamp');
export const deletedAt = (object: KubeObject) => time(object, 'metadata.deletionTimestamp');
export const isDeleting = (object: KubeObject): boolean => object.metadata.deletionTimestamp !== undefined;
export const hasStatus = (object: KubeObject): boolean => Object.keys(record(object, 'status')).length > 0;

/** The pause annotation counts with any value, even "false". */
export const hasPauseAnnotation = (object: KubeObject): boolean => ANNOTATION.paused in object.metadata.annotations;

export function ownerName(object: KubeObject, kind: string): string | undefined {
  return object.metadata.ownerReferences.find((owner) => owner.kind === kind)?.name;
}
