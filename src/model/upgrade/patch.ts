// The write that turns a Cluster's topology into the proposed one.
import { isDeepStrictEqual } from 'node:util';
import { at, list, record, type Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import { readVariables, variableLists, type Variable } from '../class/variable-lists';
import { isV1beta2 } from '../conditions';
import type { Proposal } from './proposal';

export interface ClusterPatch {
  spec: { topology: Fields };
}

export interface JsonPatchStep {
  op: 'test' | 'add' | 'replace' | 'remove';
  path: string;
  value?: unknown;
}

/** The fields that name a class and a version, in the Cluster's own API version. */
export function classAndVersion(cluster: KubeObject, className: string, version: string): Fields {
  return { ...(isV1beta2(cluster) ? { classRef: { name: className } } : { class: className }), version };
}

/** v1beta2 refuses an empty list of variables, and an empty object around it. */
export function withoutEmptyOverrides(entry: unknown): Fields {
  const { variables, ...rest } = record(entry, '');
  return list(variables, 'overrides').length ? { ...rest, variables } : rest;
}

/** The variables that differ, as a merge patch. Such a patch replaces a list whole, so it holds their values. */
export function variablesPatch(before: Fields, after: Fields): Fields {
  const differs = (path: string) => !isDeepStrictEqual(list(before, path), list(after, path));
  const patch: Fields = {};
  if (differs('variables')) patch.variables = list(after, 'variables').length ? after.variables : null;
  if (differs('controlPlane.variables.overrides')) {
    patch.controlPlane = { variables: withoutEmptyOverrides(after.controlPlane).variables ?? null };
  }
  const workers = ['machineDeployments', 'machinePools']
    .filter((field) => differs(`workers.${field}`))
    .map((field): [string, Fields[]] => [field, list(after, `workers.${field}`).map(withoutEmptyOverrides)]);
  if (workers.length) patch.workers = Object.fromEntries(workers);
  return patch;
}

function listSteps(pointer: string, before: Variable[], after: Variable[]): JsonPatchStep[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (!before.length) return [{ op: 'add', path: pointer, value: after }];
  const indexed = before.map((variable, index) => ({ ...variable, path: `${pointer}/${index}` }));
  const guard = ({ name, path }: { name: string; path: string }): JsonPatchStep => ({
    op: 'test',
    path: `${path}/name`,
    value: name,
  });
  if (!after.length) return [...indexed.map(guard), { op: 'remove', path: pointer.replace(/\/overrides$/, '') }];
  // From the end, so that a removal does not move the entries that are still to come.
  const edits = indexed.toReversed().flatMap((old): JsonPatchStep[] => {
    const kept = after.find(({ name }) => name === old.name);
    if (!kept) return [guard(old), { op: 'remove', path: old.path }];
    if (isDeepStrictEqual(kept.value, old.value)) return [];
    return [guard(old), { op: 'add', path: `${old.path}/value`, value: kept.value }];
  });
  const added = after.filter(({ name }) => !before.some((old) => old.name === name));
  return [...edits, ...added.map((value): JsonPatchStep => ({ op: 'add', path: `${pointer}/-`, value }))];
}

/** The same change as a JSON patch, which can be printed: it holds no value of a variable that stays as it is. */
export function jsonPatchFor({ cluster, className, version, topology }: Proposal): JsonPatchStep[] {
  const after = variableLists(topology);
  const classPath = isV1beta2(cluster.object) ? 'classRef/name' : 'class';
  return [
    { op: 'replace', path: `/spec/topology/${classPath}`, value: className },
    { op: 'replace', path: '/spec/topology/version', value: version },
    ...variableLists(at(cluster.object, 'spec.topology')).flatMap(({ pointer, items }, index) =>
      listSteps(pointer, readVariables(items, ''), readVariables(after[index], 'items')),
    ),
  ];
}
