import { at, flag, list, numberAt, text } from '../../inventory/fields';
import type { KubeObject } from '../../inventory/object';
import { whenFalse } from '../conditions';
import { readReference, type Reference } from '../references';

export interface VariableDefinition {
  name: string;
  required: boolean;
  schema: unknown;
}

export function isReconciled(clusterClass: KubeObject): boolean {
  const observed = numberAt(clusterClass, 'status.observedGeneration');
  return observed !== undefined && observed === clusterClass.metadata.generation;
}

/** The condition by which a class says that its variables are broken, under its new or its old name. */
export const variablesFault = (clusterClass: KubeObject | undefined) =>
  whenFalse(clusterClass, 'VariablesReady') ?? whenFalse(clusterClass, 'VariablesReconciled');

function templateAt(value: unknown, path: string): Reference | undefined {
  return readReference(at(value, `${path}.templateRef`) ?? at(value, `${path}.ref`));
}

export const controlPlaneTemplate = (clusterClass: KubeObject) => templateAt(clusterClass, 'spec.controlPlane');
export const infrastructureTemplate = (clusterClass: KubeObject) => templateAt(clusterClass, 'spec.infrastructure');

export function workerClasses(clusterClass: KubeObject, role: 'deployment' | 'pool'): unknown[] {
  return list(clusterClass, `spec.workers.${role === 'pool' ? 'machinePools' : 'machineDeployments'}`);
}

/** The templates whose group and kind Cluster API does not let a change of class alter, by their place. */
export function fixedTemplates(clusterClass: KubeObject): Map<string, Reference | undefined> {
  const workers = [...workerClasses(clusterClass, 'deployment'), ...workerClasses(clusterClass, 'pool')];
  return new Map([
    ['the infrastructure', infrastructureTemplate(clusterClass)],
    ['the control plane', controlPlaneTemplate(clusterClass)],
    ['the control plane machines', templateAt(clusterClass, 'spec.controlPlane.machineInfrastructure')],
    ...workers.map((worker): [string, Reference | undefined] => [
      `worker class ${text(worker, 'class') ?? ''}`,
      templateAt(worker, 'infrastructure') ?? templateAt(worker, 'template.infrastructure'),
    ]),
  ]);
}

const definitionsByClass = new WeakMap<KubeObject, Map<string, VariableDefinition>>();

export function variableDefinitions(clusterClass: KubeObject): Map<string, VariableDefinition> {
  const definitions = definitionsByClass.get(clusterClass) ?? readDefinitions(clusterClass);
  definitionsByClass.set(clusterClass, definitions);
  return definitions;
}

/** The class's own variables, and those that only its status shows because an extension defines them. */
function readDefinitions(clusterClass: KubeObject): Map<string, VariableDefinition> {
  const define = (variable: unknown, definition: unknown): [string, VariableDefinition] => {
    const name = text(variable, 'name') ?? '';
    return [name, { name, required: flag(definition, 'required'), schema: at(definition, 'schema.openAPIV3Schema') }];
  };
  return new Map([
    ...list(clusterClass, 'status.variables').map((variable) => define(variable, list(variable, 'definitions')[0])),
    ...list(clusterClass, 'spec.variables').map((variable) => define(variable, variable)),
  ]);
}

/** With these a Cluster may skip minors, and Cluster API walks through them. */
export function allowsChainedUpgrades(clusterClass: KubeObject): boolean {
  return (
    list(clusterClass, 'spec.kubernetesVersions').length > 0 ||
    text(clusterClass, 'spec.upgrade.external.generateUpgradePlanExtension') !== undefined
  );
}
