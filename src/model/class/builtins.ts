// The `builtin` variable that Cluster API gives to the patches of a class.
import { at, type Fields } from '../../inventory/fields';
import { nameOf } from '../../inventory/object';
import type { Cluster } from '../cluster/cluster';
import type { Group } from '../cluster/groups';
import type { Hop } from '../upgrade/target';

export function clusterBuiltins({ object, name, namespace, classNamespace }: Cluster, { className, version }: Hop) {
  const { uid, labels, annotations } = object.metadata;
  const network = at(object, 'spec.clusterNetwork');
  return {
    name,
    namespace,
    uid,
    metadata: { labels, annotations },
    topology: { version, class: className, classNamespace, classRef: { name: className, namespace: classNamespace } },
    network: network && {
      serviceDomain: at(network, 'serviceDomain'),
      services: at(network, 'services.cidrBlocks'),
      pods: at(network, 'pods.cidrBlocks'),
    },
  };
}

export function groupBuiltins(group: Group, workerClass: string | undefined, { version }: Hop): Fields {
  const common = { version, name: nameOf(group.object), replicas: group.desired };
  if (group.role === 'control-plane') return { controlPlane: common };
  const key = group.role === 'pool' ? 'machinePool' : 'machineDeployment';
  return { [key]: { ...common, class: workerClass, topologyName: group.name } };
}
