import { list, record, text } from '../../inventory/fields';
import { maskSecrets } from '../../util/secrets';

export interface Variable {
  name: string;
  value: unknown;
}

export function readVariables(owner: unknown, path: string): Variable[] {
  return list(owner, path).flatMap((item) => {
    const name = text(item, 'name');
    return name ? [{ name, value: record(item, '').value }] : [];
  });
}

export interface VariableList {
  /** A JSON pointer from the Cluster's root. */
  pointer: string;
  items: unknown[];
}

/** The Cluster's own variables, then the overrides of the control plane and of each worker group. */
export function variableLists(topology: unknown): VariableList[] {
  const ofWorkers = ['machineDeployments', 'machinePools'].flatMap((field) =>
    list(topology, `workers.${field}`).map((entry, index) => ({
      pointer: `/spec/topology/workers/${field}/${index}/variables/overrides`,
      items: list(entry, 'variables.overrides'),
    })),
  );
  return [
    { pointer: '/spec/topology/variables', items: list(topology, 'variables') },
    {
      pointer: '/spec/topology/controlPlane/variables/overrides',
      items: list(topology, 'controlPlane.variables.overrides'),
    },
    ...ofWorkers,
  ];
}

/** Whether its name or its value looks like a credential's. */
export function holdsCredential({ name, value }: Variable): boolean {
  const shown = JSON.stringify({ [name]: value });
  return maskSecrets(shown) !== shown;
}
