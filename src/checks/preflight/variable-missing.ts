import { present, unique } from '../../common/collections';
import { variableDefinitions } from '../../model/cluster/cluster-class';
import { at, flag, isRecord, list, record, text, texts } from '../../snapshot/fields';
import { KINDS } from '../../snapshot/kinds';
import { fact } from '../evidence';
import { targetRef, type PreflightCheck } from './target';

const TYPES: Record<string, (value: unknown) => boolean> = {
  string: (value) => typeof value === 'string',
  boolean: (value) => typeof value === 'boolean',
  integer: Number.isInteger,
  number: (value) => typeof value === 'number',
  array: Array.isArray,
  object: isRecord,
};

/** Where a value does not have a schema's shape. It never quotes the value, which may be a secret. */
function misfits(value: unknown, schema: unknown, path: string): string[] {
  if (value === undefined || value === null) return [];
  const type = text(schema, 'type') ?? '';
  if (Object.hasOwn(TYPES, type) && !TYPES[type]?.(value)) return [`${path} must be of type ${type}`];
  const allowed = list(schema, 'enum');
  if (allowed.length && typeof value !== 'object' && !allowed.includes(value)) {
    return [`${path} has a value that the class does not allow`];
  }
  if (Array.isArray(value)) return value.flatMap((item) => misfits(item, at(schema, 'items'), `${path}[]`));
  if (!isRecord(value) || type !== 'object') return [];
  const properties = record(schema, 'properties');
  const isOpen =
    flag(schema, 'x-kubernetes-preserve-unknown-fields') || at(schema, 'additionalProperties') !== undefined;
  return [
    ...texts(schema, 'required')
      .filter((name) => !(name in value) && at(properties[name], 'default') === undefined)
      .map((name) => `${path}.${name} is required`),
    ...Object.entries(value).flatMap(([name, item]) =>
      name in properties
        ? misfits(item, properties[name], `${path}.${name}`)
        : isOpen
          ? []
          : [`${path}.${name} is not in the schema`],
    ),
  ];
}

export const variableMissing: PreflightCheck = {
  codes: ['variable-missing'],
  needs: ({ cluster }) => [{ kind: KINDS.ClusterClass, namespace: cluster.classNamespace }],
  run(proposal) {
    const { cluster, clusterClass } = proposal;
    if (!clusterClass) return [];
    const definitions = variableDefinitions(clusterClass);
    const own = list(cluster.object, 'spec.topology.variables');
    const overrides = [
      ...list(cluster.object, 'spec.topology.controlPlane.variables.overrides'),
      ...cluster.workerEntries.flatMap((entry) => entry.overrides),
    ];
    const unset = [...definitions.values()].map(
      ({ name, required, schema }) =>
        required &&
        at(schema, 'default') === undefined &&
        !own.some((variable) => text(variable, 'name') === name) &&
        `variable ${name} is required by the new class, and not set`,
    );
    const unfit = [...own, ...overrides].flatMap((variable) => {
      const name = text(variable, 'name') ?? '';
      const definition = definitions.get(name);
      return definition
        ? misfits(at(variable, 'value'), definition.schema, `variable ${name}`)
        : [`variable ${name} is set, and the new class does not define it`];
    });
    return unique([...present(unset), ...unfit]).map((summary) => ({
      code: 'variable-missing',
      severity: 'error',
      object: targetRef(proposal),
      summary,
      help: 'Change spec.topology.variables in the same edit as the class.',
      evidence: [fact(clusterClass, 'spec.variables', [...definitions.keys()].join(', ') || 'none')],
    }));
  },
};
