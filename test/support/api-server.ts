// A real etcd and kube-apiserver on loopback. Objects go straight into etcd, so they keep their times and generations.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { base64, CA, KEY, serverCertificate } from './certificates';

export const SERVER_CERTIFICATE = serverCertificate('127.0.0.1', 'localhost', 'api.test');
/** Each user's token is its name with this before it. Only `admin` has rights from the start. */
export const TOKEN_PREFIX = 'token-of-';
const USERS = ['admin', 'alice', 'bob', 'tenant'];

export async function until(holds, what = String(holds), ms = 60_000) {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(50)) {
    const result = await holds();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => net.createServer());
  const ports = await Promise.all(servers.map(listen));
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

const groupOf = ({ apiVersion }) => (apiVersion.includes('/') ? apiVersion.split('/')[0] : '');
export const pluralOf = (kind) => kind.toLowerCase() + (kind.endsWith('s') ? 'es' : 's');

const STORED_AS = { Service: 'services/specs', Node: 'minions' };

function storageKey(object) {
  const isCustom = /x-k8s\.io$|k-orc|^apiextensions/.test(groupOf(object));
  const prefix = STORED_AS[object.kind] ?? `${isCustom ? `${groupOf(object)}/` : ''}${pluralOf(object.kind)}`;
  return ['/registry', prefix, object.metadata.namespace, object.metadata.name].filter(Boolean).join('/');
}

export function urlOf({ apiVersion, kind, metadata: { namespace, name } }) {
  return [
    apiVersion.includes('/') ? '/apis' : '/api',
    apiVersion,
    namespace && `namespaces/${namespace}`,
    pluralOf(kind),
    name,
  ]
    .filter(Boolean)
    .join('/');
}

export class ApiServer {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cso-test-'));
  kubeconfig = this.file('kubeconfig');
  url;
  #stored = new Map();
  #agent = new https.Agent({ ca: CA, keepAlive: true });
  #auditOffset = 0;
  #children = {};
  #etcdUrl;
  #flags;

  constructor(readonly binaries) {}

  file(name) {
    return path.join(this.folder, name);
  }

