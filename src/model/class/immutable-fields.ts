// Which changes to an OpenStackCluster's spec CAPO's webhook refuses, from 0.10 to 0.15.
import { isDeepStrictEqual } from 'node:util';
import { at, flag, isRecord, list, text, type Fields } from '../../inventory/fields';
import { unique } from '../../util/collections';
import { isAtLeast } from '../versions';
import { openStackClusterAsV1beta1 } from './api-versions';
import { holdsUnknown } from './unknown-value';

export interface FieldChange {
  /** In the names of v1beta1, such as `managedSubnets.0.cidr`. */
  path: string;
  before: unknown;
  after: unknown;
  /** Set unless the refusal is certain: why it is not. */
  doubt?: 'unknown-value' | 'unknown-capo-version' | 'depends-on-status';
  /** The CAPO version from which the field may change. */
  mutableFrom?: string;
}

const ALWAYS_MUTABLE = [
  /^identityRef\.(?!region$)/,
  /^(bastion\.|controlPlaneAvailabilityZones|controlPlaneOmitAvailabilityZone)/,
  /^apiServerLoadBalancer\.allowedCIDRs/,
  /^managedSecurityGroups\.(allowAllInClusterTraffic|allNodesSecurityGroupRules)/,
];

const MUTABLE_FROM: [RegExp, string][] = [
  [/^managedSecurityGroups\.(controlPlane|worker)NodesSecurityGroupRules/, '0.12.2'],
  [/^managedSubnets\.\d+\.dnsNameservers/, '0.12.6'],
  [/^apiServerLoadBalancer\.monitor/, '0.13.0'],
  [/^primarySubnet/, '0.15.0'],
];

/** CAPO allows these if the new value is the address or ID that the cluster has already. */
const MAY_PIN_STATUS = /^(apiServerFloatingIP$|network\.(id|filter)|subnets\.\d+\.(id|filter))/;

function differences(before: unknown, after: unknown, path: string[]): FieldChange[] {
  // The API server drops a null, and Go reads an empty string in these fields as not set.
  const [from, to] = [before, after].map((value) => (value === null || value === '' ? undefined : value));
  if (isDeepStrictEqual(from, to)) return [];
  if (Array.isArray(from) && Array.isArray(to) && from.length === to.length) {
    return from.flatMap((item, index) => differences(item, to[index], [...path, String(index)]));
  }
  if (!isRecord(from) || !isRecord(to)) return [{ path: path.join('.'), before: from, after: to }];
  const keys = unique([...Object.keys(from), ...Object.keys(to)]);
  return keys.flatMap((key) => differences(from[key], to[key], [...path, key]));
}

/** With the CRD's default, so that spelling it out is not a change. */
function normalized(spec: Fields): Fields {
  const converted = openStackClusterAsV1beta1(spec);
  const { apiServerLoadBalancer: balancer } = converted;
  return isRecord(balancer) ? { ...converted, apiServerLoadBalancer: { enabled: true, ...balancer } } : converted;
}

/** The changes that CAPO allows only from one state of the old spec. */
function isAllowedOnce({ path, before }: FieldChange, oldSpec: Fields, newSpec: Fields): boolean {
  if (path === 'bastion') return !before || at(before, 'enabled') === false || holdsUnknown(newSpec.bastion);
  if (path === 'managedSecurityGroups') return before === undefined;
  const isFirstAddress = (path === 'apiServerFixedIP' || path === 'apiServerPort') && before === undefined;
  return isFirstAddress && flag(oldSpec, 'disableAPIServerFloatingIP');
}

function doubtAbout(change: FieldChange, newSpec: Fields, capoVersion: string | undefined): FieldChange['doubt'] {
  if (holdsUnknown([change.before, change.after])) return 'unknown-value';
  if (change.mutableFrom && !capoVersion) return 'unknown-capo-version';
  const pinsId = change.path.startsWith('subnets')
    ? list(newSpec, 'subnets').every((subnet) => text(subnet, 'id'))
    : text(newSpec, 'network.id');
  const pins = change.path === 'apiServerFloatingIP' ? change.after : pinsId;
  const wasOpen = change.before === undefined || change.path.includes('.filter');
  return MAY_PIN_STATUS.test(change.path) && pins && wasOpen ? 'depends-on-status' : undefined;
}

export function refusedChanges(before: Fields, after: Fields, capoVersion: string | undefined): FieldChange[] {
  const [oldSpec, newSpec] = [normalized(before), normalized(after)];
  return differences(oldSpec, newSpec, [])
    .filter((change) => !ALWAYS_MUTABLE.some((pattern) => pattern.test(change.path)))
    .filter((change) => !isAllowedOnce(change, oldSpec, newSpec))
    .map((change) => ({ ...change, mutableFrom: MUTABLE_FROM.find(([pattern]) => pattern.test(change.path))?.[1] }))
    .filter(({ mutableFrom }) => !mutableFrom || !isAtLeast(capoVersion, mutableFrom))
    .map((change) => ({ ...change, doubt: doubtAbout(change, newSpec, capoVersion) }));
}
