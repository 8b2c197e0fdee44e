import fs from 'node:fs';
import type { Api } from '../../../../kube/api/api';
import { cannotTell, usageError } from '../../../../util/errors';
import type { Access } from '../../source';
import { Unreadable } from '../../workload/unreadable';
import { folderSource } from './folder';
import { GITHUB_API, githubSource, isGithubRepository } from './github';
import { ownLogin } from './logins';
import { ociSource, parseRepository } from './oci';
import { operatorSource } from './operator-settings';
import type { ReleaseSource } from './source';

const FORMS = 'It takes oci://HOST/REPOSITORY, github:OWNER/REPOSITORY, or a folder with one folder for each release.';

/** The source that `--releases` names. An address is not repeated in an error, because it may hold a password. */
export function namedSource(word: string): ReleaseSource {
  if (word.startsWith('oci://')) {
    const repository = parseRepository(word.slice('oci://'.length));
    if (!repository) {
      throw usageError('--releases needs a host and a repository after oci://, and no tag or login', FORMS);
    }
    return ociSource(repository, () => ownLogin(repository.host), `Run \`helm registry login ${repository.host}\``);
  }
  if (word.startsWith('github:')) {
    const repository = word.slice('github:'.length);
    if (!isGithubRepository(repository)) throw usageError('--releases needs OWNER/REPOSITORY after github:', FORMS);
    const { GITHUB_API_URL, GH_TOKEN, GITHUB_TOKEN } = process.env;
    const api = GITHUB_API_URL || GITHUB_API;
    if (!URL.canParse(api)) throw usageError('GITHUB_API_URL is not a URL');
    const howToLogIn = 'Set GH_TOKEN to a token that may read the repository';
    return githubSource(repository, { api, token: GH_TOKEN || GITHUB_TOKEN, howToLogIn });
  }
  if (word.includes('://')) throw usageError('--releases does not take this kind of address', FORMS);
  if (!fs.existsSync(word) || !fs.statSync(word).isDirectory()) {
    throw usageError(`--releases: ${word} is not a folder`, FORMS);
  }
  return folderSource(word);
}

/** The names of the releases at the source: the one of `--releases`, or else the operator's. */
export async function listReleases(management: Api, { charts }: Access): Promise<{ source: string; names: string[] }> {
  try {
    const source = charts?.releases ? namedSource(charts.releases) : await operatorSource(management);
    return { source: source.name, names: await source.list() };
  } catch (error) {
    throw error instanceof Unreadable ? cannotTell(`cannot list the releases: ${error.message}`) : error;
  }
}
