// Cluster API writes the new class's defaults into the Cluster, also deep inside a value. The old class rejects them.
import { at, flag, isRecord, record, text, type Fields } from '../../../inventory/fields';
import type { KubeObject } from '../../../inventory/object';
import { unique } from '../../../util/collections';
import { variableLists } from '../../class/variable-lists';
import { variableDefinitions } from '../../cluster/cluster-class';
import { variablesPatch } from '../patch';

/** Removes the fields that the schema does not allow, and returns their paths. */
function prune(value: unknown, schema: unknown, path: string): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => prune(item, at(schema, 'items'), `${path}[]`));
  if (!isRecord(value) || text(schema, 'type') !== 'object') return [];
  const properties = record(schema, 'properties');
  const others = record(schema, '').additionalProperties;
  const isOpen = others !== undefined || flag(schema, 'x-kubernetes-preserve-unknown-fields');
  return Object.entries(value).flatMap(([name, inner]) => {
    if (Object.hasOwn(properties, name)) return prune(inner, properties[name], `${path}.${name}`);
    if (isOpen) return prune(inner, others, `${path}.${name}`);
    Reflect.deleteProperty(value, name);
    return [`${path}.${name}`];
  });
}

/** The merge patch that leaves only the variables and fields which a class defines, and the names of the others. */
export function variablesUnder(clusterClass: KubeObject, topology: Fields): { patch: Fields; dropped: string[] } {
  const definitions = variableDefinitions(clusterClass);
  const pruned = structuredClone(topology);
  const dropped = variableLists(pruned).flatMap(({ items }) =>
    [...items].flatMap((item) => {
      const name = text(item, 'name') ?? '';
      const definition = definitions.get(name);
      if (definition) return prune(at(item, 'value'), definition.schema, name);
      items.splice(items.indexOf(item), 1);
      return [name];
    }),
  );
  return { patch: variablesPatch(topology, pruned), dropped: unique(dropped) };
}
