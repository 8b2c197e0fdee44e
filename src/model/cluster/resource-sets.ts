import { at, list, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';

/** A ClusterResourceSet that applies to a cluster. Clusters can share one, so only the binding is about this cluster. */
export interface ResourceSet {
  object: KubeObject;
  binding: KubeObject;
  /** The Secrets and ConfigMaps whose objects are not applied, as "Secret name". */
  unapplied: string[];
}

/** A ClusterResourceSetBinding has its Cluster's name. */
export function readResourceSets(namespace: string, name: string, snapshot: Snapshot): ResourceSet[] {
  const binding = snapshot.get(KINDS.ClusterResourceSetBinding, namespace, name);
  return list(binding, 'spec.bindings').flatMap((entry) => {
    const object = snapshot.get(KINDS.ClusterResourceSet, namespace, text(entry, 'clusterResourceSetName'));
    const titleOf = (resource: unknown) => `${text(resource, 'kind') ?? ''} ${text(resource, 'name') ?? ''}`;
    const applied = list(entry, 'resources')
      .filter((resource) => at(resource, 'applied') === true)
      .map(titleOf);
    const unapplied = list(object, 'spec.resources')
      .map(titleOf)
      .filter((title) => !applied.includes(title));
    return binding && object ? [{ object, binding, unapplied }] : [];
  });
}
