// The API server returns a template in its preferred version, while a class's patches address the version that the
// class refers to. These functions undo the changes of v1beta2 that bear on a patch or on a comparison.
import { at, isRecord, record, type Fields } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { isV1beta2 } from '../conditions';
import { readVariables } from './variable-lists';

const invert = (value: unknown) => (typeof value === 'boolean' ? !value : value);

/** The fields of an OpenStackCluster that v1beta2 moved: the new path, the old name, and how the value changed. */
const MOVED: [string, string, ((value: unknown) => unknown)?][] = [
  ['apiServer.managedLoadBalancer', 'apiServerLoadBalancer'],
  ['apiServer.floatingIP', 'apiServerFloatingIP'],
  ['apiServer.fixedIP', 'apiServerFixedIP'],
  ['apiServer.port', 'apiServerPort'],
  ['apiServer.enableFloatingIP', 'disableAPIServerFloatingIP', invert],
  ['managedNetwork.mtu', 'networkMTU'],
  ['managedNetwork.enablePortSecurity', 'disablePortSecurity', invert],
  ['managedRouter.externalIPs', 'externalRouterIPs'],
  ['enableExternalNetwork', 'disableExternalNetwork', invert],
];

export function openStackClusterAsV1beta1(spec: Fields): Fields {
  // An unknown value in place of a whole struct must stay.
  const isMoved = (key: string) =>
    MOVED.some(([path]) => path === key || (path.startsWith(`${key}.`) && isRecord(spec[key])));
  const converted = Object.fromEntries(Object.entries(spec).filter(([key]) => !isMoved(key)));
  for (const [path, name, convert] of MOVED) {
    const value = at(spec, path);
    if (value !== undefined) converted[name] = convert ? convert(value) : value;
  }
  const { clusterNodesSecurityGroupRules: rules, ...groups } = record(spec, 'managedSecurityGroups');
  if (rules) converted.managedSecurityGroups = { ...groups, allNodesSecurityGroupRules: rules };
  return converted;
}

/** kubeadm's arguments are a list of names and values in v1beta2, and a map before. */
function withArgumentMaps(value: unknown, key = ''): unknown {
  if (Array.isArray(value) && /extraArgs$/i.test(key)) {
    return Object.fromEntries(readVariables(value, '').map(({ name, value: argument }) => [name, argument]));
  }
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, withArgumentMaps(item, name)]));
}

/** The template's `spec`, as the patches of a class that refers to `apiVersion` see it. */
export function templateSpecIn(apiVersion: string, template: KubeObject): Fields {
  if (!isV1beta2(template) || !apiVersion.endsWith('/v1beta1')) return record(template, 'spec');
  const inner = record(template, 'spec.template.spec');
  const isCluster = template.kind === KINDS.OpenStackClusterTemplate.kind;
  const spec = isCluster ? openStackClusterAsV1beta1(inner) : withArgumentMaps(inner);
  return { template: { ...record(template, 'spec.template'), spec } };
}
