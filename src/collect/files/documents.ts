import { at, isRecord, list, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { toKubeObject, type KubeObject } from '../../inventory/object';
import { usageError, type UserError } from '../../util/errors';
import { parseSegment, toDocument, tryJson, type Document } from './parse';
import { splitSegments } from './segments';

const KINDS_TO_SAVE =
  'clusters,clusteraddons,clusterclasses,clusterstacks,clusterstackreleases,kubeadmcontrolplanes,machinedeployments,machinesets,machines';
export const HOW_TO_SAVE = `Save the objects with: kubectl get ${KINDS_TO_SAVE} -n NAMESPACE -o yaml`;

function refuseHumanOutput(file: string, content: string): void {
  const start = content.slice(0, 4096);
  const refuse = (what: string): UserError => usageError(`${file} holds ${what}, which lacks most fields`, HOW_TO_SAVE);
  if (/^\s*Name: {2,}\S/m.test(start) && /^\s*(API Version|Labels|Namespace): {2,}\S/m.test(start)) {
    throw refuse('the output of `kubectl describe`');
  }
  if (/^(NAMESPACE +)?NAME {2,}[A-Z]+/m.test(start)) throw refuse('a table');
}

export function readDocuments(file: string, content: string): Document[] {
  const json = tryJson(content);
  if (json !== undefined) return [toDocument({ file, line: 1, text: content }, json)];
  refuseHumanOutput(file, content);
  return splitSegments(file, content).flatMap(parseSegment);
}

type Type = { apiVersion: string; kind: string };

/** Whether it is meant to be a Kubernetes object or a list of them, of whatever kind. */
export function isKubernetes(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(isKubernetes);
  return isRecord(value) && ['apiVersion', 'kind', 'items', 'metadata', 'spec', 'status'].some((key) => key in value);
}

function objectsInList(value: unknown, place: string): KubeObject[] {
  const apiVersion = text(value, 'apiVersion');
  const kind = text(value, 'kind');
  // A part of a list would make the rest look absent. kubectl prints `kind` last.
  if (apiVersion && !kind) {
    throw usageError(`${place}: the list ends before its "kind: List", so it was cut off`, HOW_TO_SAVE);
  }
  if (text(value, 'metadata.continue')) throw usageError(`${place}: this is only one page of a list`, HOW_TO_SAVE);
  const type = apiVersion && kind && kind !== 'List' ? { apiVersion, kind: kind.replace(/List$/, '') } : undefined;
  return list(value, 'items').flatMap((item, index) => objectsIn(item, `${place}, item ${index + 1}`, type));
}

/** The objects of a document that matter here. One that is only half an object is refused, not skipped. */
export function objectsIn(value: unknown, place: string, type?: Type): KubeObject[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => objectsIn(item, `${place}, item ${index + 1}`, type));
  if (!isKubernetes(value)) return [];
  const kind = text(value, 'kind') ?? type?.kind;
  if (kind ? kind.endsWith('List') : Array.isArray(at(value, 'items'))) return objectsInList(value, place);
  if (!kind) throw usageError(`${place}: this object has no kind`, HOW_TO_SAVE);
  const object = toKubeObject(value, type);
  if (object) return [object];
  const lacking = !(text(value, 'apiVersion') ?? type)
    ? 'apiVersion'
    : !text(value, 'metadata.name')
      ? 'metadata.name'
      : undefined;
  if (lacking && Object.hasOwn(KINDS, kind)) throw usageError(`${place}: this ${kind} has no ${lacking}`, HOW_TO_SAVE);
  return [];
}
