// What `upgrade --emit` prints. It replaces the last such patch in Git, so it holds the state and not the difference.
import { at, list, record, text, type Fields } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { holdsCredential, readVariables, variableLists } from '../class/variable-lists';
import type { Cluster } from '../cluster/cluster';
import { ownsVariable, type Applier } from './applier';
import { classAndVersion, withoutEmptyOverrides } from './patch';
import type { Proposal } from './proposal';
import { holdsDefault, type VariableEdits } from './variables';

export interface Emission {
  cluster: Cluster;
  /** The next hop. Without one, the patch keeps the Cluster as it is. */
  proposal?: Proposal;
  edits: VariableEdits;
  apiVersion: string;
  /** The Cluster in that API version. */
  stored: unknown;
  applier?: Applier;
}

export interface DesiredState {
  document: Fields;
  proposal?: Proposal;
  /** It should hold variables, and one of them looks like a credential. */
  lacksVariables: boolean;
}

/** Without the defaults that Cluster API has filled in, which Git would otherwise pin. */
function ownVariables({ cluster, applier, edits: { set = {}, unset = [] } }: Emission, topology: Fields): Fields[] {
  const isOnlyDefault = (variable: { name: string; value: unknown }) =>
    holdsDefault(variable, cluster) &&
    (unset.includes(variable.name) || (applier !== undefined && ownsVariable(applier, variable.name) === false));
  return readVariables(topology, 'variables')
    .filter((variable) => Object.hasOwn(set, variable.name) || !isOnlyDefault(variable))
    .map((variable) => ({ ...variable }));
}

/** The lists that can hold variables, by their paths in the topology. Kustomize replaces each of them whole. */
function listsOf(emission: Emission, topology: Fields): Record<string, unknown> {
  const variables = ownVariables(emission, topology);
  const workers = ['workers.machineDeployments', 'workers.machinePools'].map((path): [string, unknown] => {
    const proposed = (entry: unknown) =>
      list(topology, path).find((each) => text(each, 'name') === text(entry, 'name'));
    const entries = list(emission.stored, `spec.topology.${path}`).map((entry) =>
      withoutEmptyOverrides({ ...record(entry, ''), variables: at(proposed(entry), 'variables') }),
    );
    return [path, entries.length ? entries : null];
  });
  return {
    variables: variables.length ? variables : null,
    'controlPlane.variables': withoutEmptyOverrides(topology.controlPlane).variables ?? null,
    ...Object.fromEntries(workers),
  };
}

function nested(lists: [string, unknown][]): Fields {
  const topology: Fields = {};
  for (const [path, value] of lists) {
    const [section = '', field] = path.split('.');
    topology[section] = field ? { ...record(topology, section), [field]: value } : value;
  }
  return topology;
}

export function desiredState(emission: Emission): DesiredState {
  const { cluster, proposal, edits, apiVersion } = emission;
  const { object, name, namespace } = cluster;
  const topology = proposal?.topology ?? record(object, 'spec.topology');
  const changed = record(proposal?.patch, 'spec.topology');
  const hasEdits = Object.keys(edits.set ?? {}).length + (edits.unset?.length ?? 0) > 0;
  const earlier = object.metadata.annotations[ANNOTATION.emitted]?.split(',') ?? [];
  const isChanged = (path: string) => {
    const [section = '', field] = path.split('.');
    return field ? field in record(changed, section) : section in changed;
  };
  const lists = Object.entries(listsOf(emission, topology)).filter(
    ([path]) => earlier.includes(path) || isChanged(path) || (path === 'variables' && hasEdits),
  );
  const values = variableLists(nested(lists)).flatMap(({ items }) => readVariables(items, ''));
  const lacksVariables = values.some(holdsCredential);
  const printed = lacksVariables ? [] : lists;
  const { className = '', version = '' } = proposal ?? cluster;
  const annotations = { [ANNOTATION.emitted]: printed.map(([path]) => path).join(',') };
  const document = {
    apiVersion,
    kind: object.kind,
    metadata: { name, namespace, ...(printed.length > 0 && { annotations }) },
    spec: { topology: { ...classAndVersion({ ...object, apiVersion }, className, version), ...nested(printed) } },
  };
  return { document, proposal, lacksVariables };
}
