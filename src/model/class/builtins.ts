// The `builtin` variable that Cluster API gives to the patches of a class. Like Go, it leaves out what is empty.
import { at, numberAt, text, type Fields } from '../../inventory/fields';
import { nameOf } from '../../inventory/object';
import type { Cluster } from '../cluster/cluster';
import type { Group } from '../cluster/groups';
import { isV1beta2 } from '../conditions';
import type { Hop } from '../upgrade/target';
import { isTruthy } from './go-template/values';
import { unknownValue } from './unknown-value';

/** For what depends on objects that do not exist before the upgrade, or on what the input lacks. */
const UNKNOWN = unknownValue('builtin');

const withoutEmpty = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value === 0 || isTruthy(value)));

export function clusterBuiltins({ object, name, namespace, classNamespace }: Cluster, hop: Hop): Fields {
  const { className, version = UNKNOWN } = hop;
  const { uid = UNKNOWN, labels, annotations } = object.metadata;
  const network = at(object, 'spec.clusterNetwork');
  return withoutEmpty({
    name,
    namespace,
    uid,
    metadata: withoutEmpty({ labels, annotations }),
    topology: { version, class: className, classNamespace, classRef: { name: className, namespace: classNamespace } },
    network: withoutEmpty({
      serviceDomain: at(network, 'serviceDomain'),
      services: at(network, 'services.cidrBlocks'),
      pods: at(network, 'pods.cidrBlocks'),
      // Cluster API 1.11 removed it.
      ipFamily: network && !isV1beta2(object) && UNKNOWN,
    }),
  });
}

/** `entry` is the group's part of the topology. A group that the change adds has no object yet. */
export function groupBuiltins(role: Group['role'], entry: unknown, group: Group | undefined, hop: Hop): Fields {
  const common = withoutEmpty({
    version: hop.version ?? UNKNOWN,
    name: group ? nameOf(group.object) : UNKNOWN,
    replicas: numberAt(entry, 'replicas'),
    metadata: UNKNOWN,
  });
  if (role === 'control-plane') return { controlPlane: { ...common, machineTemplate: UNKNOWN } };
  const names = { class: text(entry, 'class'), topologyName: text(entry, 'name') };
  const key = role === 'pool' ? 'machinePool' : 'machineDeployment';
  return { [key]: { ...common, ...names, bootstrap: UNKNOWN, infrastructureRef: UNKNOWN } };
}
