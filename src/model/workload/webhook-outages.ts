import { at, list, text } from '../../inventory/fields';
import { LABEL } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { namespaceOf, type KubeObject } from '../../inventory/object';
import { readSelector, selects } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import type { ServiceRef } from '../platform/webhooks';
import { failClosedWebhooks, type AdmissionWebhook } from './admission';

/** A webhook that fails closed, and whose Service has no ready endpoint. */
export interface WebhookOutage {
  webhook: AdmissionWebhook;
  address: ServiceRef;
  /** Absent if the Service does not exist. */
  service?: KubeObject;
  slices: KubeObject[];
}

function serviceOf({ service }: AdmissionWebhook, inside: Snapshot): KubeObject | undefined {
  return service && inside.get(KINDS.Service, service.namespace, service.name);
}

/** It is called at a URL or an external name, so no object shows whether it is up. */
export function isExternal(webhook: AdmissionWebhook, inside: Snapshot): boolean {
  return !webhook.service || text(serviceOf(webhook, inside), 'spec.type') === 'ExternalName';
}

/** An endpoint that does not say counts as ready. */
const hasReadyEndpoint = (slice: KubeObject) =>
  list(slice, 'endpoints').some((endpoint) => at(endpoint, 'conditions.ready') !== false);

export function webhookOutages(inside: Snapshot): WebhookOutage[] {
  return failClosedWebhooks(inside).flatMap((webhook) => {
    const address = webhook.service;
    if (!address || isExternal(webhook, inside)) return [];
    const service = serviceOf(webhook, inside);
    const slices = inside
      .all(KINDS.EndpointSlice)
      .filter(
        ({ metadata }) => metadata.namespace === address.namespace && metadata.labels[LABEL.service] === address.name,
      );
    return service && slices.some(hasReadyEndpoint) ? [] : [{ webhook, address, service, slices }];
  });
}

/** Whether the webhook's Service selects this Pod. */
export function isBehind({ address, service }: WebhookOutage, pod: KubeObject): boolean {
  const selector = readSelector({ matchLabels: at(service, 'spec.selector') });
  return namespaceOf(pod) === address.namespace && selector.length > 0 && selects(selector, pod.metadata.labels);
}
