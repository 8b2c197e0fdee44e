import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import tls from 'node:tls';
import { flag, text } from '../../inventory/fields';
import { present } from '../../util/collections';
import { messageOf, usageError } from '../../util/errors';
import { readPem, type Connection } from './connection';
import type { Credential } from './exec-plugin';
import { hostOf, proxyFor } from './proxy';

const SYSTEM_ROOTS = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];

/** kubectl trusts what the system trusts, and Node only its own list. */
function systemRoots(): (string | Buffer)[] {
  const file = present([process.env.SSL_CERT_FILE, ...SYSTEM_ROOTS]).find((candidate) => fs.existsSync(candidate));
  return file ? [fs.readFileSync(file)] : [...tls.rootCertificates];
}

function tlsOptions(
  { cluster, server }: Connection,
  { cert, key }: Credential,
): https.RequestOptions & tls.ConnectionOptions {
  const insecure = flag(cluster, 'insecure-skip-tls-verify');
  const ca = readPem(cluster, 'certificate-authority');
  if (insecure && ca) throw usageError('a certificate authority and insecure-skip-tls-verify cannot both be set');
  const name = text(cluster, 'tls-server-name') ?? hostOf(server);
  try {
    return {
      // As in Go, an intermediate certificate can be the anchor.
      secureContext: tls.createSecureContext({ ca: ca ?? systemRoots(), cert, key, allowPartialTrustChain: true }),
      rejectUnauthorized: !insecure,
      servername: net.isIP(name) ? '' : name,
      checkServerIdentity: (_, certificate) => tls.checkServerIdentity(name, certificate),
    };
  } catch (error) {
    throw usageError(`the client certificate or its key cannot be used: ${messageOf(error)}`);
  }
}

async function createAgent(connection: Connection): Promise<http.Agent> {
  const { cluster, server } = connection;
  const proxy = proxyFor(connection);
  if (!proxy) return new (server.protocol === 'https:' ? https : http).Agent({ keepAlive: true });
  // Most users have no proxy, and need not wait for its code.
  const { proxyAgent } = await import('./proxy-agent');
  return proxyAgent(proxy, server, present([readPem(cluster, 'certificate-authority'), ...systemRoots()]).map(String));
}

/** How to reach the server with one client certificate, or none: a pool of connections, and their TLS settings. */
export async function routeOptions(connection: Connection, credential: Credential): Promise<https.RequestOptions> {
  const { server } = connection;
  return {
    protocol: server.protocol,
    host: hostOf(server),
    port: server.port,
    agent: await createAgent(connection),
    ...(server.protocol === 'https:' && tlsOptions(connection, credential)),
  };
}
