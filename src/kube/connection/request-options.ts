// Hands the resolved cluster and credential to the client library, and adds what kubectl does beyond it.
import fs from 'node:fs';
import type http from 'node:http';
import type https from 'node:https';
import net from 'node:net';
import tls from 'node:tls';
import type { Cluster } from '@kubernetes/client-node';
import { KubeConfig } from '@kubernetes/client-node/dist/config.js';
import { flag, text } from '../../inventory/fields';
import { present } from '../../util/collections';
import { messageOf, usageError } from '../../util/errors';
import { readPem, type Destination } from './connection';
import type { Credential } from './credential';
import { hostOf, proxyFor } from './proxy';

export type RequestOptions = https.RequestOptions & { agent: http.Agent };

const SYSTEM_ROOTS = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];

/** kubectl trusts the system's certificate authorities, whereas Node trusts only its own list. */
function systemRoots(): string[] {
  const file = present([process.env.SSL_CERT_FILE, ...SYSTEM_ROOTS]).find((candidate) => fs.existsSync(candidate));
  return file ? [fs.readFileSync(file, 'utf8')] : [...tls.rootCertificates];
}

const expectedName = ({ cluster, server }: Destination) => text(cluster, 'tls-server-name') ?? hostOf(server);

function libraryCluster(connection: Destination, httpProxy: URL | undefined): Cluster {
  const { cluster, server } = connection;
  const isInsecure = flag(cluster, 'insecure-skip-tls-verify');
  const isPlainHttp = server.protocol === 'http:';
  const caData = isPlainHttp ? undefined : readPem(cluster, 'certificate-authority');
  if (isInsecure && caData) throw usageError('a certificate authority and insecure-skip-tls-verify cannot both be set');
  const name = expectedName(connection);
  return {
    name: 'cluster',
    server: server.href,
    caData,
    // The library allows http:// only with this set.
    skipTLSVerify: isInsecure || isPlainHttp,
    // TLS has no way to send an IP address as the server name.
    tlsServerName: net.isIP(name) ? undefined : name,
    proxyUrl: httpProxy?.href,
  };
}

function verification(
  connection: Destination,
  { ca, cert, key, rejectUnauthorized }: https.RequestOptions,
): Pick<tls.ConnectionOptions, 'secureContext' | 'checkServerIdentity'> {
  const roots = rejectUnauthorized === false ? [] : (ca ?? systemRoots());
  try {
    return {
      // One context serves all sockets. As in Go, an intermediate certificate can be the trust anchor.
      secureContext: tls.createSecureContext({ ca: roots, cert, key, allowPartialTrustChain: true }),
      checkServerIdentity: (_, certificate) => tls.checkServerIdentity(expectedName(connection), certificate),
    };
  } catch (error) {
    throw usageError(`the client certificate or its key cannot be used: ${messageOf(error)}`);
  }
}

/** The address, agent, TLS settings and Authorization header of every request that is sent with this credential. */
export async function requestOptions(connection: Destination, credential: Credential): Promise<RequestOptions> {
  const { server } = connection;
  const proxy = proxyFor(connection);
  const isSocks = proxy?.protocol.startsWith('socks');
  const config = new KubeConfig();
  config.loadFromClusterAndUser(libraryCluster(connection, isSocks ? undefined : proxy), {
    name: 'user',
    ...credential,
  });
  const options: https.RequestOptions = { protocol: server.protocol, host: hostOf(server), port: server.port };
  await config.applyToHTTPSOptions(options);

  // The SOCKS client is large, and few users need it.
  const agent = proxy && isSocks ? (await import('./socks')).socksAgent(proxy) : (options.agent as http.Agent);
  // The library has no settings for reusing connections, or for the certificate of an https:// proxy.
  Object.assign(agent, { keepAlive: true });
  if (proxy?.protocol === 'https:') {
    Object.assign(agent, { proxyRequestOptions: { ca: present([options.ca, ...systemRoots()]) } });
  }
  return { ...options, agent, ...(server.protocol === 'https:' && verification(connection, options)) };
}
