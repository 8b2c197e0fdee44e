import { at, list, text, texts } from '../../inventory/fields';
import { isClusterApiGroup, KINDS } from '../../inventory/kinds';
import { nameOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { isBehindService, PROVIDER_IDS, providerByLabel, PROVIDERS, type Provider, type ProviderId } from './providers';

export interface Rule {
  groups: string[];
  versions: string[];
  resources: string[];
}

/** Where the API server, or Cluster API, calls out to a provider. */
export interface Webhook {
  type: 'mutating' | 'validating' | 'conversion' | 'extension';
  /** The configuration, CRD or ExtensionConfig that registers it. */
  owner: KubeObject;
  name: string;
  service?: ServiceRef;
  url?: string;
  caBundle?: string;
  /** A failed call fails the request. */
  required: boolean;
  /** Its rules also catch other versions of the same resource. */
  equivalent: boolean;
  rules: Rule[];
  provider?: ProviderId;
}

function providerByName(name: string): ProviderId | undefined {
  const usualName =
    /^(.+?)-(mutating-webhook-configuration|validating-webhook-configuration|webhook-service|hook-server-\w+)$/;
  return PROVIDER_IDS.find((id) => PROVIDERS[id].prefix === usualName.exec(name)?.[1]);
}

export function readWebhooks(snapshot: Snapshot, providers: Provider[]): Webhook[] {
  function read(type: Webhook['type'], owner: KubeObject, raw: unknown): Webhook {
    const namespace = text(raw, 'clientConfig.service.namespace');
    const name = text(raw, 'clientConfig.service.name');
    const service = snapshot.get(KINDS.Service, namespace, name);
    const rules = list(raw, 'rules').map((rule) => ({
      groups: texts(rule, 'apiGroups'),
      versions: texts(rule, 'apiVersions'),
      resources: texts(rule, 'resources'),
    }));
    // A provider guards Cluster API's own kinds. Anything wider is someone's policy, whatever its labels say.
    const staysInClusterApi = rules.every(({ groups }) => groups.every(isClusterApiGroup));
    const provider =
      providerByLabel(owner) ??
      (service && providers.find((candidate) => isBehindService(candidate, service))?.id) ??
      providerByName(name ?? nameOf(owner));
    return {
      type,
      owner,
      name: text(raw, 'name') ?? nameOf(owner),
      service: namespace && name ? { namespace, name } : undefined,
      url: text(raw, 'clientConfig.url'),
      caBundle: text(raw, 'clientConfig.caBundle'),
      required: text(raw, 'failurePolicy') !== 'Ignore',
      equivalent: text(raw, 'matchPolicy') !== 'Exact',
      rules,
      provider: staysInClusterApi ? provider : undefined,
    };
  }

  const entries = (type: Webhook['type']) => (owner: KubeObject) =>
    list(owner, 'webhooks').map((raw) => read(type, owner, raw));
  return [
    ...snapshot.all(KINDS.MutatingWebhookConfiguration).flatMap(entries('mutating')),
    ...snapshot.all(KINDS.ValidatingWebhookConfiguration).flatMap(entries('validating')),
    ...snapshot
      .all(KINDS.CustomResourceDefinition)
      .filter((crd) => text(crd, 'spec.conversion.strategy') === 'Webhook')
      .map((crd) => read('conversion', crd, at(crd, 'spec.conversion.webhook'))),
    ...snapshot.all(KINDS.ExtensionConfig).map((config) => read('extension', config, config.spec)),
  ];
}

const isAdmission = ({ type }: Webhook): boolean => type === 'mutating' || type === 'validating';

export interface ServiceRef {
  namespace: string;
  name: string;
}

export const serviceTitle = ({ namespace, name }: ServiceRef): string => `Service ${namespace}/${name}`;

/** The Service in the URL that an error quotes. */
export function serviceIn(message: string): ServiceRef | undefined {
  const [, name, namespace] = /https:\/\/([\w-]+)\.([\w-]+)\.svc/.exec(message) ?? [];
  return name && namespace ? { namespace, name } : undefined;
}

export function addressOf({ service, url }: Webhook): string {
  return service ? serviceTitle(service) : (/\/\/(?:[^/]*@)?([^/]+)/.exec(url ?? '')?.[1] ?? 'no address');
}

/** A call that failed, as the API server words it. */
export interface FailedCall {
  /** Absent for a conversion webhook. */
  webhook?: string;
  /** The server is alive and lacks the path. Any other failure means that it cannot be reached. */
  notFound: boolean;
  isCertificateError: boolean;
  service?: ServiceRef;
}

export const isCertificateError = (error: string): boolean => /x509|tls:/.test(error);

export function parseFailedCall(message: string): FailedCall | undefined {
  const [, webhook, cause = ''] =
    /(?:failed calling webhook \\?"([^"\\]+)\\?"|conversion webhook for .*? failed):([\s\S]*)/.exec(message) ?? [];
  if (!cause) return undefined;
  return {
    webhook,
    notFound:
      webhook !== undefined &&
      /^ (failed to call webhook: )?the server could not find the requested resource/.test(cause),
    isCertificateError: isCertificateError(cause),
    service: serviceIn(cause),
  };
}

/** The registered webhooks that a failed call can have gone to. CSO's and Cluster API's share a name. */
export function webhooksCalled(call: FailedCall, webhooks: Webhook[]): Webhook[] {
  return webhooks.filter(
    (webhook) =>
      (call.webhook ? isAdmission(webhook) && webhook.name === call.webhook : webhook.type === 'conversion') &&
      (!call.service || !webhook.service || addressOf(webhook) === serviceTitle(call.service)),
  );
}
