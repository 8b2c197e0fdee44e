// The pulling half of the OCI distribution API. A release is a manifest, and each of its layers is one file.
import { list, numberAt, stringMap, text, texts } from '../../../../inventory/fields';
import { Unreadable } from '../../workload/unreadable';
import { hasDigest, isDigest } from './digest';
import { get, jsonOf, pages, type Answer, type Wish } from './http';
import { LARGEST, OTHER_SOURCE, type Asset, type ReleaseSource } from './source';

export interface Login {
  username?: string;
  password?: string;
  /** Sent as it is, without asking the registry's token service. */
  bearer?: string;
}

export interface Repository {
  host: string;
  path: string;
}

const REPOSITORY = /^([\w.-]+(?::\d{1,5})?|\[[\da-f:]+\](?::\d{1,5})?)\/([a-z\d][\w.-]*(?:\/[a-z\d][\w.-]*)*)\/?$/;
const MANIFESTS = 'application/vnd.oci.image.manifest.v1+json, application/vnd.docker.distribution.manifest.v2+json';
const TITLE = 'org.opencontainers.image.title';

export function parseRepository(reference: string): Repository | undefined {
  const [, host, path] = REPOSITORY.exec(reference) ?? [];
  return host && path && URL.canParse(`https://${host}`) ? { host, path } : undefined;
}

const basic = ({ username = '', password }: Login) =>
  password ? `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` : undefined;

/** Answers a 401. Most registries want a token even for an anonymous pull. */
async function authorize(challenge: string, { path }: Repository, login: Login): Promise<string | undefined> {
  if (!/^bearer /i.test(challenge)) return basic(login);
  if (login.bearer) return `Bearer ${login.bearer}`;
  const parameter = (name: string) => new RegExp(`\\b${name}="([^"]*)"`, 'i').exec(challenge)?.[1];
  const [realm = '', service] = [parameter('realm'), parameter('service')];
  if (!URL.canParse(realm)) return undefined;
  const url = new URL(realm);
  if (service) url.searchParams.set('service', service);
  url.searchParams.set('scope', `repository:${path}:pull`);
  const answer = await get(url, { authorization: basic(login), maxBytes: LARGEST.index });
  const granted = answer.status === 200 ? jsonOf(answer) : undefined;
  const token = text(granted, 'token') ?? text(granted, 'access_token');
  return token && `Bearer ${token}`;
}

/** `howToLogIn` is the advice for a registry that refuses `login`. */
export function ociSource(repository: Repository, login: () => Promise<Login>, howToLogIn: string): ReleaseSource {
  const name = `oci://${repository.host}/${repository.path}`;
  const host = repository.host === 'docker.io' ? 'registry-1.docker.io' : repository.host;
  const at = (rest: string) => new URL(`https://${host}/v2/${repository.path}/${rest}`);
  let authorization: string | undefined;

  async function request(url: URL, wish: Wish): Promise<Answer> {
    const answer = await get(url, { ...wish, authorization });
    // Only the registry itself may ask for the login, and not a server that it redirects to.
    if (answer.status !== 401 || answer.url.origin !== url.origin) return answer;
    authorization = await authorize(answer.headers['www-authenticate'] ?? '', repository, await login());
    return authorization ? get(url, { ...wish, authorization }) : answer;
  }

  function successful(answer: Answer): Answer {
    if (answer.status === 200) return answer;
    const advice = answer.status === 401 || answer.status === 403 ? howToLogIn : OTHER_SOURCE;
    throw new Unreadable(`${name} answers with HTTP ${answer.status}. ${advice}`);
  }

  function assetOf(layer: unknown): Asset[] {
    const [file, digest = ''] = [stringMap(layer, 'annotations')[TITLE], text(layer, 'digest')];
    if (!file) return [];
    if (!isDigest(digest)) throw new Unreadable(`${name} gives no valid digest for ${file}`);
    const download = async () => successful(await request(at(`blobs/${digest}`), { maxBytes: LARGEST.asset })).body;
    return [{ name: file, size: numberAt(layer, 'size') ?? 0, digest, download }];
  }

  return {
    name,
    async list() {
      const read = async (url: URL) => successful(await request(url, { maxBytes: LARGEST.index }));
      return (await pages(at('tags/list'), read)).flatMap((page) => texts(page, 'tags'));
    },
    async assetsOf(release) {
      const url = at(`manifests/${encodeURIComponent(release)}`);
      const answer = await request(url, { accept: MANIFESTS, maxBytes: LARGEST.index });
      if (answer.status === 404) return undefined;
      const stated = successful(answer).headers['docker-content-digest'];
      if (typeof stated === 'string' && !hasDigest(answer.body, stated)) {
        throw new Unreadable(`the manifest of ${release} at ${name} does not match its digest`);
      }
      return list(jsonOf(answer), 'layers').flatMap(assetOf);
    },
  };
}