  /** Webhooks are called only with `admission`, and must then all be on loopback. */
  async start(objects, { admission = false, audit = true } = {}) {
    const [port, clientPort, peerPort] = await freePorts(3);
    this.url = `https://127.0.0.1:${port}`;
    this.#etcdUrl = `http://127.0.0.1:${clientPort}`;
    const files = {
      'ca.crt': CA,
      'server.crt': SERVER_CERTIFICATE,
      key: KEY,
      tokens: USERS.map(
        (user) => `${TOKEN_PREFIX}${user},${user},${user}${user === 'tenant' ? '' : ',system:masters'}\n`,
      ).join(''),
      'audit.json': JSON.stringify({
        apiVersion: 'audit.k8s.io/v1',
        kind: 'Policy',
        rules: [{ level: 'None', users: ['system:apiserver'] }, { level: 'Metadata' }],
      }),
      kubeconfig: JSON.stringify(this.config()),
    };
    for (const [name, content] of Object.entries(files)) fs.writeFileSync(this.file(name), content);
    this.#spawn('etcd', {
      'data-dir': this.file('etcd'),
      'listen-client-urls': this.#etcdUrl,
      'advertise-client-urls': this.#etcdUrl,
      // One transaction of the benchmark holds all the CRDs, with their schemas.
      'max-request-bytes': 10 * 2 ** 20,
      'listen-peer-urls': `http://127.0.0.1:${peerPort}`,
    });
    await until(() => this.#etcd('range', { key: base64('/') }).catch(() => false), 'etcd');
    await this.update(objects);
    this.#flags = {
      'etcd-servers': this.#etcdUrl,
      'bind-address': '127.0.0.1',
      'allow-privileged': true,
      'advertise-address': '127.0.0.1',
      'secure-port': port,
      'endpoint-reconciler-type': 'none',
      'tls-cert-file': this.file('server.crt'),
      'tls-private-key-file': this.file('key'),
      'client-ca-file': this.file('ca.crt'),
      'token-auth-file': this.file('tokens'),
      'authorization-mode': 'RBAC',
      'service-account-issuer': 'test',
      'service-account-key-file': this.file('key'),
      'service-account-signing-key-file': this.file('key'),
      'service-cluster-ip-range': '10.96.0.0/24',
      'disable-admission-plugins': `ServiceAccount${admission ? '' : ',MutatingAdmissionWebhook,ValidatingAdmissionWebhook'}`,
      ...(audit && { 'audit-policy-file': this.file('audit.json'), 'audit-log-path': this.file('audit.log') }),
    };
    await this.boot();
    return this;
  }

  config(server = this.url) {
    return {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': 'admin',
      clusters: [{ name: 'test', cluster: { server, 'certificate-authority-data': base64(CA) } }],
      users: USERS.map((name) => ({ name, user: { token: TOKEN_PREFIX + name } })),
      contexts: USERS.map((name) => ({ name, context: { cluster: 'test', user: name, namespace: 'team-a' } })),
    };
  }

  async boot() {
    this.#spawn('kube-apiserver', this.#flags);
    await until(
      () =>
        this.request('GET', '/readyz').then(
          ({ status }) => status === 200,
          () => false,
        ),
      `kube-apiserver; see ${this.folder}`,
    );
  }

  async kill(name = 'kube-apiserver') {
    const child = this.#children[name];
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  async stop() {
    this.#agent.destroy();
    for (const name of Object.keys(this.#children)) await this.kill(name);
    fs.rmSync(this.folder, { recursive: true, force: true });
  }

  /** Makes the server hold these objects. It writes only those that have changed since the last call. */
  async update(objects) {
    const stored = new Map();
    const writes = [];
    const flush = () => this.#etcd('txn', { success: writes.splice(0) });
    const store = async (object) => {
      const [key, json] = [storageKey(object), JSON.stringify(object)];
      if (stored.has(key)) return;
      stored.set(key, json);
      if (this.#stored.get(key) === json) return;
      writes.push({
        requestPut: {
          key: base64(key),
          value: base64(JSON.stringify({ ...object, metadata: { uid: randomUUID(), ...object.metadata } })),
        },
      });
      if (writes.length === 50) await flush();
    };
    for (const object of objects) await store(object);
    for (const name of new Set(objects.map(({ metadata }) => metadata.namespace))) {
      if (name) await store({ apiVersion: 'v1', kind: 'Namespace', metadata: { name }, status: { phase: 'Active' } });
    }
    for (const key of this.#stored.keys()) {
      if (!stored.has(key) && writes.push({ requestDeleteRange: { key: base64(key) } }) === 50) await flush();
    }
    await flush();
    this.#stored = stored;
  }

  /** As `update`, and also takes back what was written through the API, and starts the audit log afresh. */
  async reset(objects) {
    for (const key of this.#stored.keys()) if (!key.includes('apiextensions')) this.#stored.set(key, '');
    await this.#etcd('deleterange', { key: base64('/registry/events/'), range_end: base64('/registry/events0') });
    await this.update(objects);
    this.#auditOffset = fs.statSync(this.file('audit.log')).size;
  }

  /** The requests of a client since the last reset. */
  audit(userAgent = 'kubectl-cso/', stage = 'RequestReceived') {
    const lines = fs
      .readFileSync(this.file('audit.log'))
      .subarray(this.#auditOffset)
      .toString()
      .split('\n')
      .slice(0, -1);
    return lines
      .filter((line) => line.startsWith('{"kind"'))
      .map((line) => JSON.parse(line))
      .filter((event) => event.stage === stage && event.userAgent?.startsWith(userAgent));
  }

  /** What the plugin sent that was neither a read nor a dry run, as "verb resource". */
  writes() {
    return this.audit()
      .filter(({ verb, requestURI }) => !['get', 'list', 'watch'].includes(verb) && !requestURI.includes('dryRun=All'))
      .map(({ verb, objectRef }) => `${verb} ${[objectRef.resource, objectRef.subresource].filter(Boolean).join('/')}`);
  }

  request(method, url, body?, user = 'admin') {
    const headers = {
      authorization: `Bearer ${TOKEN_PREFIX}${user}`,
      'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
    };
    return new Promise((resolve, reject) => {
      const request = https.request(this.url + url, { method, headers, agent: this.#agent }, (response) => {
        response.toArray().then((chunks) => {
          const text = Buffer.concat(chunks).toString();
          resolve({ status: response.statusCode, body: text.startsWith('{') ? JSON.parse(text) : text });
        }, reject);
      });
      request.on('error', reject).end(body && JSON.stringify(body));
    });
  }

  async get(object) {
    const { status, body } = await this.request('GET', urlOf(object));
    return status === 200 ? body : undefined;
  }

  patch(object, patch, suffix = '') {
    return this.request('PATCH', urlOf(object) + suffix, patch);
  }

  #spawn(name, flags) {
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
    const child = spawn(this.binaries[name], args, {
      stdio: ['ignore', 'ignore', fs.openSync(this.file(`${name}.log`), 'a')],
    });
    const kill = () => child.kill('SIGKILL');
    process.once('exit', kill);
    child.once('exit', () => process.off('exit', kill));
    this.#children[name] = child;
  }

  async #etcd(verb, body) {
    const response = await fetch(`${this.#etcdUrl}/v3/kv/${verb}`, { method: 'POST', body: JSON.stringify(body) });
    const answer = await response.json();
    if (!response.ok) throw new Error(`etcd: ${answer.message}`);
    return answer;
  }
}
