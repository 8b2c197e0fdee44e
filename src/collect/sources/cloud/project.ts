import { createHash } from 'node:crypto';
import { at, isRecord, list, text, type Fields } from '../../../inventory/fields';
import { present, unique } from '../../../util/collections';
import { MASK } from '../../../util/secrets-values';
import { listOf } from '../../../util/words';
import type { Keystone, Token } from './keystone';
import { plainUrl, withVersion, type Login, type Place } from './login';
import { Unreadable } from './unreadable';

/** The catalog's types for each service, the preferred one first. */
const SERVICES = {
  compute: { name: 'Nova', types: ['compute'], version: 'v2.1' },
  network: { name: 'Neutron', types: ['network'], version: 'v2.0' },
  image: { name: 'Glance', types: ['image'], version: 'v2' },
  volume: { name: 'Cinder', types: ['volumev3', 'block-storage', 'block-store', 'volumev2', 'volume'], version: 'v3' },
  identity: { name: 'Keystone', types: [], version: 'v3' },
};
export type Service = keyof typeof SERVICES;

/** The first version of Nova's API in which a server shows the sizes of its flavor. */
const MICROVERSION = { 'OpenStack-API-Version': 'compute 2.47', 'X-OpenStack-Nova-API-Version': '2.47' };
const MOST_PAGES = 200;

/** A short password can be part of an ordinary word, and masking it there would give it away. */
function mask(message: string, value: string): string {
  if (value.length > 8) return message.replaceAll(value, MASK);
  const isInWord = (index: number) => /\w/.test(message.charAt(index - 1) + message.charAt(index + value.length));
  return message.replaceAll(value, (found, index: number) => (isInWord(index) ? found : MASK));
}

export type Query = [name: string, value: string][];

/** The API of one project in one region, for one look at it: the same question is sent only once. */
export class Project {
  private readonly answers = new Map<string, Promise<Fields>>();

  constructor(
    private readonly keystone: Keystone,
    private readonly login: Login,
    private readonly place: Place,
    public token: Token,
  ) {}

  /** The same for all credentials of the project, and it gives nothing away. */
  get scope(): string {
    const identity = `${this.token.projectId} ${this.endpoint('compute').href}`;
    return createHash('sha256').update(identity).digest('hex').slice(0, 16);
  }

  get(service: Service, path: string[], query: Query = []): Promise<Fields> {
    const key = JSON.stringify([service, path, query]);
    const answer = this.answers.get(key) ?? this.request(service, path, query);
    this.answers.set(key, answer);
    return answer;
  }

  /** Of the link to the next page, only the marker is used: behind a proxy, its host is often wrong. */
  async list(service: Service, path: string[], field: string, query: Query = []): Promise<unknown[]> {
    const { name } = SERVICES[service];
    const pages: unknown[][] = [];
    for (let marker: Query = []; pages.length < MOST_PAGES;) {
      const page = await this.get(service, path, [...query, ...marker]);
      if (!Array.isArray(page[field])) throw new Unreadable(`${name}'s answer is not a list of ${field}`);
      pages.push(list(page, field));
      const link = list(page, `${field}_links`).find((candidate) => text(candidate, 'rel') === 'next');
      const next = text(link, 'href') ?? text(page, 'next');
      if (!next || !list(page, field).length) return pages.flat();
      marker = [...new URLSearchParams(next.replace(/^[^?]*/, ''))].filter(([key]) => /^(marker|offset)$/.test(key));
    }
    throw new Unreadable(`${name}'s list of ${field} does not end within ${MOST_PAGES} pages`);
  }

  /** The one POST besides the login. It changes nothing. */
  async consoleLog(serverId: string, length: number): Promise<string> {
    const answer = await this.request('compute', ['servers', serverId, 'action'], [], {
      'os-getConsoleOutput': { length },
    });
    return text(answer, 'output') ?? '';
  }

  /** For text from the cloud, which can repeat what the login holds. */
  scrub(message: string): string {
    const { value, projectId, userId } = this.token;
    const values = [...this.login.confidential, value, projectId, userId];
    return values.reduce(mask, message);
  }

  private endpoint(service: Service): URL {
    if (service === 'identity') return this.login.url;
    const { name, types, version } = SERVICES[service];
    const { region, endpointType = '' } = this.place;
    const wanted = /^(internal|admin)(URL)?$/.exec(endpointType)?.[1] ?? 'public';
    const offered = types
      .flatMap((type) => this.token.catalog.filter((entry) => text(entry, 'type') === type))
      .flatMap((entry) => list(entry, 'endpoints'))
      .filter((candidate) => text(candidate, 'interface') === wanted);
    const regionsOf = (candidate: unknown) => present([text(candidate, 'region_id'), text(candidate, 'region')]);
    const endpoint = offered.find((candidate) => !region || regionsOf(candidate).includes(region));
    const url = plainUrl(text(endpoint, 'url'));
    if (url) return withVersion(url, version);
    const others = endpoint ? '' : listOf(unique(offered.flatMap(regionsOf)));
    const where = others && ` in the region that the login names, only in ${others}`;
    throw new Unreadable(`the catalog has no ${wanted} endpoint of ${name}${where}`);
  }

  private async request(service: Service, path: string[], query: Query, body?: Fields): Promise<Fields> {
    const { name } = SERVICES[service];
    // IDs and names come from objects, and must not lead to another path.
    if (path.some((step) => /^\.*$/.test(step))) throw new Unreadable(`"${path.join('/')}" is not a path of ${name}`);
    const url = new URL(`${this.endpoint(service).href}/${path.map(encodeURIComponent).join('/')}`);
    url.search = new URLSearchParams(query).toString();
    const send = ({ value }: Token) => {
      const headers = { 'X-Auth-Token': value, ...(service === 'compute' && MICROVERSION) };
      return this.keystone.http.send({ service: name, url, trust: this.login.trust, headers, body });
    };
    const { token } = this;
    let response = await send(token);
    if (response.status === 401) response = await send((this.token = await this.keystone.tokenFor(this.login, token)));
    const { status, body: answer } = response;
    if (status < 300 && isRecord(answer)) return answer;
    const asked = `${name} answered the request for ${path[0] ?? ''}`;
    if (status < 300) throw new Unreadable(`${asked} with something other than JSON`);
    // A proxy's 404 must not count as proof that a server or an image is gone. Glance's own is not JSON either.
    const isFromProxy = status === 404 && service === 'compute' && !at(answer, 'itemNotFound');
    throw new Unreadable(`${asked} with HTTP ${status}`, { status: isFromProxy ? undefined : status });
  }
}
