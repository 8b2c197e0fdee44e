// An OpenStack on loopback. It replays answers that were recorded from a real one (Zed), and a test edits them first.
import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { base64, CA, KEY, serverCertificate } from './certificates';

const RECORDED = fs.readFileSync('test/fixtures/data/openstack.json', 'utf8');
const SERVICE_ON_PORT = { 5000: 'identity', 8774: 'compute', 9696: 'network', 9292: 'image', 8776: 'volume' };
export const CREDENTIAL = {
  application_credential_id: 'c0ffee'.repeat(5),
  application_credential_secret: 'Zq8-uncommon_Secret-7731',
};

export class OpenStack {
  answers;
  /** By ID. Any other server is not found. */
  servers;
  console;
  /** `METHOD path` of each request since the last reset, and the `auth` of each login. */
  requests;
  logins;
  validTokens;
  mostAtOnce;
  /** Gets each request first. It returns `[status, body]`, `'silent'`, or nothing for the recorded answer. */
  intercept;
  url;
  #atOnce = 0;
  #server = https.createServer({ key: KEY, cert: serverCertificate('127.0.0.1') }, (request, response) => {
    void this.#handle(request, response);
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `https://127.0.0.1:${this.#server.address().port}`;
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  /** Every Machine of the World gets a server that runs. */
  reset(w) {
    const local = (_, port) => `${this.url}/${SERVICE_ON_PORT[port] ?? 'other'}`;
    this.answers = JSON.parse(RECORDED.replace(/https?:\/\/127\.0\.0\.\d:(\d+)/g, local));
    const ids = w.all('Machine').map(({ spec }) => spec.providerID.split('/').pop());
    this.servers = Object.fromEntries(ids.map((id) => [id, { ...this.answers.server.server, id }]));
    Object.assign(this, {
      requests: [],
      logins: [],
      validTokens: [],
      mostAtOnce: 0,
      console: '',
      intercept: undefined,
    });
  }

  /** An entry of clouds.yaml. */
  entry(auth = CREDENTIAL, more = {}) {
    return { region_name: 'RegionOne', auth: { auth_url: `${this.url}/identity/v3`, ...auth }, ...more };
  }

  secret(entry = this.entry(), metadata = {}, data = { cacert: base64(CA) }) {
    return {
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name: 'openstack', namespace: 'team-a', ...metadata },
      data: { 'clouds.yaml': base64(JSON.stringify({ clouds: { openstack: entry } })), ...data },
    };
  }

  /** One item on each page, with a link whose host is wrong, as it is behind a proxy. */
  #page(answer, field, url) {
    const items = answer[field];
    const index = items.findIndex(({ id }) => id === url.searchParams.get('marker')) + 1;
    const next = index < items.length - 1 && `${url.pathname}?limit=1&marker=${items[index].id}`;
    const link =
      field === 'images' ? { next } : { [`${field}_links`]: [{ rel: 'next', href: `https://127.0.0.1:1${next}` }] };
    return [200, { ...answer, [field]: items.slice(index, index + 1), ...(next && link) }];
  }

  #answer(method, url) {
    const { answers } = this;
    const project = answers.token.token.project.id;
    const [, id, action] = /^\/compute\/v2\.1\/servers\/([\w-]+)(\/action)?$/.exec(url.pathname) ?? [];
    if (id && !this.servers[id]) return [404, answers.serverNotFound];
    if (id) return [200, action ? { output: this.console } : { server: this.servers[id] }];
    if (url.pathname.includes('/application_credentials/')) return [200, answers.credential];
    if (url.pathname.includes('/os-keypairs/')) return [404, answers.keyPairNotFound];
    const named = answers.images.images.filter(({ name }) => name === url.searchParams.get('name'));
    const routes = {
      '/compute/v2.1/limits': () => [200, answers.limits],
      '/compute/v2.1/flavors/detail': () => this.#page(answers.flavors, 'flavors', url),
      '/compute/v2.1/os-server-groups': () => [200, answers.serverGroups],
      '/image/v2/images': () => this.#page({ images: named }, 'images', url),
      [`/network/v2.0/quotas/${project}/details`]: () => [200, answers.networkQuota],
      '/network/v2.0/subnets': () => this.#page(answers.subnets, 'subnets', url),
      '/network/v2.0/ports': () => this.#page(answers.ports, 'ports', url),
      [`/volume/v3/${project}/os-quota-sets/${project}`]: () => [200, answers.volumeQuota],
      [`/volume/v3/${project}/types/default`]: () => [200, answers.defaultVolumeType],
    };
    return (method === 'GET' && routes[url.pathname]?.()) || [404, 'Not Found'];
  }

  #login(body, response) {
    this.logins.push(JSON.parse(body).auth);
    if (!body.includes(CREDENTIAL.application_credential_secret)) return [401, this.answers.tokenRefused];
    this.validTokens.push(`token-${this.logins.length}-of-this-test`);
    response.setHeader('X-Subject-Token', this.validTokens.at(-1));
    return [201, this.answers.token];
  }

  async #handle(request, response) {
    const url = new URL(request.url, this.url);
    const line = `${request.method} ${url.pathname}`;
    this.requests.push(line);
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.#atOnce);
    const body = Buffer.concat(await request.toArray()).toString();
    // Long enough for requests that are sent together to overlap.
    await sleep(2);
    const isAllowed = this.validTokens.includes(request.headers['x-auth-token']);
    const answer =
      this.intercept?.(line) ??
      (line === 'POST /identity/v3/auth/tokens' ? this.#login(body, response) : undefined) ??
      (isAllowed ? this.#answer(request.method, url) : [401, this.answers.tokenRefused]);
    this.#atOnce--;
    if (answer === 'silent') return;
    const [status, content] = answer;
    response.writeHead(status).end(typeof content === 'string' ? content : JSON.stringify(content));
  }
}
