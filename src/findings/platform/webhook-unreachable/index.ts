import { KINDS } from '../../../inventory/kinds';
import { retryAfterRecovery } from '../../../model/platform/recovery';
import { groupBy, unique, uniqueBy } from '../../../util/collections';
import { earliest } from '../../../util/time';
import type { Context, PlatformCheck } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { errorOnlyIf, faultTiming } from '../../kit/timing';
import { unreadReports } from '../unread-reports';
import { findWebhookFaults, type WebhookFault, type WebhookFaultReason } from './faults';

const reasons: Record<WebhookFaultReason, string> = {
  'service-missing': "The webhook's Service does not exist.",
  'no-endpoints': "The webhook's Service has no ready endpoint.",
  'ca-missing': 'No CA bundle was injected into the configuration.',
  'ca-expired': 'The CA bundle has expired.',
  certificate: "The API server does not accept the webhook's certificate.",
  'no-answer': 'A call is refused or times out.',
  'list-failed': 'A kind cannot be listed, because its conversion webhook fails.',
  'failed-recently': 'Only a recent event shows a failed call, as after every restart of a provider.',
};

const CHECK_CERTIFICATE = 'Check that cert-manager renews its certificate and injects the CA.';
const CHECK_PODS = 'Check the Pods behind it, and the network between them and the API server.';
const KEEP = 'Do not delete the webhook: it is still needed.';
const KEEP_UNLESS_LEFTOVER = 'Delete the webhook only if the program that it belongs to has been removed.';

const WORDING: Record<WebhookFaultReason, { state: string; help: string }> = {
  'service-missing': { state: 'does not exist', help: "Apply the provider's manifests again." },
  'no-endpoints': { state: 'has no ready endpoint', help: CHECK_PODS },
  'ca-missing': { state: 'has no CA bundle', help: CHECK_CERTIFICATE },
  'ca-expired': { state: 'has an expired CA', help: CHECK_CERTIFICATE },
  certificate: { state: 'has a certificate that the API server does not accept', help: CHECK_CERTIFICATE },
  'no-answer': { state: 'does not answer', help: CHECK_PODS },
  'list-failed': { state: 'does not answer, so its kinds cannot be read', help: CHECK_PODS },
  'failed-recently': { state: 'did not answer a short while ago', help: CHECK_PODS },
};

/** All faults of one address make one finding. */
function describe(faults: [WebhookFault, ...WebhookFault[]], context: Context): FindingDraft<WebhookFaultReason> {
  const harmful = faults.filter(({ isHarmful }) => isHarmful);
  const { reason, address, object, service, provider } = harmful[0] ?? faults[0];
  const times = (harmful.length ? harmful : faults).map(({ since }) => since);
  const since = times.includes(undefined) ? undefined : earliest(times);
  const { state, help } = WORDING[reason];
  const mayBeOver = reason === 'no-answer' || reason === 'certificate';
  return {
    ...errorOnlyIf(harmful.length > 0, faultTiming(context, since)),
    reason,
    object,
    summary: `the webhook at ${address} ${state}`,
    help: `${help} ${provider || reason === 'list-failed' ? KEEP : KEEP_UNLESS_LEFTOVER}`,
    evidence: uniqueBy(faults, (fault) => fault.reason).flatMap(({ evidence }) => evidence),
    inspect: service && context.commands.kubectl(['describe', 'service', service.name], service.namespace),
    hasOwnCause: reason === 'ca-missing' || reason === 'ca-expired',
    provider,
    affects: unique(faults.flatMap(({ clusters }) => clusters)),
    retryWithin: mayBeOver ? retryAfterRecovery(provider, since, context.model) : undefined,
  };
}

const check: PlatformCheck<WebhookFaultReason> = {
  optional: (model) => [
    KINDS.MutatingWebhookConfiguration,
    KINDS.ValidatingWebhookConfiguration,
    KINDS.CustomResourceDefinition,
    KINDS.Service,
    KINDS.EndpointSlice,
    ...unreadReports(model),
  ],
  run(model, context) {
    const byAddress = groupBy(findWebhookFaults(model), ({ address }) => address);
    return [...byAddress.values()].map((faults) => describe(faults, context));
  },
};

export const webhookUnreachable = defineFinding({
  code: 'webhook-unreachable',
  title: 'The API server cannot reach a webhook',
  cause:
    'A call to an admission or conversion webhook ends in a connection, timeout or certificate error. Or it would: its Service is missing or has no ready endpoint, or its CA bundle is missing or expired. Writes fail, and with a conversion webhook reads can fail too.',
  help: 'Restore the Pods behind the Service, or let cert-manager renew and inject the CA. Do not delete a webhook whose program is still installed.',
  reasons,
  explains: ['machine-not-provisioned', 'machine-delete-blocked', 'server-not-resumed', 'hook-unreachable'],
  checks: { platform: check },
});
