import { flag, list, numberAt, text } from '../../../../inventory/fields';
import { present } from '../../../../util/collections';
import { Unreadable } from '../../workload/unreadable';
import { get, jsonOf, pages, type Answer } from './http';
import { LARGEST, OTHER_SOURCE, type Asset, type ReleaseSource } from './source';

export const GITHUB_API = 'https://api.github.com';

export const isGithubRepository = (word: string): boolean => /^[\w-]+\/(?!\.+$)[\w.-]+$/.test(word);

export interface GithubAccess {
  api: string;
  token?: string;
  /** The advice for a server that refuses the token, or wants one. */
  howToLogIn: string;
}

/** `repository` is `OWNER/REPOSITORY`. */
export function githubSource(repository: string, { api, token, howToLogIn }: GithubAccess): ReleaseSource {
  const name = `github:${repository}`;
  const authorization = token && `Bearer ${token}`;
  const at = (rest: string) => new URL(`${api.replace(/\/+$/, '')}/repos/${repository}/releases${rest}`);
  const ask = (url: URL) => get(url, { accept: 'application/vnd.github+json', authorization, maxBytes: LARGEST.index });

  function successful(answer: Answer): Answer {
    const { status, headers } = answer;
    if (status === 200) return answer;
    if (headers['x-ratelimit-remaining'] === '0') {
      throw new Unreadable(`GitHub's rate limit is used up. ${token ? OTHER_SOURCE : howToLogIn}`);
    }
    // GitHub hides a private repository behind a 404.
    const advice = [401, 403, 404].includes(status) ? howToLogIn : OTHER_SOURCE;
    throw new Unreadable(`${name} answers with HTTP ${status}. ${advice}`);
  }

  function assetOf(asset: unknown): Asset {
    const url = at(`/assets/${numberAt(asset, 'id') ?? 0}`);
    const wish = { accept: 'application/octet-stream', authorization, maxBytes: LARGEST.asset };
    return {
      name: text(asset, 'name') ?? '',
      size: numberAt(asset, 'size') ?? 0,
      // Older assets have none.
      digest: text(asset, 'digest'),
      download: async () => successful(await get(url, wish)).body,
    };
  }

  return {
    name,
    async list() {
      const found = await pages(at('?per_page=100'), async (url) => successful(await ask(url)));
      const releases = found.flatMap((page) => list(page, '')).filter((release) => !flag(release, 'draft'));
      return present(releases.map((release) => text(release, 'tag_name')));
    },
    async assetsOf(release) {
      const answer = await ask(at(`/tags/${encodeURIComponent(release)}`));
      return answer.status === 404 ? undefined : list(jsonOf(successful(answer)), 'assets').map(assetOf);
    },
  };
}
