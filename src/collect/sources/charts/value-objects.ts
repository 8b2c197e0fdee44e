// The three objects that a values template sees.
import { at, list, record, text, type Fields } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import { pathOf, type Api } from '../../../kube/api/api';
import { hasStatusCode } from '../../../kube/api/errors';
import { defaultedVariables } from '../../../model/class/defaults';
import type { Cluster } from '../../../model/cluster/cluster';
import type { Proposal } from '../../../model/upgrade/proposal';
import { ServedKinds } from '../workload/served-kinds';
import { Unreadable } from '../workload/unreadable';

export type ValueObjects = Partial<Record<'Cluster' | 'ControlPlane' | 'InfraCluster', Fields>>;

/** The operator reads a Cluster in this version, and the others in the versions that its references then name. */
const CLUSTER_TYPE = { apiVersion: `${KINDS.Cluster.group}/v1beta1`, kind: KINDS.Cluster.kind };

/** Returns a function that reads them once, and only if a chart has a values template. */
export function valueObjectsOf(
  { client }: Api,
  { namespace, name: clusterName }: Cluster,
): () => Promise<ValueObjects> {
  const kinds = new ServedKinds(client);
  async function read(reference: unknown): Promise<Fields | undefined> {
    const [apiVersion = '', kind = '', name] = ['apiVersion', 'kind', 'name'].map((field) => text(reference, field));
    if (!name) return undefined;
    const served = await kinds.locate({ apiVersion, kind });
    if (!served) throw new Unreadable(`the charts' values need ${kind} as ${apiVersion}, which is not served`);
    const path = pathOf(served, namespace, name);
    const object = await client.get({ path, ignoresWarnings: true }).catch((error: unknown) => {
      if (!hasStatusCode(error, 403)) throw error;
      throw new Unreadable(`the charts' values need ${kind} ${name}, which you may not get`, `get ${served.resource}`);
    });
    return { ...record(object, ''), metadata: { ...record(object, 'metadata'), managedFields: undefined } };
  }
  async function readAll() {
    const Cluster = await read({ ...CLUSTER_TYPE, name: clusterName });
    const [ControlPlane, InfraCluster] = await Promise.all(
      ['spec.controlPlaneRef', 'spec.infrastructureRef'].map((field) => read(at(Cluster, field))),
    );
    return { Cluster, ControlPlane, InfraCluster };
  }
  let objects: Promise<ValueObjects> | undefined;
  return () => (objects ??= readAll());
}

/** The objects as the operator will find them just after a hop's patch. */
export function afterPatch(
  objects: ValueObjects,
  { className, version, topology, clusterClass }: Proposal,
): ValueObjects {
  const variables = [
    ...list(topology, 'variables'),
    ...(clusterClass ? defaultedVariables(topology, clusterClass) : []),
  ];
  const spec = record(objects.Cluster, 'spec');
  const patched = { ...record(spec, 'topology'), class: className, version, ...(variables.length && { variables }) };
  return { ...objects, Cluster: { ...objects.Cluster, spec: { ...spec, topology: patched } } };
}
