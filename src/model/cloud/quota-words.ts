import type { QuotaReport, QuotaResource } from '../../contract/cloud';

const NOUNS: Record<QuotaResource, [one: string, several: string]> = {
  instances: ['instance', 'instances'],
  cores: ['core', 'cores'],
  ram: ['MiB of RAM', 'MiB of RAM'],
  ports: ['port', 'ports'],
  addresses: ['address', 'addresses'],
  volumes: ['volume', 'volumes'],
  gigabytes: ['GiB of volumes', 'GiB of volumes'],
  'server-group-members': ['member', 'members'],
};

const QUALIFIERS: Partial<Record<QuotaResource, string>> = {
  addresses: 'in subnet',
  'server-group-members': 'of server group',
};

type Named = Pick<QuotaReport, 'resource'> & { of?: string | null };

const qualifier = ({ resource, of }: Named) => (of ? ` ${QUALIFIERS[resource] ?? 'of type'} ${of}` : '');

/** `2 cores`, `1 address in subnet 10.8.0.0/28`. */
export const amountOf = (amount: number, quota: Named): string =>
  `${amount} ${NOUNS[quota.resource][amount === 1 ? 0 : 1]}${qualifier(quota)}`;

const TITLES: Partial<Record<QuotaResource, string>> = { ram: 'RAM (MiB)', 'server-group-members': 'members' };

/** `cores`, `addresses in subnet 10.8.0.0/28`. */
export const titleOfQuota = (quota: Named): string => (TITLES[quota.resource] ?? quota.resource) + qualifier(quota);
