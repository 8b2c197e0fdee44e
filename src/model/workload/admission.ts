// A workload cluster's admission webhooks that fail closed, and the requests that the API server sends to them.
import { at, list, text, texts } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { nameOf, type KubeObject } from '../../inventory/object';
import { readSelector, selects, type Requirement } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import type { ServiceRef } from '../platform/webhooks';
import { namespaceLabels } from './pods';

export interface AdmissionWebhook {
  configuration: KubeObject;
  name: string;
  /** Absent if it is called by URL. */
  service?: ServiceRef;
  rules: unknown[];
  namespaceSelector: Requirement[];
  objectSelector: Requirement[];
  /** CEL expressions narrow it further, and the plugin does not evaluate them. */
  hasMatchConditions: boolean;
}

export interface AdmissionRequest {
  /** By default, the core group. */
  group?: string;
  operation: 'CREATE' | 'UPDATE' | 'DELETE';
  /** With its subresource, as in `pods/eviction`. */
  resource: string;
  namespace?: string;
  labels: Record<string, string>;
}

function readWebhook(configuration: KubeObject, raw: unknown): AdmissionWebhook {
  const namespace = text(raw, 'clientConfig.service.namespace');
  const name = text(raw, 'clientConfig.service.name');
  return {
    configuration,
    name: text(raw, 'name') ?? nameOf(configuration),
    service: namespace && name ? { namespace, name } : undefined,
    rules: list(raw, 'rules'),
    namespaceSelector: readSelector(at(raw, 'namespaceSelector')),
    objectSelector: readSelector(at(raw, 'objectSelector')),
    hasMatchConditions: list(raw, 'matchConditions').length > 0,
  };
}

export function failClosedWebhooks(inside: Snapshot): AdmissionWebhook[] {
  return [KINDS.MutatingWebhookConfiguration, KINDS.ValidatingWebhookConfiguration]
    .flatMap((kind) => inside.all(kind))
    .flatMap((configuration) =>
      list(configuration, 'webhooks')
        .filter((raw) => text(raw, 'failurePolicy') !== 'Ignore')
        .map((raw) => readWebhook(configuration, raw)),
    );
}

const fits = (pattern: string | undefined, value: string | undefined) => pattern === '*' || pattern === value;

function matchesRule(rule: unknown, { operation, group = '', resource, namespace }: AdmissionRequest): boolean {
  const lists = (field: string, value: string) => texts(rule, field).some((pattern) => fits(pattern, value));
  const [name, subresource] = resource.split('/');
  // `pods` and `*` do not match a subresource. `pods/*` matches the Pod itself too.
  const listsResource = texts(rule, 'resources').some((pattern) => {
    const [namePattern, subresourcePattern] = pattern.split('/');
    return fits(namePattern, name) && fits(subresourcePattern, subresource);
  });
  return (
    listsResource &&
    lists('operations', operation) &&
    lists('apiGroups', group) &&
    lists('apiVersions', 'v1') &&
    fits(text(rule, 'scope') ?? '*', namespace ? 'Namespaced' : 'Cluster')
  );
}

export function catches(webhook: AdmissionWebhook, request: AdmissionRequest, inside: Snapshot): boolean {
  const { namespace, labels } = request;
  return (
    webhook.rules.some((rule) => matchesRule(rule, request)) &&
    selects(webhook.objectSelector, labels) &&
    (namespace === undefined || selects(webhook.namespaceSelector, namespaceLabels(namespace, inside)))
  );
}

type PodIdentity = Pick<AdmissionRequest, 'namespace' | 'labels'>;

/** The requests that remove a Pod. An Eviction does not carry the Pod's labels. */
export const removalRequests = ({ namespace, labels }: PodIdentity): AdmissionRequest[] => [
  { operation: 'CREATE', resource: 'pods/eviction', namespace, labels: {} },
  { operation: 'DELETE', resource: 'pods', namespace, labels },
];

/** The requests without which a Pod does not become ready. */
export const startRequests = ({ namespace, labels }: PodIdentity): AdmissionRequest[] => [
  { operation: 'CREATE', resource: 'pods', namespace, labels },
  { operation: 'UPDATE', resource: 'pods/status', namespace, labels },
];

/** The requests that register, initialize and cordon a Node. */
export const nodeRequests = ({ metadata: { labels } }: KubeObject): AdmissionRequest[] => [
  { operation: 'CREATE', resource: 'nodes', labels },
  { operation: 'UPDATE', resource: 'nodes', labels },
  { operation: 'UPDATE', resource: 'nodes/status', labels },
];

/** The operator applies each object of an addon again, also if it has not changed. */
export function applyRequest(workload: KubeObject): AdmissionRequest {
  const { namespace, labels } = workload.metadata;
  return { operation: 'UPDATE', group: 'apps', resource: `${workload.kind.toLowerCase()}s`, namespace, labels };
}

/** For what a chart usually holds beside a workload. These objects are not read. */
export const companionRequests = ({ metadata: { namespace, labels } }: KubeObject): AdmissionRequest[] =>
  ['configmaps', 'secrets', 'serviceaccounts', 'services'].map((resource) => ({
    operation: 'UPDATE',
    resource,
    namespace,
    labels,
  }));

export function catchesAnyRequestFor(webhook: AdmissionWebhook, { metadata }: KubeObject, inside: Snapshot): boolean {
  return [...removalRequests(metadata), ...startRequests(metadata)].some((request) =>
    catches(webhook, request, inside),
  );
}
