import { KINDS } from '../../inventory/kinds';
import { nameOf, refOf, type KubeObject } from '../../inventory/object';
import type { Model } from '../../model/model';
import { isRolledOut } from '../../model/platform/providers';
import type { Webhook } from '../../model/platform/webhooks';
import { isBelow } from '../../model/versions';
import { groupBy, present, unique } from '../../util/collections';
import { earliest } from '../../util/time';
import { listOf } from '../../util/words';
import type { Context, PlatformCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { fact } from '../shared/evidence';
import { errorOnlyIf, faultTiming } from '../shared/timing';
import { catchesWrites, isCapoLeftover } from './shared/capo-leftover';
import { clustersNeeding } from './shared/dependents';
import { findFailedCalls, type Sighting } from './shared/failed-calls';

const failsWrites = (webhook: Webhook, model: Model) =>
  webhook.required && (catchesWrites(webhook, model) ?? isBelow(model.provider('capo')?.version ?? '0.12.0', '0.13.0'));

function describeConfiguration(
  owner: KubeObject,
  stale: Webhook[],
  sightings: Sighting[],
  context: Context,
): FindingDraft {
  const { model } = context;
  const leftovers = stale.filter((webhook) => isCapoLeftover(webhook, model));
  const predicted = leftovers.some((webhook) => failsWrites(webhook, model));
  const harmful = predicted || sightings.length > 0;
  const id = stale[0]?.provider;
  const provider = id && model.provider(id);
  const removable = owner.kind === KINDS.MutatingWebhookConfiguration.kind && id !== undefined;
  const isRollingOut = provider !== undefined && !isRolledOut(provider);
  return {
    ...errorOnlyIf(
      harmful,
      faultTiming(context, predicted ? undefined : earliest(sightings.map(({ since }) => since))),
    ),
    object: refOf(owner),
    summary: harmful
      ? `${nameOf(owner)} sends writes to a webhook that its server no longer has`
      : `${nameOf(owner)} is left over from CAPO 0.9, and fails no write any more`,
    help: isRollingOut
      ? 'Its provider has not fully rolled out, and an old Pod behind a new configuration answers the same. Wait for the rollout first.'
      : removable
        ? 'Remove the dead entries. The repair first proves that they are dead, and can be undone.'
        : 'Bring this configuration and its server to the same version. It guards writes, so the plugin does not remove it.',
    evidence: [
      fact(
        owner,
        'webhooks',
        `${listOf(
          stale.map(({ name }) => name),
          1,
        )}${leftovers.length ? ', which CAPO dropped in 0.10' : ''}`,
      ),
      ...sightings.slice(0, 2).flatMap(({ evidence }) => evidence),
    ],
    repair: removable
      ? context.commands.cso(
          ['fix', '--only', 'webhook-stale'],
          model.scope.namespace ?? sightings[0]?.cluster?.namespace,
        )
      : undefined,
    provider: id,
    affects: unique([
      ...present(sightings.map(({ cluster }) => cluster)),
      ...(predicted ? clustersNeeding('capo', model) : []),
    ]),
  };
}

/** For a user who may not read the configurations, the error is all there is. */
function describeUnseen(sightings: [Sighting, ...Sighting[]], context: Context): FindingDraft {
  const name = sightings[0].call.webhook ?? '';
  const isCapos = name.startsWith('default.openstack');
  return {
    ...faultTiming(context, earliest(sightings.map(({ since }) => since))),
    object: {
      kind: isCapos ? KINDS.MutatingWebhookConfiguration.kind : 'Webhook',
      namespace: null,
      name: isCapos ? 'capo-mutating-webhook-configuration' : name,
    },
    summary: `writes go to webhook ${name}, which its server no longer has`,
    help: 'Its configuration could not be read. An administrator of the management cluster can run `kubectl cso fix`.',
    evidence: sightings[0].evidence,
    affects: unique(present(sightings.map(({ cluster }) => cluster))),
  };
}

/** The entries that are known, or were seen, to be dead. */
export function staleWebhooks(model: Model, sightings = findFailedCalls(model)): Webhook[] {
  const seen = new Set(sightings.filter(({ call }) => call.notFound).flatMap(({ webhooks }) => webhooks));
  return model.webhooks.filter((webhook) => seen.has(webhook) || isCapoLeftover(webhook, model));
}

const check: PlatformCheck = {
  optional: () => [KINDS.MutatingWebhookConfiguration],
  run(model, context) {
    const sightings = findFailedCalls(model).filter(({ call }) => call.notFound);
    const unseen = sightings.filter(({ webhooks }) => webhooks.length === 0);
    return [
      ...[...groupBy(staleWebhooks(model, sightings), ({ owner }) => owner)].map(([owner, stale]) =>
        describeConfiguration(
          owner,
          stale,
          sightings.filter(({ webhooks }) => webhooks.some((webhook) => webhook.owner === owner)),
          context,
        ),
      ),
      ...[...groupBy(unseen, ({ call }) => call.webhook).values()].map((group) => describeUnseen(group, context)),
    ];
  },
};

export const webhookStale = defineFinding({
  code: 'webhook-stale',
  title: 'A webhook is registered that its server no longer has',
  cause:
    'The server answers "the server could not find the requested resource", so every write that the webhook catches fails. CAPO dropped its mutating webhooks in 0.10, and an upgrade with `kubectl apply` leaves their configuration behind. All conditions stay green until the next write. From CAPO 0.13 on the left-over catches nothing, and is a warning.',
  help: 'Run `kubectl cso fix`. It proves with a server-side dry run which entries are dead and removes only those, only from a mutating configuration of a known provider that has fully rolled out. `kubectl cso undo` brings them back. For any other webhook, bring its configuration and its server to the same version.',
  reasons: {},
  rank: 50,
  explains: ['machine-not-provisioned', 'machine-delete-blocked', 'server-not-resumed'],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { platform: check },
  repair: 'remove-stale-webhooks',
});
