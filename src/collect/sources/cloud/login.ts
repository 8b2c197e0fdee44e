// An entry of clouds.yaml, read as gophercloud reads it for CAPO.
import { at, record, type Fields } from '../../../inventory/fields';
import { present } from '../../../util/collections';
import type { Trust } from './http';
import { Unreadable } from './unreadable';

export interface Login {
  /** Keystone's v3 API. */
  url: URL;
  /** The `auth` of the request for a token. */
  auth: Fields;
  trust: Trust;
  /** What must not reach an output, should the cloud repeat it. */
  confidential: string[];
}

/** Which of the catalog's endpoints are used. */
export interface Place {
  region?: string;
  endpointType?: string;
}

/** An entry of a clouds.yaml. */
export interface CloudEntry {
  /** What messages call it. */
  title: string;
  login: Login;
  place: Place;
}

/** YAML makes a number of a password that has only digits. */
export function word(entry: unknown, path: string): string | undefined {
  const value = at(entry, path);
  return (typeof value === 'string' && value) || (typeof value === 'number' ? String(value) : undefined);
}

export const skipsVerification = (entry: Fields): boolean =>
  entry.verify === false || /^(false|no|off)$/i.test(word(entry, 'verify') ?? '');

/** An http or https URL that has nothing but a host and a path. */
export function plainUrl(address: string | undefined): URL | undefined {
  if (!address || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  const hasExtras = [url.username, url.password].some(Boolean) || /[?#]/.test(url.href);
  return /^https?:$/.test(url.protocol) && !hasExtras ? url : undefined;
}

/** Clouds list their services with and without the API version. */
export function withVersion(url: URL, version: string): URL {
  const path = url.pathname.replace(/\/+$/, '');
  return Object.assign(new URL(url), { pathname: /\/v\d+(\.\d+)?(\/|$)/.test(path) ? path : `${path}/${version}` });
}

function domainOf(auth: Fields, owner: 'user' | 'project'): Fields {
  const id = word(auth, `${owner}_domain_id`) ?? word(auth, 'domain_id');
  const name = word(auth, `${owner}_domain_name`) ?? word(auth, 'domain_name');
  return name && !id ? { name } : { id: id ?? word(auth, 'default_domain') };
}

function tokenRequest(auth: Fields): Fields | undefined {
  const [userId, projectId, projectName] = ['user_id', 'project_id', 'project_name'].map((key) => word(auth, key));
  const user = userId ? { id: userId } : { name: word(auth, 'username'), domain: domainOf(auth, 'user') };
  const project = projectId ? { id: projectId } : { name: projectName, domain: domainOf(auth, 'project') };
  const scope = projectId || projectName ? { project } : undefined;
  const by = (method: string, proof: Fields) => ({ identity: { methods: [method], [method]: proof } });
  const [token, password] = [word(auth, 'token'), word(auth, 'password')];
  if (token) return { ...by('token', { id: token }), scope };
  if (password) return { ...by('password', { user: { ...user, password } }), scope };
  const [id, name, secret] = ['id', 'name', 'secret'].map((key) => word(auth, `application_credential_${key}`));
  // An application credential brings its own project, and Keystone refuses a scope with it.
  return secret && (id ?? name)
    ? by('application_credential', id ? { id, secret } : { name, user, secret })
    : undefined;
}

const CONFIDENTIAL = ['password', 'token', 'application_credential_secret', 'application_credential_id', 'auth_url'];

/** `subject` names the entry in messages. */
export function loginFrom(entry: Fields, trust: Trust, subject: string): Login {
  const fields = record(entry, 'auth');
  const url = plainUrl(word(fields, 'auth_url'));
  if (!url) throw new Unreadable(`${subject} has no auth_url that is a plain http or https URL`);
  const auth = tokenRequest(fields);
  if (!auth) throw new Unreadable(`${subject} has no application credential, password or token`);
  url.pathname = url.pathname.replace(/\/v2\.0\/?$/, '');
  return {
    url: withVersion(url, 'v3'),
    auth,
    trust,
    confidential: present(CONFIDENTIAL.map((key) => word(fields, key))),
  };
}
