// What a ClusterClass makes of a Cluster's variables: its templates after the patches.
import { at, list, text, type Fields } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import type { Cluster } from '../cluster/cluster';
import { variableDefinitions, workerClasses } from '../cluster/cluster-class';
import type { Group } from '../cluster/groups';
import { readReference } from '../references';
import type { Hop } from '../upgrade/target';
import { defaultedVariables } from '../upgrade/variables';
import { templateSpecIn } from './api-versions';
import { clusterBuiltins, groupBuiltins } from './builtins';
import { patchedSpec, type TemplateUse } from './patches';
import { checkValue } from './schema';
import { readVariables, type Variable } from './variable-lists';

/** Each spec is absent if its template could not be read. */
export interface RenderedGroup {
  /** The infrastructure machine template. */
  machine?: Fields;
  /** The bootstrap template, or for the control plane its own. */
  config?: Fields;
}

export interface RenderedClass {
  infrastructure?: Fields;
  groups: Map<Group, RenderedGroup>;
  /** A runtime extension patches the templates too, and only Cluster API can call it. */
  hasExternalPatches: boolean;
}

function valuesOf(variables: Variable[], clusterClass: KubeObject): Fields {
  const definitions = variableDefinitions(clusterClass);
  return Object.fromEntries(
    variables.map(({ name, value }) => {
      const definition = definitions.get(name);
      return [name, definition ? checkValue(definition, value).value : value];
    }),
  );
}

export function renderClass(cluster: Cluster, hop: Hop, topology: Fields, snapshot: Snapshot): RenderedClass {
  const { clusterClass } = hop;
  if (!clusterClass) return { groups: new Map(), hasExternalPatches: false };
  const builtin = { cluster: clusterBuiltins(cluster, hop) };
  const given = [...readVariables(topology, 'variables'), ...defaultedVariables(topology, clusterClass)];
  const clusterVariables = { ...valuesOf(given, clusterClass), builtin };

  /** `holder` has the reference to the template, under `ref` or `templateRef`. */
  const render = (holder: unknown, use: TemplateUse, variables: Fields): Fields | undefined => {
    const raw = at(holder, 'templateRef') ?? at(holder, 'ref');
    const reference = readReference(raw);
    const template = reference && snapshot.get(reference.kind, cluster.classNamespace, reference.name);
    if (!template) return undefined;
    const apiVersion = text(raw, 'apiVersion') ?? template.apiVersion;
    const target = { apiVersion, kind: template.kind, use, clusterVariables, variables };
    return patchedSpec(templateSpecIn(apiVersion, template), clusterClass, target);
  };

  const variablesOf = (group: Group, entry: unknown): Fields => ({
    ...clusterVariables,
    ...valuesOf(readVariables(entry, 'variables.overrides'), clusterClass),
    builtin: { ...builtin, ...groupBuiltins(group, text(entry, 'class'), hop) },
  });

  const renderGroup = (group: Group): RenderedGroup => {
    if (group.role === 'control-plane') {
      const variables = variablesOf(group, topology.controlPlane);
      const [holder, use] = [at(clusterClass, 'spec.controlPlane'), { resource: 'controlPlane' } as const];
      return {
        machine: render(at(holder, 'machineInfrastructure'), use, variables),
        config: render(holder, use, variables),
      };
    }
    const resource = group.role === 'pool' ? 'machinePool' : 'machineDeployment';
    const entry = list(topology, `workers.${resource}s`).find((item) => text(item, 'name') === group.name);
    const workerClass = text(entry, 'class');
    if (!workerClass) return {};
    const definition = workerClasses(clusterClass, group.role).find((item) => text(item, 'class') === workerClass);
    const holder = at(definition, 'infrastructure') ? definition : at(definition, 'template');
    const [use, variables] = [{ resource: `${resource}Class`, workerClass } as const, variablesOf(group, entry)];
    return {
      machine: render(at(holder, 'infrastructure'), use, variables),
      config: render(at(holder, 'bootstrap'), use, variables),
    };
  };

  return {
    infrastructure: render(
      at(clusterClass, 'spec.infrastructure'),
      { resource: 'infrastructureCluster' },
      clusterVariables,
    ),
    groups: new Map(cluster.groups.filter(({ managed }) => managed).map((group) => [group, renderGroup(group)])),
    hasExternalPatches: list(clusterClass, 'spec.patches').some((patch) => at(patch, 'external') !== undefined),
  };
}
