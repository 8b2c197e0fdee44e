// The three places that show a webhook to be unreachable: a failed list, its backend, and errors on other objects.
import type { Evidence, ObjectRef } from '../../../contract/common';
import { flag, list } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import { refOf } from '../../../inventory/object';
import type { AssessedCluster, Model } from '../../../model/model';
import { matchesNothing } from '../../../model/platform/capo-leftover';
import { clustersNeeding } from '../../../model/platform/dependents';
import { findFailedCalls } from '../../../model/platform/failed-calls';
import { PROVIDER_IDS, PROVIDERS, type ProviderId } from '../../../model/platform/providers';
import {
  addressOf,
  parseFailedCall,
  serviceTitle,
  webhooksCalled,
  type FailedCall,
  type ServiceRef,
  type Webhook,
} from '../../../model/platform/webhooks';
import { present } from '../../../util/collections';
import { backendInspector, type BackendProblem } from './backend';

export type WebhookFaultReason =
  BackendProblem['reason'] | 'certificate' | 'no-answer' | 'list-failed' | 'failed-recently';

export interface WebhookFault {
  reason: WebhookFaultReason;
  address: string;
  object: ObjectRef;
  evidence: Evidence[];
  since?: number;
  /** Requests fail because of it. */
  isHarmful: boolean;
  service?: ServiceRef;
  provider?: ProviderId;
  clusters: AssessedCluster[];
}

function locate(call: FailedCall, model: Model): Pick<WebhookFault, 'address' | 'object' | 'service' | 'provider'> {
  const [webhook] = call.webhook || call.service ? webhooksCalled(call, model.webhooks) : [];
  const service = call.service ?? webhook?.service;
  if (service) {
    const byName = PROVIDER_IDS.find((id) => service.name === `${PROVIDERS[id].prefix}-webhook-service`);
    const object = { kind: KINDS.Service.kind, ...service };
    return { address: serviceTitle(service), object, service, provider: webhook?.provider ?? byName };
  }
  if (webhook) return { address: addressOf(webhook), object: refOf(webhook.owner), provider: webhook.provider };
  const name = call.webhook ?? 'conversion';
  return { address: name, object: { kind: 'Webhook', namespace: null, name } };
}

function inErrors(model: Model): WebhookFault[] {
  return findFailedCalls(model)
    .filter(({ call }) => !call.notFound)
    .map(({ call, evidence, since, cluster, inEvent }) => {
      const lasting = call.isCertificateError ? 'certificate' : 'no-answer';
      return {
        ...locate(call, model),
        reason: inEvent ? 'failed-recently' : lasting,
        evidence,
        since,
        // Every restart of a provider leaves such an event.
        isHarmful: !inEvent,
        clusters: present([cluster]),
      };
    });
}

/** A kind that cannot even be listed, because its conversion webhook is down. */
function inListings(model: Model): WebhookFault[] {
  return model.snapshot.contents.coverage.flatMap(({ kind, message }) => {
    const call = message?.includes('conversion webhook') && parseFailedCall(message);
    if (!message || !call) return [];
    const place = locate(call, model);
    const evidence = [{ object: place.object, field: `list ${kind}`, value: message }];
    return [{ ...place, reason: 'list-failed', evidence, isHarmful: true, clusters: [] }];
  });
}

function isCalled(webhook: Webhook, model: Model): boolean {
  if (webhook.type === 'conversion') {
    return list(webhook.owner, 'spec.versions').filter((version) => flag(version, 'served')).length > 1;
  }
  // A hook's faults show as hook-unreachable or hook-not-registered.
  return webhook.type !== 'extension' && !matchesNothing(webhook, model);
}

function inBackends(model: Model): WebhookFault[] {
  const inspect = backendInspector(model);
  return model.webhooks.flatMap((webhook) => {
    const { service, provider, required, owner } = webhook;
    const problem = provider && isCalled(webhook, model) && inspect(webhook);
    if (!problem) return [];
    return [
      {
        ...problem,
        address: addressOf(webhook),
        object: refOf(owner),
        evidence: [problem.evidence],
        isHarmful: required,
        service,
        provider,
        clusters: required ? clustersNeeding(provider, model) : [],
      },
    ];
  });
}

/** The most telling first. */
export const findWebhookFaults = (model: Model): WebhookFault[] => [
  ...inListings(model),
  ...inBackends(model),
  ...inErrors(model),
];
