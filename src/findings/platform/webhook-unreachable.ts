import { flag, list } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { refOf, type ObjectRef } from '../../inventory/object';
import type { AssessedCluster, Model } from '../../model/model';
import { PROVIDER_IDS, PROVIDERS, type ProviderId } from '../../model/platform/providers';
import {
  addressOf,
  parseFailedCall,
  serviceTitle,
  webhooksCalled,
  type FailedCall,
  type Webhook,
} from '../../model/platform/webhooks';
import { groupBy, present, unique } from '../../util/collections';
import { earliest } from '../../util/time';
import type { Context, PlatformCheck } from '../check';
import { defineFinding, type Evidence, type FindingDraft } from '../finding';
import { errorOnlyIf, faultTiming } from '../shared/timing';
import { matchesNothing } from './shared/capo-leftover';
import { clustersNeeding } from './shared/dependents';
import { findFailedCalls } from './shared/failed-calls';
import { backendInspector } from './shared/webhook-backend';

/** One sign that an address does not answer. All signs of one address make one finding. */
interface Sign {
  address: string;
  what: string;
  object: ObjectRef;
  evidence: Evidence[];
  since?: number;
  /** Requests fail because of it. */
  harmful: boolean;
  service?: Webhook['service'];
  provider?: ProviderId;
  clusters: AssessedCluster[];
}

function locate(call: FailedCall, model: Model): Pick<Sign, 'address' | 'object' | 'service' | 'provider'> {
  const candidates = webhooksCalled(call, model.webhooks);
  const webhook = call.webhook || call.service ? candidates[0] : undefined;
  const service = call.service ?? webhook?.service;
  const name = call.webhook ?? 'conversion';
  return {
    address: service ? serviceTitle(service) : webhook ? addressOf(webhook) : name,
    object: service
      ? { kind: KINDS.Service.kind, ...service }
      : webhook
        ? refOf(webhook.owner)
        : { kind: 'Webhook', namespace: null, name },
    service,
    provider:
      webhook?.provider ?? PROVIDER_IDS.find((id) => service?.name === `${PROVIDERS[id].prefix}-webhook-service`),
  };
}

function signsInErrors(model: Model): Sign[] {
  return findFailedCalls(model)
    .filter(({ call }) => !call.notFound)
    .map(({ call, evidence, since, cluster, inEvent }) => ({
      ...locate(call, model),
      what: inEvent ? 'did not answer a short while ago' : 'does not answer',
      evidence,
      since,
      // Every restart of a provider leaves such an event.
      harmful: !inEvent,
      clusters: present([cluster]),
    }));
}

/** A kind that cannot even be listed, because its conversion webhook is down. */
function signsInListings(model: Model): Sign[] {
  return model.snapshot.contents.coverage.flatMap(({ kind, message = '' }) => {
    const call = message.includes('conversion webhook') ? parseFailedCall(message) : undefined;
    if (!call) return [];
    const place = locate(call, model);
    const evidence = [{ object: place.object, field: `list ${kind}`, value: message }];
    return [
      {
        ...place,
        what: `does not answer, so no ${kind.split('.')[0] ?? ''} can be read`,
        evidence,
        harmful: true,
        clusters: [],
      },
    ];
  });
}

function isCalled(webhook: Webhook, model: Model): boolean {
  if (webhook.type === 'conversion') {
    return list(webhook.owner, 'spec.versions').filter((version) => flag(version, 'served')).length > 1;
  }
  // A hook's troubles show as hook-unreachable or hook-not-registered.
  return webhook.type !== 'extension' && !matchesNothing(webhook, model);
}

function signsInBackends(model: Model): Sign[] {
  const inspect = backendInspector(model);
  return model.webhooks.flatMap((webhook) => {
    const problem = webhook.provider && isCalled(webhook, model) ? inspect(webhook) : undefined;
    if (!problem) return [];
    const { service, provider, required } = webhook;
    const clusters = required ? clustersNeeding(provider, model) : [];
    return [
      {
        ...problem,
        address: addressOf(webhook),
        object: refOf(webhook.owner),
        evidence: [problem.evidence],
        harmful: required,
        service,
        provider,
        clusters,
      },
    ];
  });
}

function describe(signs: [Sign, ...Sign[]], context: Context): FindingDraft {
  const harmful = signs.filter((sign) => sign.harmful);
  const { address, what, object, service, provider } = harmful[0] ?? signs[0];
  const times = (harmful.length ? harmful : signs).map(({ since }) => since);
  const evidence = [...groupBy(signs, (sign) => sign.what).values()].flatMap(([first]) => first.evidence);
  return {
    ...errorOnlyIf(harmful.length > 0, faultTiming(context, times.includes(undefined) ? undefined : earliest(times))),
    object,
    summary: `the webhook at ${address} ${what}`,
    help: `${/ CA|x509/.test(what + (evidence[0]?.value ?? '')) ? 'Check that cert-manager renews its certificate and injects the CA.' : 'Check the Pods behind it, and the network between them and the API server.'} Do not delete the webhook: it is still needed.`,
    evidence,
    inspect: service && context.commands.kubectl(['describe', 'service', service.name], service.namespace),
    hasOwnCause: what.includes(' CA'),
    provider,
    affects: unique(signs.flatMap(({ clusters }) => clusters)),
  };
}

const check: PlatformCheck = {
  optional: () => [
    KINDS.MutatingWebhookConfiguration,
    KINDS.ValidatingWebhookConfiguration,
    KINDS.CustomResourceDefinition,
    KINDS.Service,
    KINDS.EndpointSlice,
  ],
  run(model, context) {
    const signs = [...signsInListings(model), ...signsInBackends(model), ...signsInErrors(model)];
    return [...groupBy(signs, ({ address }) => address).values()].map((group) => describe(group, context));
  },
};

export const webhookUnreachable = defineFinding({
  code: 'webhook-unreachable',
  title: 'The API server cannot reach a webhook',
  cause:
    'A call to an admission or conversion webhook ends in a connection, timeout or certificate error. Or it would: its Service is missing or has no ready endpoint, or its CA bundle is missing or expired. Writes fail, and with a conversion webhook reads can fail too.',
  help: 'Bring back the Pods behind the Service, or let cert-manager renew and inject the CA. Do not delete the webhook: it is still needed.',
  reasons: {},
  rank: 60,
  explains: ['machine-not-provisioned', 'machine-delete-blocked', 'server-not-resumed', 'hook-unreachable'],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { platform: check },
  repair: null,
});
