// The user's own registry logins, from where `helm registry login` and `docker login` keep them.
import fs from 'node:fs';
import path from 'node:path';
import { record, text } from '../../../../inventory/fields';
import { present } from '../../../../util/collections';
import { fileProblem } from '../../../../util/errors';
import { inHome } from '../../../../util/home';
import { Unreadable } from '../../workload/unreadable';
import { runProgram } from '../program';
import type { Login } from './oci';

function configFiles(): string[] {
  const { HELM_REGISTRY_CONFIG, HELM_CONFIG_HOME, XDG_CONFIG_HOME, DOCKER_CONFIG, APPDATA } = process.env;
  const byPlatform: Partial<Record<string, string>> = { darwin: inHome('Library/Preferences'), win32: APPDATA };
  const settings = XDG_CONFIG_HOME || (byPlatform[process.platform] ?? inHome('.config'));
  const helm = HELM_CONFIG_HOME || (settings && path.join(settings, 'helm'));
  const docker = DOCKER_CONFIG || inHome('.docker');
  return present([
    HELM_REGISTRY_CONFIG || (helm && path.join(helm, 'registry', 'config.json')),
    docker && path.join(docker, 'config.json'),
  ]);
}

function parse(json: string, origin: string): unknown {
  try {
    return JSON.parse(json.trim() || '{}');
  } catch {
    // The parser's message would quote the credential.
    throw new Unreadable(`${origin} is not valid JSON`);
  }
}

function readConfig(file: string): string {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch (error) {
    throw new Unreadable(`cannot read ${file}: ${fileProblem(error)}`);
  }
}

async function askHelper(helper: string, server: string): Promise<Login | undefined> {
  const program = `docker-credential-${helper}`;
  // It also fails when it simply has no login for this registry.
  const { failed, stdout } = await runProgram(program, ['get'], { input: server });
  const answer = failed ? undefined : parse(stdout, `the answer of ${program}`);
  const password = text(answer, 'Secret');
  return password ? { username: text(answer, 'Username'), password } : undefined;
}

async function loginIn(config: unknown, host: string): Promise<Login | undefined> {
  const wanted = host === 'docker.io' ? 'index.docker.io' : host;
  const isForHost = ([key]: [string, unknown]) => key.replace(/^https?:\/\/|(?<!\/|:)\/.*$/g, '') === wanted;
  const [server = host, entry] = Object.entries(record(config, 'auths')).find(isForHost) ?? [];
  const helper = text(record(config, 'credHelpers')[host], '') ?? text(config, 'credsStore');
  const fromHelper = helper ? await askHelper(helper, server) : undefined;
  if (fromHelper) return fromHelper;
  const pair = Buffer.from(text(entry, 'auth') ?? '', 'base64').toString();
  const [username, password] = pair ? pair.split(/:(.*)/s) : [text(entry, 'username'), text(entry, 'password')];
  return password ? { username, password } : undefined;
}

export async function ownLogin(host: string): Promise<Login> {
  for (const file of configFiles().filter((candidate) => fs.existsSync(candidate))) {
    const login = await loginIn(parse(readConfig(file), file), host);
    if (login) return login;
  }
  return {};
}
