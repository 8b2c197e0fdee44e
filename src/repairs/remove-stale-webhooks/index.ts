import type { Finding } from '../../diagnosis/causes';
import { list, record, text } from '../../inventory/fields';
import { GROUP } from '../../inventory/kind';
import { KINDS } from '../../inventory/kinds';
import { kindOf, nameOf, toKubeObject } from '../../inventory/object';
import type { Scope } from '../../inventory/snapshot';
import { matchesNothing } from '../../model/platform/capo-leftover';
import { staleWebhooks } from '../../model/platform/failed-calls';
import { MINUTE } from '../../util/time';
import { mainStep, nothingToDo, refuse, type Decision, type Plan } from '../engine/plan';
import { permit, type GoalState, type Repair } from '../engine/repair';
import type { Session } from '../engine/session';
import { readTarget } from '../engine/write';
import { thenNudge } from '../kit/nudge';
import { undoMainStep } from '../kit/undo';
import { prove, sendProbe, type Proof } from './proof';
import { planRemoval, refuseRemoval, type WebhooksGone } from './removal';

async function plan({ code, object: ref }: Finding, scope: Scope, session: Session): Promise<Decision> {
  const { model, findings } = await session.diagnose(scope);
  const finding = findings.find((other) => other.code === code && other.object.name === ref.name);
  const stale = staleWebhooks(model).filter(({ owner }) => owner.kind === ref.kind && nameOf(owner) === ref.name);
  const owner = stale[0]?.owner;
  if (!finding || !owner) return nothingToDo(`${ref.name} is no longer stale`);
  const refusal = refuseRemoval(stale, model);
  if (refusal) return refusal;

  const raw = await session.api.getRaw(kindOf(owner), undefined, ref.name);
  if (toKubeObject(raw)?.metadata.resourceVersion !== owner.metadata.resourceVersion) {
    return refuse(`${ref.name} is being changed right now`, 'Run this command again.');
  }
  const proofs = new Map<string, Proof>();
  // Webhooks that no write has failed on yet are probed too, so that one repair removes all dead ones.
  for (const webhook of model.webhooks.filter((entry) => entry.owner === owner && !refuseRemoval([entry], model))) {
    if (matchesNothing(webhook, model)) proofs.set(webhook.name, { verdict: 'matches-nothing' });
    else if (session.dryRun !== 'client') {
      proofs.set(webhook.name, await prove(session.api, webhook, scope.namespace ?? 'default'));
    } else if (stale.includes(webhook)) proofs.set(webhook.name, { verdict: 'suspected' });
  }
  return thenNudge(planRemoval(code, owner, record(raw, ''), proofs), finding.affects ?? [], model.now);
}

async function verify({ names, probes }: WebhooksGone, done: Plan, { api }: Session): Promise<GoalState> {
  const target = mainStep(done)?.target;
  const configuration = target && (await readTarget(api, target));
  const isRemoved = (name: string | undefined) => name !== undefined && names.includes(name);
  const help = 'If Helm, Flux or Argo CD brings it back, remove it there.';
  if (list(configuration, 'webhooks').some((entry) => isRemoved(text(entry, 'name')))) {
    return { state: 'failed', message: 'the webhooks are still registered, or were registered again', help };
  }
  const answers = await Promise.all(probes.map((probe) => sendProbe(api, probe)));
  const failing = answers.find(({ failedCall, forbidden }) => forbidden === true || isRemoved(failedCall?.webhook));
  if (failing) {
    return { state: 'waiting', message: `the dry run still fails: ${failing.message}`, help, patience: MINUTE };
  }
  const other = answers.find(({ failedCall }) => failedCall);
  if (other) {
    return { state: 'met', message: `the dry run passes these webhooks, and now fails on another: ${other.message}` };
  }
  return { state: 'met', message: probes.length ? 'the dry run that failed now succeeds' : 'the webhooks are gone' };
}

export const removeStaleWebhooks: Repair<WebhooksGone, 'remove-stale-webhooks'> = {
  name: 'remove-stale-webhooks',
  rbac: {
    role: 'repair-webhooks',
    rules: [
      {
        ...permit(KINDS.MutatingWebhookConfiguration, ['get', 'patch', 'delete']),
        resourceNames: ['capo-mutating-webhook-configuration'],
      },
      {
        ...permit(KINDS.MutatingWebhookConfiguration, ['create']),
        why: 'For `undo`. RBAC cannot limit `create` to a name.',
      },
      {
        apiGroups: [GROUP.capo],
        resources: [KINDS.OpenStackCluster, KINDS.OpenStackClusterTemplate, KINDS.OpenStackMachine].map(
          ({ resource }) => resource,
        ),
        verbs: ['list', 'patch', 'create'],
        why: 'For the dry runs that prove a webhook dead. RBAC does not tell a dry run from a write.',
      },
    ],
  },
  tasks: (finding, { diagnosis, session }) => [
    {
      repair: removeStaleWebhooks,
      finding,
      code: finding.code,
      cluster: null,
      key: `${finding.code} ${finding.object.name}`,
      decide: () => plan(finding, diagnosis.model.scope, session),
    },
  ],
  verify,
  undo: (done, current) =>
    undoMainStep(done, current, 'The webhooks return, and the writes that they match fail again.'),
};
