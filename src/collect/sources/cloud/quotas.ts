// A quota that the cloud's answer lacks is left out, and the preflight lists it as unchecked.
import type { QuotaResource } from '../../../contract/cloud';
import type { CloudQuota, CloudServerGroup, GroupInCloud } from '../../../inventory/cloud';
import { at, numberAt, record, text } from '../../../inventory/fields';
import { volumeTypeScope } from '../../../model/cloud/footprint';
import { present } from '../../../util/collections';
import type { Project } from './project';
import { declinedWith } from './unreadable';

type Counts = [limit: number | undefined, used: number | undefined];

const quota = (resource: QuotaResource, scope: string, [limit, used]: Counts, of?: string): CloudQuota | undefined =>
  limit === undefined || used === undefined ? undefined : { resource, scope, of, limit, used };

/** As Neutron and Cinder give a quota. What is reserved is about to be used. */
function counts(detail: unknown): Counts {
  const used = numberAt(detail, 'used') ?? numberAt(detail, 'in_use');
  return [numberAt(detail, 'limit'), used === undefined ? undefined : used + (numberAt(detail, 'reserved') ?? 0)];
}

export async function computeQuotas(project: Project, serverGroups: CloudServerGroup[]): Promise<CloudQuota[]> {
  const limits = at(await project.get('compute', ['limits']), 'limits.absolute');
  const pair = (limit: string, used: string): Counts => [numberAt(limits, limit), numberAt(limits, used)];
  return present([
    quota('instances', project.scope, pair('maxTotalInstances', 'totalInstancesUsed')),
    quota('cores', project.scope, pair('maxTotalCores', 'totalCoresUsed')),
    quota('ram', project.scope, pair('maxTotalRAMSize', 'totalRAMUsed')),
    ...serverGroups.map(({ id, members }) =>
      quota('server-group-members', id, [numberAt(limits, 'maxServerGroupMembers'), members.length], id),
    ),
  ]);
}

export async function portQuotas(project: Project): Promise<CloudQuota[]> {
  // The details are an extension that a cloud may lack.
  const answer = await project.get('network', ['quotas', project.token.projectId, 'details']).catch(declinedWith(404));
  return present([quota('ports', project.scope, counts(at(answer, 'quota.port')))]);
}

type VolumeLimits = Pick<GroupInCloud, 'defaultVolumeType' | 'largestVolumeGiB'> & { quotas: CloudQuota[] };

export async function volumeLimits(project: Project): Promise<VolumeLimits> {
  const [answer, defaultType] = await Promise.all([
    project.get('volume', ['os-quota-sets', project.token.projectId], [['usage', 'true']]),
    project.get('volume', ['types', 'default']).catch(declinedWith(403, 404)),
  ]);
  const quotas = Object.entries(record(answer, 'quota_set')).map(([key, detail]) => {
    const [, resource, type] = /^(volumes|gigabytes)(?:_(.+))?$/.exec(key) ?? [];
    const scope = type ? volumeTypeScope(project.scope, type) : project.scope;
    return (resource === 'volumes' || resource === 'gigabytes') && quota(resource, scope, counts(detail), type);
  });
  const largest = numberAt(answer, 'quota_set.per_volume_gigabytes.limit') ?? -1;
  return {
    quotas: present(quotas),
    defaultVolumeType: text(defaultType, 'volume_type.name'),
    largestVolumeGiB: largest < 0 ? undefined : largest,
  };
}
