// Cluster stack releases made of small charts, and a registry and a GitHub on loopback that serve them.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import https from 'node:https';
import os from 'node:os';
import path from 'node:path';
import { create } from 'tar';
import { listen } from './api-server';
import { KEY, serverCertificate } from './certificates';

export const sha256 = (content) => `sha256:${createHash('sha256').update(content).digest('hex')}`;

/** `files` maps paths to texts. `adjust` may add anything else to the folder. */
export function archive(files, adjust = (folder) => void folder) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cso-chart-'));
  try {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      fs.writeFileSync(path.join(folder, name), content);
    }
    adjust(folder);
    return create({ cwd: folder, gzip: true, sync: true, portable: true }, fs.readdirSync(folder)).read();
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** Each template is a text, or an object whose strings may hold template actions. */
export const chart = (name, templates, more = {}) => ({
  [`${name}/Chart.yaml`]: `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`,
  ...Object.fromEntries(
    templates.map((template, index) => [
      `${name}/templates/${index}.yaml`,
      typeof template === 'string' ? template : JSON.stringify(template),
    ]),
  ),
  ...Object.fromEntries(Object.entries(more).map(([file, content]) => [`${name}/${file}`, content])),
});

function release(version, kubernetes, charts, more) {
  const metadata = { versions: { clusterStack: version, kubernetes, components: { clusterAddon: version } } };
  return {
    'metadata.yaml': Buffer.from(JSON.stringify(metadata)),
    [`openstack-scs-1-31-cluster-addon-${version}.tgz`]: archive(charts),
    ...Object.fromEntries(Object.entries(more).map(([name, content]) => [name, Buffer.from(content)])),
  };
}

export const singleStageRelease = (version, kubernetes, templates, values = 'values: "{}"') =>
  release(version, kubernetes, chart('addon', templates), { 'cluster-addon-values.yaml': values });

/** `charts` maps each stage to its templates. Both hooks apply them all, unless `hooks` says otherwise. */
export function multiStageRelease(version, kubernetes, charts, hooks = {}) {
  const stages = Object.keys(charts).map((name) => ({ name, action: 'apply' }));
  const addonStages = { AfterControlPlaneInitialized: stages, BeforeClusterUpgrade: stages, ...hooks };
  const files = Object.assign({}, ...Object.entries(charts).map(([name, templates]) => chart(name, templates)));
  return release(version, kubernetes, files, { 'clusteraddon.yaml': JSON.stringify({ addonStages }) });
}

const TLS = { key: KEY, cert: serverCertificate('127.0.0.1') };
const TOKEN = 'PLANTED-registry-token';

/** Like the real ones, it wants a token, pages its lists, and redirects downloads to a storage that takes no login. */
export class ReleaseServer {
  /** By name, each a map of file names to their content. */
  releases = {};
  /** `user:password`, if the registry is private. */
  login;
  corrupts = false;
  /** How many of the next requests lose their connection. */
  resets = 0;
  requests = [];
  host;
  #storageHost;
  #servers = [
    https.createServer(TLS, (request, response) => this.#answer(request, response)),
    https.createServer(TLS, (request, response) => this.#download(request, response)),
  ];

  async start() {
    const ports = await Promise.all(this.#servers.map(listen));
    [this.host, this.#storageHost] = ports.map((port) => `127.0.0.1:${port}`);
  }

  stop() {
    for (const server of this.#servers) server.close().closeAllConnections();
  }

  serve(releases, login = undefined) {
    Object.assign(this, { releases, login, corrupts: false, resets: 0, requests: [] });
  }

  #download({ url, headers }, response) {
    const files = Object.values(this.releases).flatMap(Object.values);
    const content = files.find((file) => url === `/${sha256(file)}`);
    if (headers.authorization || !content) return response.writeHead(400).end();
    response.end(this.corrupts ? Buffer.from(content).reverse() : content);
  }

  #answer(request, response) {
    if (this.resets-- > 0) return request.socket.destroy();
    const url = new URL(request.url, `https://${this.host}`);
    const { authorization } = request.headers;
    const json = (value, headers = {}) => response.writeHead(200, headers).end(JSON.stringify(value));
    const redirect = (digest) => response.writeHead(307, { location: `https://${this.#storageHost}/${digest}` }).end();
    const page = (items, wrap) => {
      const start = Number(url.searchParams.get('from'));
      const next = start + 1 < items.length && { link: `<${url.pathname}?from=${start + 1}>; rel="next"` };
      json(wrap(items.slice(start, start + 1)), next || {});
    };
    this.requests.push(url.pathname);
    const last = url.pathname.split('/').at(-1);
    const files = this.releases[last] && Object.entries(this.releases[last]);
    const names = Object.keys(this.releases);

    if (url.pathname.startsWith('/repos/acme/stacks/')) {
      if (this.login && authorization !== `Bearer ${this.login}`) return response.writeHead(404).end();
      const all = Object.values(this.releases).flatMap(Object.values);
      if (last === 'releases') return page(names, (some) => some.map((name) => ({ tag_name: name })));
      if (url.pathname.includes('/assets/')) return redirect(sha256(all[Number(last)]));
      const assets = files?.map(([name, content]) => ({ name, id: all.indexOf(content), size: content.length }));
      return assets ? json({ assets }) : response.writeHead(404).end();
    }
    if (last === 'token') {
      const isKnown = !this.login || authorization === `Basic ${Buffer.from(this.login).toString('base64')}`;
      const isForRepository = url.searchParams.get('scope') === 'repository:kaas/stacks:pull';
      return isKnown && isForRepository ? json({ token: TOKEN }) : response.writeHead(401).end();
    }
    if (authorization !== `Bearer ${TOKEN}`) {
      const challenge = `Bearer realm="https://${this.host}/token",service="test"`;
      return response.writeHead(401, { 'www-authenticate': challenge }).end();
    }
    if (last === 'list') return page(names, (tags) => ({ tags }));
    if (url.pathname.includes('/blobs/')) return redirect(last);
    if (!files) return response.writeHead(404).end();
    const layers = files.map(([name, content]) => ({
      digest: sha256(content),
      size: content.length,
      annotations: { 'org.opencontainers.image.title': name },
    }));
    json({ layers }, { 'docker-content-digest': sha256(JSON.stringify({ layers })) });
  }
}
