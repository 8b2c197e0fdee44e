// Whoever can write the Secret must gain nothing by it. As in CAPO, a file path in it is never followed, and no message
// quotes it.
import type { ObjectRef } from '../../../contract/common';
import { at, record, stringMap, text, type Fields } from '../../../inventory/fields';
import { GROUP } from '../../../inventory/kind';
import { readSelector, selects } from '../../../inventory/selector';
import { pathOf, type Api } from '../../../kube/api/api';
import { ApiError, hasStatusCode } from '../../../kube/api/errors';
import { parseYaml } from '../../../kube/yaml';
import { loginFrom, skipsVerification, word, type CloudEntry } from './login';
import { Unreadable } from './unreadable';

const SECRETS = { apiVersion: 'v1', resource: 'secrets' };
const NAMESPACES = { apiVersion: 'v1', resource: 'namespaces' };
const IDENTITIES = { apiVersion: `${GROUP.capo}/v1alpha1`, resource: 'openstackclusteridentities' };

export interface ClusterLogin extends CloudEntry {
  secret: ObjectRef;
}

const alsoStopsCapo = (fault: string) => new Unreadable(`${fault}, so CAPO cannot log in either`);

/** `title` names the object, and `resource` what a Role must let the user get. */
export async function getObject(management: Api, path: string, title: string, resource: string): Promise<unknown> {
  return management.client.get({ path }).catch((error: unknown) => {
    if (hasStatusCode(error, 404)) throw alsoStopsCapo(`${title} does not exist`);
    if (error instanceof ApiError && error.isForbidden) {
      throw new Unreadable(`you may not read ${title}`, { permission: `get ${resource}` });
    }
    throw error;
  });
}

async function secretOfIdentity(management: Api, name: string, namespace: string): Promise<ObjectRef> {
  const title = `OpenStackClusterIdentity ${name}`;
  const resource = `${IDENTITIES.resource}.${GROUP.capo}`;
  const identity = await getObject(management, pathOf(IDENTITIES, undefined, name), title, resource);
  const selector = readSelector(at(identity, 'spec.namespaceSelector'));
  if (selector.length) {
    const path = pathOf(NAMESPACES, undefined, namespace);
    const labels = stringMap(
      await getObject(management, path, `Namespace ${namespace}`, 'namespaces'),
      'metadata.labels',
    );
    if (!selects(selector, labels)) {
      throw alsoStopsCapo(`${title} does not allow namespace ${namespace}`);
    }
  }
  const [secretNamespace, secretName] = ['namespace', 'name'].map((key) => text(identity, `spec.secretRef.${key}`));
  if (!secretNamespace || !secretName) throw alsoStopsCapo(`${title} names no Secret`);
  return { kind: 'Secret', namespace: secretNamespace, name: secretName };
}

function parse(content: string, title: string): unknown {
  try {
    return parseYaml({ file: 'clouds.yaml', line: 1, text: content })[0];
  } catch {
    throw new Unreadable(`clouds.yaml in ${title} is not valid YAML`);
  }
}

/** The login that an `identityRef` in this namespace leads to. */
export async function loginOfIdentity(management: Api, identityRef: Fields, namespace: string): Promise<ClusterLogin> {
  const [name, cloudName] = [text(identityRef, 'name'), text(identityRef, 'cloudName')];
  if (!name || !cloudName) throw new Unreadable('its identityRef lacks a name or a cloudName');
  const secret =
    text(identityRef, 'type') === 'ClusterIdentity'
      ? await secretOfIdentity(management, name, namespace)
      : { kind: 'Secret', namespace, name };
  const title = `Secret ${secret.namespace ?? ''}/${secret.name}`;
  const path = pathOf(SECRETS, secret.namespace ?? undefined, secret.name);
  const data = stringMap(await getObject(management, path, title, 'secrets'), 'data');
  const content = data['clouds.yaml'];
  if (!content) throw alsoStopsCapo(`${title} has no key clouds.yaml`);
  const clouds = record(parse(Buffer.from(content, 'base64').toString(), title), 'clouds');
  if (!Object.hasOwn(clouds, cloudName)) throw alsoStopsCapo(`clouds.yaml in ${title} has no cloud "${cloudName}"`);
  const entry = record(clouds[cloudName], '');
  // CAPO falls back to the system's roots if the key holds no certificate.
  const hasCa = Buffer.from(data.cacert ?? '', 'base64').includes('-----BEGIN CERTIFICATE-----');
  const trust = { ca: hasCa ? data.cacert : undefined, isInsecure: skipsVerification(entry) };
  const entryTitle = `cloud "${cloudName}" in ${title}`;
  return {
    secret,
    title: entryTitle,
    login: loginFrom(entry, trust, entryTitle),
    // CAPO does not read `interface`.
    place: { region: word(entry, 'region_name'), endpointType: word(entry, 'endpoint_type') },
  };
}
