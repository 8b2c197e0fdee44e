// What a ClusterClass makes of a Cluster's variables: its templates after the patches.
import { at, list, text, type Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import type { Cluster } from '../cluster/cluster';
import { variableDefinitions, workerClasses } from '../cluster/cluster-class';
import type { Group } from '../cluster/groups';
import { readReference } from '../references';
import type { Hop } from '../upgrade/target';
import { templateSpecIn } from './api-versions';
import { Budget, STEPS } from './budget';
import { clusterBuiltins, groupBuiltins } from './builtins';
import { defaultedVariables, withDefaults } from './defaults';
import { patchedSpec, type PatchProblem, type TemplateUse } from './patches';
import { readVariables, type Variable } from './variable-lists';

/** Each spec is absent if its template could not be read. */
export interface RenderedGroup {
  /** The infrastructure machine template. */
  machine?: Fields;
  /** The bootstrap template, or for the control plane its own. */
  config?: Fields;
}

export interface RenderProblem extends PatchProblem {
  /** Of the template. */
  kind: string;
  /** `control plane`, or a worker group's name in the topology. Absent for the infrastructure. */
  group?: string;
}

export interface RenderedClass {
  infrastructure?: Fields;
  groups: Map<Group, RenderedGroup>;
  /** A runtime extension patches the templates too, and only Cluster API can call it. */
  hasExternalPatches: boolean;
  problems: RenderProblem[];
}

/** An inline patch does not see a variable that only an extension defines. */
function valuesOf(variables: Variable[], clusterClass: KubeObject): Fields {
  const definitions = variableDefinitions(clusterClass);
  const inline = new Set(list(clusterClass, 'spec.variables').map((variable) => text(variable, 'name')));
  return Object.fromEntries(
    variables
      .filter(({ name }) => inline.has(name))
      .map(({ name, value }) => [name, withDefaults(value, definitions.get(name)?.schema)]),
  );
}

export function renderClass(cluster: Cluster, hop: Hop, topology: Fields, snapshot: Snapshot): RenderedClass {
  const { clusterClass } = hop;
  if (!clusterClass) return { groups: new Map(), hasExternalPatches: false, problems: [] };
  const builtin = { cluster: clusterBuiltins(cluster, hop) };
  const given = [...readVariables(topology, 'variables'), ...defaultedVariables(topology, clusterClass)];
  const clusterVariables = { ...valuesOf(given, clusterClass), builtin };
  const budget = new Budget(STEPS.all);
  const problems: RenderProblem[] = [];

  /** `holder` has the reference to the template, under `ref` or `templateRef`. */
  const render = (holder: unknown, use: TemplateUse, variables: Fields, group?: string): Fields | undefined => {
    const raw = at(holder, 'templateRef') ?? at(holder, 'ref');
    const reference = readReference(raw);
    const template = reference && snapshot.get(reference.kind, cluster.classNamespace, reference.name);
    if (!template) return undefined;
    const { kind } = template;
    const apiVersion = text(raw, 'apiVersion') ?? template.apiVersion;
    const target = { apiVersion, kind, use, variables, isConverted: apiVersion !== template.apiVersion };
    const patched = patchedSpec(templateSpecIn(apiVersion, template), clusterClass, target, budget);
    problems.push(...patched.problems.map((problem) => ({ ...problem, kind, group })));
    return patched.spec;
  };

  const renderGroup = (role: Group['role'], entry: unknown): [Group, RenderedGroup][] => {
    const name = role === 'control-plane' ? 'control plane' : text(entry, 'name');
    const group = cluster.groups.find((each) => each.managed && each.role === role && each.name === name);
    const variables = {
      ...clusterVariables,
      ...valuesOf(readVariables(entry, 'variables.overrides'), clusterClass),
      builtin: { ...builtin, ...groupBuiltins(role, entry, group, hop) },
    };
    const { use, machine, config } = templatesOf(role, text(entry, 'class') ?? '', clusterClass);
    const rendered = { machine: render(machine, use, variables, name), config: render(config, use, variables, name) };
    return group ? [[group, rendered]] : [];
  };

  const infrastructure = at(clusterClass, 'spec.infrastructure');
  return {
    infrastructure: render(infrastructure, { resource: 'infrastructureCluster' }, clusterVariables),
    groups: new Map([
      ...renderGroup('control-plane', topology.controlPlane),
      ...list(topology, 'workers.machineDeployments').flatMap((entry) => renderGroup('deployment', entry)),
      ...list(topology, 'workers.machinePools').flatMap((entry) => renderGroup('pool', entry)),
    ]),
    hasExternalPatches: list(clusterClass, 'spec.patches').some((patch) => at(patch, 'external') !== undefined),
    problems,
  };
}

/** The parts of the class that refer to a group's two templates. */
function templatesOf(role: Group['role'], workerClass: string, clusterClass: KubeObject) {
  if (role === 'control-plane') {
    const config = at(clusterClass, 'spec.controlPlane');
    return { use: { resource: 'controlPlane' } as const, machine: at(config, 'machineInfrastructure'), config };
  }
  const definition = workerClasses(clusterClass, role).find((item) => text(item, 'class') === workerClass);
  const holder = at(definition, 'infrastructure') ? definition : at(definition, 'template');
  const use = { resource: role === 'pool' ? 'machinePoolClass' : 'machineDeploymentClass', workerClass } as const;
  return { use, machine: at(holder, 'infrastructure'), config: at(holder, 'bootstrap') };
}
