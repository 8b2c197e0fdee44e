// Whoever can write a kubeconfig Secret must gain nothing by it. So its entries never become a connection as they
// are: a new one is built from an address and inline credentials, and no message quotes the Secret.
import { list, record, text, type Fields } from '../../../inventory/fields';
import { pathOf, type Api } from '../../../kube/api/api';
import { ApiError, hasStatusCode } from '../../../kube/api/errors';
import type { Connection } from '../../../kube/connection/connection';
import { parseYaml } from '../../../kube/yaml';
import type { Cluster } from '../../../model/cluster/cluster';
import { present, unique } from '../../../util/collections';
import { listOf } from '../../../util/words';
import { Unreadable } from './unreadable';

const INLINE_CLUSTER_FIELDS = ['server', 'certificate-authority-data'];
const INLINE_USER_FIELDS = ['client-certificate-data', 'client-key-data', 'token'];
/** The fields that a refusal may name. Any other name is text from the Secret. */
const KNOWN_FIELDS = [
  'exec',
  'auth-provider',
  'proxy-url',
  'insecure-skip-tls-verify',
  'tls-server-name',
  'certificate-authority',
  'client-certificate',
  'client-key',
  'tokenFile',
  'username',
  'password',
  'as',
];
const PRINTABLE_ASCII = /^[!-~]+$/;

type ClusterName = Pick<Cluster, 'namespace' | 'name'>;

export const secretName = ({ name }: ClusterName) => `${name}-kubeconfig`;

const refusal = (cluster: ClusterName, why: string) =>
  new Unreadable(
    `Secret ${secretName(cluster)} was not used, because ${why}. Pass your own login with --workload-kubeconfig`,
  );

function parse(kubeconfig: string, cluster: ClusterName): unknown {
  try {
    return parseYaml({ file: 'kubeconfig', line: 1, text: kubeconfig })[0];
  } catch {
    throw refusal(cluster, 'it is not valid YAML');
  }
}

function entryNamed(config: unknown, section: string, name: string | undefined): Fields {
  const entry = list(config, `${section}s`).find((candidate) => text(candidate, 'name') === name);
  return record(entry, section);
}

/** The fields that are set beyond the accepted ones. `extensions` has no effect on a connection. */
function otherFields(entry: Fields, accepted: string[]): string[] {
  return Object.keys(entry).filter((field) => entry[field] && field !== 'extensions' && !accepted.includes(field));
}

const only = (entry: Fields, fields: string[]): Fields =>
  Object.fromEntries(fields.map((field) => [field, text(entry, field)]));

function httpsUrl(address: string | undefined): URL | undefined {
  if (!address || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  const hasExtras = [url.username, url.password, url.search, url.hash].some(Boolean);
  return url.protocol === 'https:' && !hasExtras ? url : undefined;
}

export function inlineConnection(kubeconfig: string, cluster: ClusterName): Connection {
  const config = parse(kubeconfig, cluster);
  const context = entryNamed(config, 'context', text(config, 'current-context'));
  if (!text(context, 'cluster')) throw refusal(cluster, 'it has no current context');
  const endpoint = entryNamed(config, 'cluster', text(context, 'cluster'));
  const user = entryNamed(config, 'user', text(context, 'user'));

  const others = [...otherFields(endpoint, INLINE_CLUSTER_FIELDS), ...otherFields(user, INLINE_USER_FIELDS)];
  if (others.length) {
    const named = unique(others.map((field) => (KNOWN_FIELDS.includes(field) ? field : 'an unsupported field')));
    throw refusal(cluster, `it sets ${listOf(named)}, and only an inline CA, certificate, key or token is accepted`);
  }
  const server = httpsUrl(text(endpoint, 'server'));
  if (!server) throw refusal(cluster, 'its server is not a plain https URL');
  if (!text(endpoint, 'certificate-authority-data')) throw refusal(cluster, 'it has no inline CA');
  const token = text(user, 'token');
  if (token && !PRINTABLE_ASCII.test(token)) throw refusal(cluster, 'its token is malformed');
  if (!token && !(text(user, 'client-certificate-data') && text(user, 'client-key-data'))) {
    throw refusal(cluster, 'it has neither a token nor a client certificate and key');
  }
  return {
    server,
    serverName: 'its API server',
    namespace: 'default',
    cluster: only(endpoint, INLINE_CLUSTER_FIELDS),
    user: only(user, INLINE_USER_FIELDS),
  };
}

export async function connectionFromSecret(management: Api, cluster: ClusterName): Promise<Connection> {
  const name = secretName(cluster);
  const path = pathOf({ apiVersion: 'v1', resource: 'secrets' }, cluster.namespace, name);
  const secret = await management.client.get({ path }).catch((error: unknown) => {
    if (hasStatusCode(error, 404)) throw new Unreadable(`Secret ${name} does not exist`);
    if (error instanceof ApiError && error.isForbidden) {
      throw new Unreadable(`you may not read Secret ${name}`, 'get secrets');
    }
    throw error;
  });
  const value = text(secret, 'data.value');
  if (!value) throw refusal(cluster, 'it has no key "value"');
  return inlineConnection(Buffer.from(value, 'base64').toString(), cluster);
}

/** Network errors quote the address, and a server can echo the token. */
export function withoutSecretValues(message: string, { server, user }: Connection): string {
  const path = server.pathname.replace(/\/+$/, '');
  const values = present([text(user, 'token'), server.host, server.hostname.replace(/^\[|\]$/g, ''), path]);
  return values.reduce((cleaned, value) => cleaned.replaceAll(value, '[hidden]'), message);
}
