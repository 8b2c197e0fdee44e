import { at, flag, isRecord, list, record, text, texts } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { variableDefinitions } from '../../model/cluster/cluster-class';
import { present, unique } from '../../util/collections';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { fact } from '../shared/evidence';
import { targetRef } from './shared';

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

const check: PreflightCheck = {
  requires: ({ cluster }) => [{ kind: KINDS.ClusterClass, namespace: cluster.classNamespace }],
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
      severity: 'error',
      object: targetRef(proposal),
      summary,
      help: 'Change spec.topology.variables in the same edit as the class.',
      evidence: [fact(clusterClass, 'spec.variables', [...definitions.keys()].join(', ') || 'none')],
    }));
  },
};

export const variableMissing = defineFinding({
  code: 'variable-missing',
  title: "The cluster's variables do not fit the target",
  cause:
    'The new class requires a variable that the Cluster does not set, lacks one that it does set, or has a schema that a value does not meet.',
  help: 'Change spec.topology.variables in the same edit as the class.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { preflight: check },
  repair: null,
});
