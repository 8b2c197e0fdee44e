// What becomes of a Cluster's variables under another class.
import { isDeepStrictEqual } from 'node:util';
import { CORE_SCHEMA, load } from 'js-yaml';
import type { VariableChanges } from '../../contract/preflight';
import { at, list, record, text, type Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import { unique, uniqueBy } from '../../util/collections';
import { usageError } from '../../util/errors';
import { whyNotJson } from '../../util/json';
import { defaultedVariables, defaultOf, withDefaults } from '../class/defaults';
import { checkValue } from '../class/schema';
import { readVariables, variableLists, type Variable } from '../class/variable-lists';
import type { Cluster } from '../cluster/cluster';
import { variableDefinitions, type VariableDefinition } from '../cluster/cluster-class';

/** `--set` and `--unset`. A value is the text that the user typed. */
export interface VariableEdits {
  set?: Record<string, string>;
  unset?: string[];
}

export interface VariableProblem {
  /** `unchecked` is no fault: the value could not be checked. */
  reason: 'required' | 'not-defined' | 'invalid' | 'unchecked';
  name: string;
  summary: string;
}

export interface VariablePlan {
  /** `spec.topology` with the edits, before Cluster API adds any default. */
  topology: Fields;
  changes: VariableChanges;
  problems: VariableProblem[];
}

function parsed(typed: string): unknown {
  try {
    return load(typed, { schema: CORE_SCHEMA }) ?? typed;
  } catch {
    // The schema check then says which type it must have.
    return typed;
  }
}

/** The text itself for a string, so that `--set version=1.30` keeps its zero. Anything else is YAML or JSON. */
function typedValue(name: string, typed: string, definition: VariableDefinition | undefined): unknown {
  if (text(definition?.schema, 'type') === 'string') return typed;
  const value = parsed(typed);
  const fault = whyNotJson(value, typed.length);
  if (fault) throw usageError(`--set ${name}: the value ${fault}`);
  return value;
}

/** Whether Cluster API, and not the user, may have put this value into the Cluster. */
export function holdsDefault({ name, value }: Variable, { clusterClass }: Pick<Cluster, 'clusterClass'>): boolean {
  const definition = clusterClass && variableDefinitions(clusterClass).get(name);
  return definition !== undefined && value !== undefined && isDeepStrictEqual(value, defaultOf(definition));
}

function staleDefaults(cluster: Cluster, definitions: Map<string, VariableDefinition>): string[] {
  return readVariables(cluster.object, 'spec.topology.variables')
    .filter((variable) => !definitions.has(variable.name) && holdsDefault(variable, cluster))
    .map(({ name }) => name);
}

export function variableProblems(topology: Fields, clusterClass: KubeObject): VariableProblem[] {
  const definitions = variableDefinitions(clusterClass);
  const own = readVariables(topology, 'variables').map(({ name }) => name);
  const missing = [...definitions.values()]
    .filter(({ name, required, schema }) => required && !own.includes(name) && at(schema, 'default') === undefined)
    .map(({ name }): VariableProblem => {
      return { reason: 'required', name, summary: `variable ${name} is required by the new class, and not set` };
    });
  const unfit = variableLists(topology)
    .flatMap(({ items }) => readVariables(items, ''))
    .flatMap(({ name, value }): VariableProblem[] => {
      const definition = definitions.get(name);
      if (!definition) {
        return [
          { reason: 'not-defined', name, summary: `variable ${name} is set, and the new class does not define it` },
        ];
      }
      const { problems, unchecked } = checkValue(definition, value);
      if (unchecked) return [{ reason: 'unchecked', name, summary: `variable ${name}, because ${unchecked}` }];
      return problems.map((problem) => ({ reason: 'invalid', name, summary: `variable ${problem}` }));
    });
  return uniqueBy([...missing, ...unfit], ({ summary }) => summary);
}

function remove(items: unknown[], names: string[]): string[] {
  const found = readVariables(items, '').filter(({ name }) => names.includes(name));
  const kept = items.filter((item) => !found.some(({ name }) => name === text(item, 'name')));
  items.splice(0, items.length, ...kept);
  return found.map(({ name }) => name);
}

/** Says whether that changes anything, once Cluster API has filled in the defaults. */
function assign(items: unknown[], { name, value }: Variable, schema: unknown): boolean {
  const index = items.findIndex((item) => text(item, 'name') === name);
  const stored = at(items[index], 'value');
  if (index >= 0 && [value, withDefaults(value, schema)].some((each) => isDeepStrictEqual(stored, each))) return false;
  items[index < 0 ? items.length : index] = { name, value };
  return true;
}

/** `start` is the topology to edit, if that is not the Cluster's own. */
export function planTypedVariables(
  cluster: Cluster,
  clusterClass: KubeObject | undefined,
  { set, unset }: { set: Variable[]; unset: string[] },
  start = record(cluster.object, 'spec.topology'),
): VariablePlan {
  const topology = structuredClone(start);
  const changes: VariableChanges = { set: [], unset: [], added: [], dropped: [] };
  if (!clusterClass) return { topology, changes, problems: [] };

  const own = list(topology, 'variables');
  const definitions = variableDefinitions(clusterClass);
  const stale = staleDefaults(cluster, definitions).filter((name) => !set.some((variable) => variable.name === name));
  // Cluster API would put these back at once.
  const defaults = readVariables(own, '').filter((variable) => holdsDefault(variable, { clusterClass }));
  const unsetInOwn = unset.filter((name) => !defaults.some((variable) => variable.name === name));
  changes.unset = unique(
    variableLists(topology).flatMap(({ items }) => remove(items, items === own ? unsetInOwn : unset)),
  );
  changes.dropped = remove(own, stale);
  changes.set = set
    .filter((variable) => assign(own, variable, definitions.get(variable.name)?.schema))
    .map(({ name }) => name);
  if (own.length) topology.variables = own;
  changes.added = defaultedVariables(topology, clusterClass).map(({ name }) => name);
  return { topology, changes, problems: variableProblems(topology, clusterClass) };
}

export function planVariables(
  cluster: Cluster,
  clusterClass: KubeObject | undefined,
  { set = {}, unset = [] }: VariableEdits,
): VariablePlan {
  const definitions = clusterClass && variableDefinitions(clusterClass);
  const typed = Object.entries(set).map(([name, word]) => ({
    name,
    value: typedValue(name, word, definitions?.get(name)),
  }));
  return planTypedVariables(cluster, clusterClass, { set: typed, unset });
}
