import net from 'node:net';
import { text } from '../../inventory/fields';
import { usageError } from '../../util/errors';
import type { Destination } from './connection';
import { withoutCredentials } from './flags';

const variable = (name: string) => process.env[name] || process.env[name.toLowerCase()];

export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$/g, '');

function isInSubnet(host: string, address: string, bits: number): boolean {
  const family = net.isIPv4(address) ? 'ipv4' : 'ipv6';
  if (!net.isIP(address) || net.isIP(host) !== net.isIP(address) || !(bits <= (family === 'ipv6' ? 128 : 32))) {
    return false;
  }
  const subnet = new net.BlockList();
  subnet.addSubnet(address, bits, family);
  return subnet.check(host, family);
}

/** Go's rules for NO_PROXY, which support subnets, unlike the npm packages for this. */
export function bypassesProxy(server: URL, noProxy: string): boolean {
  const host = hostOf(server);
  const port = server.port || (server.protocol === 'https:' ? '443' : '80');
  if (host === 'localhost' || host === '::1' || isInSubnet(host, '127.0.0.0', 8)) return true;
  return noProxy.split(',').some((raw) => {
    const entry = raw.trim().toLowerCase();
    const [address = '', bits] = entry.split('/');
    if (bits) return isInSubnet(host, address, Number(bits));
    const [, name = entry, wantedPort = port] = net.isIPv6(entry) ? [] : (/^\[?(.*?)\]?:(\d+)$/.exec(entry) ?? []);
    const suffix = name.replace(/^\*\./, '.');
    const matches = suffix.startsWith('.') ? host.endsWith(suffix) : host === name || host.endsWith(`.${name}`);
    return entry === '*' || (name !== '' && wantedPort === port && matches);
  });
}

/** `proxy-url`, which NO_PROXY does not affect, or else the proxy variables. */
export function proxyFor({ cluster, server }: Destination): URL | undefined {
  const fromEnvironment = variable(server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY');
  const applies = fromEnvironment && !bypassesProxy(server, variable('NO_PROXY') ?? '');
  const proxy = text(cluster, 'proxy-url') ?? (applies ? fromEnvironment : undefined);
  if (!proxy) return undefined;
  const full = proxy.includes('://') ? proxy : `http://${proxy}`;
  if (!/^(https?|socks5h?):/.test(full) || !URL.canParse(full)) {
    throw usageError(`the proxy "${withoutCredentials(proxy)}" is not an http, https or socks5 URL`);
  }
  return new URL(full);
}
