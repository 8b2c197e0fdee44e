// The free addresses of the subnets that a server's ports are in. Neutron shows a member no count, so they are counted here.
import net from 'node:net';
import type { CloudQuota } from '../../../inventory/cloud';
import { at, list, text, texts } from '../../../inventory/fields';
import { present, unique } from '../../../util/collections';
import type { Project, Query } from './project';

/** Neutron's name for each field of CAPO's filters. */
const FILTERS = {
  name: 'name',
  description: 'description',
  projectID: 'project_id',
  gatewayIP: 'gateway_ip',
  cidr: 'cidr',
  tags: 'tags',
  tagsAny: 'tags-any',
  notTags: 'not-tags',
  notTagsAny: 'not-tags-any',
};

/** For a NetworkParam or a SubnetParam. */
function queryOf(param: unknown): Query {
  const id = text(param, 'id');
  if (id) return [['id', id]];
  return Object.entries(FILTERS).flatMap(([field, name]): Query => {
    const value = text(param, `filter.${field}`) ?? texts(param, `filter.${field}`).join();
    return value ? [[name, value]] : [];
  });
}

const subnetsBy = (query: Query, project: Project) => project.list('network', ['subnets'], 'subnets', query);

async function networkOf(port: unknown, infrastructure: unknown, project: Project): Promise<string | undefined> {
  const param = at(port, 'network');
  if (!param) return text(infrastructure, 'status.network.id');
  return text(param, 'id') ?? text((await project.list('network', ['networks'], 'networks', queryOf(param)))[0], 'id');
}

/** One list for each address that the port gets: the subnets that it can come from. */
async function poolsOf(port: unknown, infrastructure: unknown, project: Project): Promise<unknown[][]> {
  const network = await networkOf(port, infrastructure, project);
  const inNetwork: Query = network ? [['network_id', network]] : [];
  const ownSubnets = present(list(port, 'fixedIPs').map((address) => at(address, 'subnet')));
  const named = at(port, 'network') || ownSubnets.length ? ownSubnets : list(infrastructure, 'spec.subnets');
  if (!named.length) return [network ? await subnetsBy(inNetwork, project) : []];
  return Promise.all(named.map((subnet) => subnetsBy([...inNetwork, ...queryOf(subnet)], project)));
}

const asNumber = (address = '') =>
  net.isIPv4(address) ? address.split('.').reduce((sum, part) => sum * 256 + Number(part), 0) : NaN;

async function quotaOf(subnets: unknown[], project: Project): Promise<CloudQuota> {
  const ids = present(subnets.map((subnet) => text(subnet, 'id'))).sort();
  const ranges = subnets
    .flatMap((subnet) => list(subnet, 'allocation_pools'))
    .map((pool) => ({ start: asNumber(text(pool, 'start')), end: asNumber(text(pool, 'end')) }))
    .filter(({ start, end }) => start <= end);
  const ports = await project.list('network', ['ports'], 'ports', [
    ['network_id', text(subnets[0], 'network_id') ?? ''],
    // The marker of the next page is made from the ID.
    ['fields', 'id'],
    ['fields', 'fixed_ips'],
  ]);
  const taken = ports
    .flatMap((port) => list(port, 'fixed_ips'))
    .map((address) => asNumber(text(address, 'ip_address')))
    .filter((address) => ranges.some(({ start, end }) => start <= address && address <= end));
  return {
    resource: 'addresses',
    scope: ids.join(),
    of: present(subnets.map((subnet) => text(subnet, 'cidr'))).join(', '),
    limit: ranges.reduce((sum, { start, end }) => sum + end - start + 1, 0),
    used: unique(taken).length,
  };
}

/** One quota for each IPv4 address that a server with these ports takes; undefined if a port's subnet is not found. */
export async function addressQuotas(
  ports: unknown[],
  infrastructure: unknown,
  project: Project,
): Promise<CloudQuota[] | undefined> {
  const pools = (await Promise.all(ports.map((port) => poolsOf(port, infrastructure, project)))).flat();
  if (pools.some((subnets) => !subnets.length)) return undefined;
  const scarce = pools.map((subnets) => subnets.filter((subnet) => at(subnet, 'ip_version') !== 6));
  return Promise.all(scarce.filter((subnets) => subnets.length).map((subnets) => quotaOf(subnets, project)));
}
