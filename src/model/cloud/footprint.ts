// What one server of a group takes of each quota, before and after a hop.
import type { QuotaResource } from '../../contract/cloud';
import type { CloudFlavor, GroupInCloud } from '../../inventory/cloud';
import { present } from '../../util/collections';
import type { RollingGroup } from './rolling-groups';
import { serverIdOf } from './server';
import type { ServerTemplate } from './template';

export interface Share {
  resource: QuotaResource;
  scope: string;
  amount: number;
}

export const volumeTypeScope = (project: string, type: string): string => `${project}/${type}`;

/** A volume type need not have a quota of its own. */
export const isOfVolumeType = (scope: string): boolean => scope.includes('/');

interface Server {
  template: ServerTemplate;
  flavor?: CloudFlavor;
  addresses?: string[];
  serverGroup?: string;
}

function sharesOf({ template, flavor, addresses = [], serverGroup }: Server, cloud: GroupInCloud): Share[] {
  const share = (resource: QuotaResource, amount: number, scope = cloud.project) => ({ resource, scope, amount });
  const volumes = (template.volumes ?? []).flatMap(({ sizeGiB, type = cloud.defaultVolumeType }) =>
    present([cloud.project, type && volumeTypeScope(cloud.project, type)]).flatMap((scope) => [
      share('volumes', 1, scope),
      share('gigabytes', sizeGiB, scope),
    ]),
  );
  return present([
    share('instances', 1),
    flavor && share('cores', flavor.vcpus),
    flavor && share('ram', flavor.ramMiB),
    share('ports', template.ports?.length ?? 1),
    ...addresses.map((scope) => share('addresses', 1, scope)),
    ...volumes,
    serverGroup && share('server-group-members', 1, serverGroup),
  ]);
}

export interface Footprints {
  before: Share[];
  after: Share[];
}

/** Of a new flavor that is not known, the running one stands in. */
export function footprintsOf({ group, before, after }: RollingGroup, cloud: GroupInCloud): Footprints {
  const { flavors, runningFlavor, addresses, serverGroups } = cloud;
  const serverGroup = serverGroups?.length === 1 ? serverGroups[0] : undefined;
  const wasMember = group.machines.some((machine) => serverGroup?.members.includes(serverIdOf(machine) ?? ''));
  const flavor = flavors?.[0] ?? runningFlavor;
  const old = {
    template: before.volumes ? before : after,
    flavor: runningFlavor ?? flavor,
    addresses: before.ports ? addresses?.before : addresses?.after,
    serverGroup: wasMember ? serverGroup?.id : undefined,
  };
  return {
    before: sharesOf(old, cloud),
    after: sharesOf({ template: after, flavor, addresses: addresses?.after, serverGroup: serverGroup?.id }, cloud),
  };
}
