import { KINDS } from '../../inventory/kinds';
import { nameOf, refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import type { Model } from '../../model/model';
import { catchesWrites, hasCapoLeftoverName, isCapoLeftover } from '../../model/platform/capo-leftover';
import { clustersNeeding } from '../../model/platform/dependents';
import { findFailedCalls, staleWebhooks, type CallReport } from '../../model/platform/failed-calls';
import { isRolledOut, type Provider } from '../../model/platform/providers';
import type { Webhook } from '../../model/platform/webhooks';
import { isBelow } from '../../model/versions';
import { groupBy, present, unique } from '../../util/collections';
import { earliest } from '../../util/time';
import { listOf } from '../../util/words';
import type { Context, Input, PlatformCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { errorOnlyIf, faultTiming } from '../kit/timing';
import { webhooksLeftBehind } from './ahead/leftovers';
import { unreadReports } from './unread-reports';

const reasons = {
  'capo-leftover': 'A mutating webhook of CAPO 0.9 is still registered, and fails writes.',
  'unused-leftover': 'The same leftover, whose rules no longer match any write.',
  'path-not-found': 'Calls to another webhook show that its server lacks the path.',
  'will-be-left': 'The upgrade of `providers --to` drops these webhooks, and its installer does not remove them.',
};
type Reason = keyof typeof reasons;

const firstSeen = (reports: CallReport[]) => earliest(reports.map(({ since }) => since));
const clustersIn = (reports: CallReport[]) => present(reports.map(({ cluster }) => cluster));

/** Without the CRDs, CAPO's version decides: 0.13 dropped the API version that the leftover's rules name. */
function failsWrites(webhook: Webhook, model: Model): boolean {
  return webhook.required && (catchesWrites(webhook, model) ?? isBelow(model.provider('capo')?.version, '0.13.0'));
}

function helpFor(provider: Provider | undefined, isRemovable: boolean): string {
  if (provider && !isRolledOut(provider)) {
    return 'Its provider has not fully rolled out, and an old Pod gives the same error. Wait for the rollout first.';
  }
  return isRemovable
    ? 'Remove the stale entries. The repair first proves that they are stale, and can be undone.'
    : 'Bring this configuration and its server to the same version. It guards writes, so the plugin does not remove it.';
}

function describeConfiguration(
  stale: [Webhook, ...Webhook[]],
  all: CallReport[],
  context: Context,
): FindingDraft<Reason> {
  const { model, commands } = context;
  const [{ owner, provider: id }] = stale;
  const reports = all.filter(({ webhooks }) => webhooks.some((webhook) => webhook.owner === owner));
  const leftovers = stale.filter((webhook) => isCapoLeftover(webhook, model));
  const isPredicted = leftovers.some((webhook) => failsWrites(webhook, model));
  const isHarmful = isPredicted || reports.length > 0;
  const isRemovable = owner.kind === KINDS.MutatingWebhookConfiguration.kind && id !== undefined;
  const names = listOf(
    stale.map(({ name }) => name),
    1,
  );
  const harmfulReason = leftovers.length ? 'capo-leftover' : 'path-not-found';
  const namespace = model.scope.namespace ?? reports[0]?.cluster?.namespace;
  return {
    ...errorOnlyIf(isHarmful, faultTiming(context, isPredicted ? undefined : firstSeen(reports))),
    reason: isHarmful ? harmfulReason : 'unused-leftover',
    object: refOf(owner),
    summary: isHarmful
      ? `${nameOf(owner)} sends writes to a webhook that its server no longer has`
      : `${nameOf(owner)} is an unused leftover from CAPO 0.9`,
    help: helpFor(id && model.provider(id), isRemovable),
    evidence: [
      fact(owner, 'webhooks', leftovers.length ? `${names}, which CAPO dropped in 0.10` : names),
      ...reports.slice(0, 2).flatMap(({ evidence }) => evidence),
    ],
    repair: isRemovable ? commands.cso(['fix', '--only', 'webhook-stale'], namespace) : undefined,
    provider: id,
    affects: unique([...clustersIn(reports), ...(isPredicted ? clustersNeeding('capo', model) : [])]),
  };
}

/** For a user who may not read the configurations, the error is all there is. */
function describeUnread(reports: [CallReport, ...CallReport[]], context: Context): FindingDraft<Reason> {
  const [{ call, evidence }] = reports;
  const name = call.webhook ?? 'unknown';
  const isCapoWebhook = name.startsWith('default.openstack');
  return {
    ...faultTiming(context, firstSeen(reports)),
    reason: isCapoWebhook ? 'capo-leftover' : 'path-not-found',
    object: isCapoWebhook
      ? { kind: KINDS.MutatingWebhookConfiguration.kind, namespace: null, name: 'capo-mutating-webhook-configuration' }
      : { kind: 'Webhook', namespace: null, name },
    summary: `writes go to webhook ${name}, which its server no longer has`,
    help: 'Its configuration could not be read. An administrator of the management cluster can run `kubectl cso fix`.',
    evidence,
    affects: unique(clustersIn(reports)),
  };
}

/** CAPO's version tells a leftover from a webhook in use. Without a version, its CRDs do. */
function leftoverInputs(model: Model): Input[] {
  if (!model.webhooks.some(hasCapoLeftoverName) || model.provider('capo')?.version) return [];
  return [KINDS.Deployment, KINDS.CustomResourceDefinition];
}

const check: PlatformCheck<Reason> = {
  optional: (model) => [KINDS.MutatingWebhookConfiguration, ...leftoverInputs(model), ...unreadReports(model)],
  run(model, context) {
    const reports = findFailedCalls(model).filter(({ call }) => call.notFound);
    const byConfiguration = groupBy(staleWebhooks(model, reports), ({ owner }) => owner);
    const unread = groupBy(
      reports.filter(({ webhooks }) => !webhooks.length),
      ({ call }) => call.webhook,
    );
    return [
      ...[...byConfiguration.values()].map((stale) => describeConfiguration(stale, reports, context)),
      ...[...unread.values()].map((group) => describeUnread(group, context)),
    ];
  },
};

export const webhookStale = defineFinding({
  code: 'webhook-stale',
  title: 'A webhook is registered that its server no longer has',
  cause:
    'The server answers "the server could not find the requested resource", so every write that the webhook matches fails. CAPO dropped its mutating webhooks in 0.10, and an upgrade with `kubectl apply` leaves their configuration behind. All conditions stay green until the next write. From CAPO 0.13 on, the leftover matches nothing and is a warning.',
  help: 'Run `kubectl cso fix`. It proves with a server-side dry run which entries are stale, and removes only those. It does so only in a mutating configuration of a known provider that has fully rolled out. `kubectl cso undo` restores them. For any other webhook, bring its configuration and its server to the same version.',
  reasons,
  explains: ['machine-not-provisioned', 'machine-delete-blocked', 'server-not-resumed'],
  checks: { platform: check, providers: webhooksLeftBehind },
  repair: 'remove-stale-webhooks',
});
