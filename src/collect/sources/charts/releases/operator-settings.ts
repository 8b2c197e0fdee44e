// The release source that the operator itself uses, from the flags and variables of its Deployment.
import { at, list, numberAt, record, text, texts } from '../../../../inventory/fields';
import { KINDS } from '../../../../inventory/kinds';
import { namespaceOf, type KubeObject } from '../../../../inventory/object';
import { pathOf, type Api } from '../../../../kube/api/api';
import { hasStatusCode } from '../../../../kube/api/errors';
import { identifyProvider, managerOf } from '../../../../model/platform/providers';
import { Unreadable } from '../../workload/unreadable';
import { GITHUB_API, githubSource, isGithubRepository } from './github';
import { ociSource, parseRepository } from './oci';
import type { ReleaseSource } from './source';

const NAME_IT = 'Name the release source with --releases';
const howToLogIn = "Check the operator's credentials, or use your own with --releases";

type Variable = (name: string) => Promise<string | undefined>;

async function findOperator(management: Api): Promise<KubeObject> {
  const keep = (object: KubeObject) => identifyProvider(object) === 'cso';
  const { objects, outcome, message = outcome } = await management.list({ kind: KINDS.Deployment, keep });
  const operator = objects.find((object) => numberAt(object, 'spec.replicas') !== 0) ?? objects[0];
  if (operator) return operator;
  if (outcome === 'forbidden') {
    throw new Unreadable(`you may not read the operator's settings. ${NAME_IT}`, 'list deployments.apps');
  }
  const why = outcome === 'listed' ? 'was not found' : `cannot be read: ${message}`;
  throw new Unreadable(`the operator's Deployment ${why}. ${NAME_IT}`);
}

/** Resolves a container's variables as the kubelet does, and reads only the objects that an asked one comes from. */
function variablesOf(container: unknown, namespace: string, management: Api): Variable {
  const read = new Map<string, Promise<unknown>>();
  async function valueIn(kind: 'Secret' | 'ConfigMap', name: string | undefined, key = '') {
    if (!name) return undefined;
    const resource = `${kind.toLowerCase()}s`;
    const path = pathOf({ apiVersion: 'v1', resource }, namespace, name);
    const object =
      read.get(path) ??
      management.client.get({ path }).catch((error: unknown) => {
        if (hasStatusCode(error, 404)) return undefined;
        if (!hasStatusCode(error, 403)) throw error;
        throw new Unreadable(`you may not read the operator's ${kind} ${name}. ${NAME_IT}`, `get ${resource}`);
      });
    read.set(path, object);
    const value = text(record(await object, 'data')[key], '');
    return value && kind === 'Secret' ? Buffer.from(value, 'base64').toString() : value;
  }
  return async (name) => {
    const entry = list(container, 'env').findLast((candidate) => text(candidate, 'name') === name);
    const from = (kind: 'Secret' | 'ConfigMap', field: string) =>
      valueIn(kind, text(entry, `valueFrom.${field}.name`), text(entry, `valueFrom.${field}.key`));
    if (entry) {
      return text(entry, 'value') ?? (await from('Secret', 'secretKeyRef')) ?? from('ConfigMap', 'configMapKeyRef');
    }
    for (const whole of list(container, 'envFrom').toReversed()) {
      const prefix = text(whole, 'prefix') ?? '';
      if (!name.startsWith(prefix)) continue;
      const key = name.slice(prefix.length);
      const value =
        (await valueIn('Secret', text(whole, 'secretRef.name'), key)) ??
        (await valueIn('ConfigMap', text(whole, 'configMapRef.name'), key));
      if (value) return value;
    }
    return undefined;
  };
}

async function registryOf(variable: Variable): Promise<ReleaseSource> {
  const repository = parseRepository((await variable('OCI_REPOSITORY')) ?? '');
  if (!repository) throw new Unreadable(`the operator's OCI_REPOSITORY is not set to HOST/REPOSITORY. ${NAME_IT}`);
  async function login() {
    if ((await variable('OCI_REGISTRY')) !== repository?.host) return {};
    const token = await variable('OCI_ACCESS_TOKEN');
    return {
      username: await variable('OCI_USERNAME'),
      password: await variable('OCI_PASSWORD'),
      // The operator encodes it once more.
      bearer: token && Buffer.from(token).toString('base64'),
    };
  }
  return ociSource(repository, login, howToLogIn);
}

async function githubOf(variable: Variable): Promise<ReleaseSource> {
  const repository = `${(await variable('GIT_ORG_NAME')) ?? ''}/${(await variable('GIT_REPOSITORY_NAME')) ?? ''}`;
  if (!isGithubRepository(repository)) {
    throw new Unreadable(`the operator's GIT_ORG_NAME and GIT_REPOSITORY_NAME name no repository. ${NAME_IT}`);
  }
  return githubSource(repository, { api: GITHUB_API, token: await variable('GIT_ACCESS_TOKEN'), howToLogIn });
}

export async function operatorSource(management: Api): Promise<ReleaseSource> {
  const operator = await findOperator(management);
  const manager = managerOf(at(operator, 'spec.template.spec'));
  const line = [...texts(manager, 'command'), ...texts(manager, 'args')].join(' ');
  if (/ --?local(=(true|t|1))?( |$)/i.test(` ${line}`)) {
    throw new Unreadable(`the operator runs with --local, and has its releases on its own disk. ${NAME_IT}`);
  }
  const source = [...` ${line}`.matchAll(/ --?source[= ](\S+)/g)].at(-1)?.[1] ?? 'github';
  const variable = variablesOf(manager, namespaceOf(operator), management);
  if (source === 'oci') return registryOf(variable);
  if (source === 'github') return githubOf(variable);
  throw new Unreadable(`the operator's --source is neither oci nor github. ${NAME_IT}`);
}
