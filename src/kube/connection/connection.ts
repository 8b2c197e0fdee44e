import fs from 'node:fs';
import { record, text, texts, type Fields } from '../../inventory/fields';
import { cannotTell, fileProblem, usageError } from '../../util/errors';
import { didYouMean } from '../../util/words';
import { withoutCredentials, type ConnectionFlags } from './flags';
import { loadKubeconfig } from './kubeconfig';

/** The server, user and namespace that kubectl would use. `cluster` and `user` have a kubeconfig's fields. */
export interface Connection {
  context?: string;
  server: URL;
  /** The server's URL, without credentials, to show and to store. */
  serverName: string;
  namespace: string;
  cluster: Fields;
  user: Fields;
  /** The kubeconfig entry that `user` comes from. Refreshed OIDC tokens are saved there. */
  userSource?: { file: string; name: string };
}

/** Where requests go, whoever sends them. */
export type Destination = Pick<Connection, 'server' | 'cluster'>;

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount';

/** In base64: the value of `field-data`, or else the content of the file that `field` names. */
export function readPem(entry: Fields, field: string): string | undefined {
  const data = text(entry, `${field}-data`);
  const file = text(entry, field);
  if (data || !file) return data;
  try {
    return fs.readFileSync(file, 'base64');
  } catch (error) {
    throw usageError(`cannot read ${field} ${file}: ${fileProblem(error)}`);
  }
}

function lookUp(entries: Map<string, Fields>, what: string, name: string | undefined, mustExist: boolean): Fields {
  const entry = entries.get(name ?? '');
  if (name && mustExist && !entry) {
    throw usageError(`the kubeconfig has no ${what} "${name}"`, didYouMean(name, [...entries.keys()]));
  }
  return entry ?? {};
}

const withoutBlanks = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== ''));

function overrideCluster(cluster: Fields, flags: ConnectionFlags): Fields {
  const replacesTrust = Boolean(flags.insecureSkipTlsVerify) || Boolean(flags.certificateAuthority);
  return {
    ...cluster,
    ...(replacesTrust && {
      'insecure-skip-tls-verify': flags.insecureSkipTlsVerify,
      'certificate-authority': flags.certificateAuthority,
      'certificate-authority-data': undefined,
    }),
    ...(flags.server && { 'tls-server-name': undefined }),
    ...withoutBlanks({
      server: flags.server,
      'tls-server-name': flags.tlsServerName,
      'disable-compression': flags.disableCompression,
    }),
  };
}

function overrideUser(user: Fields, flags: ConnectionFlags): Fields {
  const extra: Record<string, string[]> = {};
  for (const pair of flags.asUserExtra ?? []) {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw usageError(`--as-user-extra takes key=value, not "${pair}"`);
    extra[key] = [...(extra[key] ?? []), value];
  }
  return {
    ...user,
    ...(flags.clientCertificate && {
      'client-certificate': flags.clientCertificate,
      'client-certificate-data': undefined,
    }),
    ...(flags.clientKey && { 'client-key': flags.clientKey, 'client-key-data': undefined }),
    // As in kubectl, a tokenFile wins even over --token.
    ...withoutBlanks({
      token: flags.token,
      as: flags.as,
      'as-uid': flags.asUid,
      'as-groups': flags.asGroup,
      'as-user-extra': flags.asUserExtra && extra,
    }),
  };
}

function inPod(): { cluster: Fields; user: Fields; namespace?: string } | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, POD_NAMESPACE } = process.env;
  if (!host || !port || !fs.existsSync(`${SERVICE_ACCOUNT}/token`)) return undefined;
  const file = (name: string) =>
    fs.existsSync(`${SERVICE_ACCOUNT}/${name}`) ? `${SERVICE_ACCOUNT}/${name}` : undefined;
  const namespaceFile = file('namespace');
  return {
    cluster: {
      server: `https://${host.includes(':') ? `[${host}]` : host}:${port}`,
      'certificate-authority': file('ca.crt'),
    },
    user: { tokenFile: file('token') },
    namespace: POD_NAMESPACE || (namespaceFile && fs.readFileSync(namespaceFile, 'utf8').trim()),
  };
}

function serverUrl(cluster: Fields): URL {
  const server = text(cluster, 'server') ?? '';
  const full = server.includes('://') ? server : `http://${server}`;
  if (!/^https?:/.test(full) || !URL.canParse(full)) {
    throw usageError(`the server "${withoutCredentials(server)}" is not an http or https URL`);
  }
  return new URL(full);
}

export function resolveConnection(flags: ConnectionFlags): Connection {
  const config = loadKubeconfig(flags.kubeconfig);
  const contextName = flags.context || config.currentContext;
  const context = lookUp(config.contexts, 'context', contextName, true);
  const userName = flags.user || text(context, 'user');
  const userFile = userName && config.userFiles.get(userName);
  const configured = {
    cluster: lookUp(config.clusters, 'cluster', flags.cluster || text(context, 'cluster'), true),
    user: lookUp(config.users, 'user', userName, Boolean(flags.user)),
  };
  const pod = inPod();
  const base = text(configured.cluster, 'server') || flags.server ? configured : pod;
  if (!base) {
    // kubectl would try localhost:8080 here, which is never a management cluster.
    throw cannotTell(
      config.contexts.size ? 'the kubeconfig has no current context with a server' : 'no kubeconfig was found',
      'Point KUBECONFIG, --kubeconfig or --context at the management cluster, or read saved objects with -f.',
    );
  }
  const cluster = overrideCluster(base.cluster, flags);
  const user = overrideUser(base.user, flags);
  const server = serverUrl(cluster);
  return {
    context: contextName,
    server,
    serverName: server.origin + server.pathname.replace(/\/+$/, ''),
    namespace: flags.namespace || text(context, 'namespace') || pod?.namespace || 'default',
    cluster,
    user,
    userSource: userFile ? { file: userFile, name: userName } : undefined,
  };
}

export function impersonationHeaders({ user }: Connection): Record<string, string | string[]> {
  const name = text(user, 'as');
  const uid = text(user, 'as-uid');
  const groups = texts(user, 'as-groups');
  const extra = Object.entries(record(user, 'as-user-extra'));
  if (!name && (uid !== undefined || groups.length || extra.length)) {
    throw usageError('impersonating a group, uid or extra needs a user: add --as');
  }
  // Node sends header values as Latin-1, and the server reads UTF-8.
  const bytes = (value: string) => Buffer.from(value).toString('latin1');
  return {
    ...(name && { 'Impersonate-User': bytes(name) }),
    ...(uid && { 'Impersonate-Uid': bytes(uid) }),
    ...(groups.length > 0 && { 'Impersonate-Group': groups.map(bytes) }),
    ...Object.fromEntries(
      extra.map(([key, values]) => [`Impersonate-Extra-${encodeURIComponent(key)}`, texts(values, '').map(bytes)]),
    ),
  };
}

export function describeConnection({ context, serverName }: Connection): string {
  return context ? `context ${context} (${serverName})` : serverName;
}
