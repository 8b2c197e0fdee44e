// `--os-cloud`: an entry of the user's own clouds.yaml, found as the openstack client finds it.
import fs from 'node:fs';
import path from 'node:path';
import { legacyHookDecode as decodeByBom } from '@exodus/bytes/encoding-lite.js';
import { record, text, type Fields } from '../../../inventory/fields';
import { parseYaml } from '../../../kube/yaml';
import type { Cluster } from '../../../model/cluster/cluster';
import { present } from '../../../util/collections';
import { fileProblem, messageOf, usageError } from '../../../util/errors';
import { inHome, inXdg } from '../../../util/home';
import { didYouMean, listOf } from '../../../util/words';
import { loginFrom, skipsVerification, word, type CloudEntry } from './login';
import { ownershipOf } from './ownership';
import type { Project } from './project';
import { Unreadable } from './unreadable';

export interface OwnLogin extends CloudEntry {
  name: string;
}

function findFile(name: string, override: string | undefined): string | undefined {
  const folders = present(['.', inXdg('XDG_CONFIG_HOME', 'openstack'), '/etc/openstack']);
  const candidates = folders.flatMap((folder) => ['yaml', 'yml'].map((end) => path.join(folder, `${name}.${end}`)));
  return override || candidates.find((file) => fs.existsSync(file));
}

function read(file: string): Buffer {
  try {
    return fs.readFileSync(file);
  } catch (error) {
    throw usageError(`--os-cloud: cannot read ${file}: ${fileProblem(error)}`);
  }
}

const cloudsIn = (file: string): Fields =>
  record(parseYaml({ file, line: 1, text: decodeByBom(read(file)) })[0], 'clouds');

function entryNamed(name: string): Fields {
  const file = findFile('clouds', process.env.OS_CLIENT_CONFIG_FILE);
  if (!file) {
    throw usageError(
      '--os-cloud: there is no clouds.yaml in the current directory, ~/.config/openstack or /etc/openstack',
      "Name the file in OS_CLIENT_CONFIG_FILE, or use --cloud, which reads the cluster's Secret.",
    );
  }
  const clouds = cloudsIn(file);
  if (!Object.hasOwn(clouds, name)) {
    const names = Object.keys(clouds);
    const hint = didYouMean(name, names) ?? `It has ${listOf(names, 8) || 'none'}.`;
    throw usageError(`--os-cloud: ${file} has no cloud "${name}"`, hint);
  }
  const secureFile = findFile('secure', process.env.OS_CLIENT_SECURE_FILE);
  const [entry, secure] = [record(clouds[name], ''), record(secureFile && cloudsIn(secureFile)[name], '')];
  const auth = { ...record(entry, 'auth'), ...record(secure, 'auth') };
  // The clouds.yaml that Horizon offers has no password, and the client's default domain is "default".
  const password = auth.application_credential_secret ? undefined : process.env.OS_PASSWORD;
  const defaults = { password, default_domain: entry.default_domain ?? 'default' };
  return { cacert: process.env.OS_CACERT, ...entry, ...secure, auth: { ...defaults, ...auth } };
}

export function ownLogin(name: string): OwnLogin {
  const entry = entryNamed(name);
  const [ca, certData, keyData] = ['cacert', 'cert', 'key'].map((key) => {
    const file = text(entry, key)?.replace(/^~(?=\/)/, () => inHome() ?? '~');
    return file && read(file).toString('base64');
  });
  const trust = { ca, certData, keyData: keyData ?? certData, isInsecure: skipsVerification(entry) };
  const endpointType = word(entry, 'interface') ?? word(entry, 'endpoint_type');
  try {
    const login = loginFrom(entry, trust, `cloud "${name}"`);
    const title = `--os-cloud ${name} at ${login.url.href}`;
    return { name, title, login, place: { region: word(entry, 'region_name'), endpointType } };
  } catch (error) {
    throw usageError(`--os-cloud: ${messageOf(error)}`);
  }
}

/** Another project's quota and images would be reported under this cluster's name. */
export async function requireSameProject(
  { name }: OwnLogin,
  cluster: Cluster,
  infrastructure: unknown,
  project: Project,
): Promise<void> {
  const ownership = await ownershipOf(cluster, infrastructure, project);
  if (ownership === 'own') return;
  const why =
    ownership === 'foreign' ? 'another project owns its servers' : 'none of its servers is in that project and region';
  throw new Unreadable(`--os-cloud ${name} was not used, because ${why}`);
}
