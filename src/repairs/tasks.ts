// Turns the findings of a diagnosis into the things that can be repaired.
import { byCausalOrder, type Finding } from '../diagnosis/causes';
import type { Diagnosis } from '../diagnosis/diagnose';
import type { Verdict } from '../diagnosis/state';
import type { Code } from '../findings';
import { matchesNothing } from '../findings/platform/shared/capo-leftover';
import { staleWebhooks } from '../findings/platform/webhook-stale';
import { record } from '../inventory/fields';
import { kindOf, nameOf, splitKey, toKubeObject } from '../inventory/object';
import type { Scope } from '../inventory/snapshot';
import { isSilentlyBlocked } from '../model/cluster/topology';
import type { Task } from './apply/carry-out';
import { prove } from './apply/probe';
import type { Session } from './apply/session';
import { decideAddonSpec } from './plan/addon-spec';
import { nothingToDo, refuse, type Decision } from './plan/plan';
import { decideRetrigger, RETRIGGERABLE } from './plan/retrigger';
import { decideServerNudge, droppedServers } from './plan/server';
import { decideWebhookRemoval, refuseRemoval, type Proof } from './plan/webhook';

export const REPAIRABLE: Code[] = ['addon-spec-invalid', 'webhook-stale', ...RETRIGGERABLE, 'server-not-resumed'];

/** These never pass by themselves, so their repair does not wait for them to become errors. */
const DEADLOCKS: Code[] = ['addon-applied-condition-lost', 'addon-hook-lost'];

export interface FixTask extends Task {
  /** The same for the same fault in a later diagnosis. */
  key: string;
  finding: Finding;
}

export interface FixOptions {
  scope: Scope;
  only: Code[];
  /** Leave alone whatever is not one cluster's own. */
  clusterObjectsOnly?: boolean;
}

export function onCluster(key: string, session: Session, decide: (verdict: Verdict, diagnosis: Diagnosis) => Decision) {
  return async (): Promise<Decision> => {
    const diagnosis = await session.diagnose(splitKey(key));
    const [verdict] = diagnosis.verdicts;
    return verdict
      ? decide(verdict, diagnosis)
      : refuse(`cluster ${key} can no longer be read`, '`kubectl cso doctor` says why.');
  };
}

function nudging(decision: Decision, clusters: string[]): Decision {
  return decision.kind === 'plan' ? { ...decision, plan: { ...decision.plan, nudge: clusters } } : decision;
}

async function decideWebhook({ object: ref }: Finding, scope: Scope, session: Session): Promise<Decision> {
  const { model, findings } = await session.diagnose(scope);
  const finding = findings.find(
    ({ code, object }) => code === 'webhook-stale' && object.kind === ref.kind && object.name === ref.name,
  );
  const stale = staleWebhooks(model).filter(({ owner }) => owner.kind === ref.kind && nameOf(owner) === ref.name);
  const owner = stale[0]?.owner;
  if (!finding || !owner) return nothingToDo(`${ref.name} is no longer stale`);
  const entries = model.webhooks.filter((webhook) => webhook.owner === owner);
  const refusal = refuseRemoval(stale, model);
  if (refusal) return refusal;

  const raw = await session.api.getRaw(kindOf(owner), undefined, ref.name);
  if (toKubeObject(raw)?.metadata.resourceVersion !== owner.metadata.resourceVersion) {
    return refuse(`${ref.name} is being changed right now`, 'Run this command again.');
  }
  const proofs = new Map<string, Proof>();
  // Entries that nothing has run into yet are tried too, so that one repair removes all dead ones.
  for (const webhook of entries.filter((entry) => !refuseRemoval([entry], model))) {
    if (matchesNothing(webhook, model)) proofs.set(webhook.name, { verdict: 'matches-nothing' });
    else if (session.dryRun !== 'client') {
      proofs.set(webhook.name, await prove(session.api, webhook, scope.namespace ?? 'default'));
    } else if (stale.includes(webhook)) proofs.set(webhook.name, { verdict: 'suspected' });
  }
  const stopped = (finding.affects ?? []).filter(({ pausedBy }) => !pausedBy).map(({ key }) => key);
  return nudging(decideWebhookRemoval(owner, record(raw, ''), proofs), stopped);
}

function tasksOf(
  finding: Finding,
  diagnosis: Diagnosis,
  { scope, only, clusterObjectsOnly }: FixOptions,
  session: Session,
): FixTask[] {
  const { code, cluster } = finding;
  if (code === 'webhook-stale' && !clusterObjectsOnly) {
    return [
      {
        key: `${code} ${finding.object.name}`,
        code,
        cluster: null,
        finding,
        decide: () => decideWebhook(finding, scope, session),
      },
    ];
  }
  const verdict = diagnosis.verdicts.find((candidate) => candidate.cluster.key === cluster?.key);
  if (!cluster || !verdict) return [];
  const task = (decide: Parameters<typeof onCluster>[2], part = ''): FixTask => ({
    key: `${code} ${cluster.key} ${part}`,
    code,
    cluster: cluster.key,
    finding,
    decide: onCluster(cluster.key, session, (...fresh) => nudging(decide(...fresh), [cluster.key])),
  });
  if (code === 'addon-spec-invalid') return [task(decideAddonSpec)];
  if (code === 'server-not-resumed') {
    const names = droppedServers(verdict, diagnosis.model)
      .map(nameOf)
      .filter((name) => finding.evidence.some(({ object }) => object.name === name));
    return names.map((name) => task((fresh, { model }) => decideServerNudge(fresh, model, name), name));
  }
  // The stages change workload objects. Unasked, they run only where an upgrade is waiting for them.
  const isAskedFor =
    scope.name !== undefined ||
    only.includes(code) ||
    !cluster.addon?.multiStage ||
    isSilentlyBlocked(cluster.topology);
  return RETRIGGERABLE.includes(code) && isAskedFor ? [task((fresh, all) => decideRetrigger(fresh, all, false))] : [];
}

/** The platform's repairs first, then one cluster after the other, each in the order of causes. */
export function findTasks(diagnosis: Diagnosis, options: FixOptions, session: Session): FixTask[] {
  const ordered = diagnosis.findings
    .filter(
      ({ code, severity, repair }) =>
        repair &&
        (severity !== 'info' || DEADLOCKS.includes(code)) &&
        (!options.only.length || options.only.includes(code)),
    )
    .sort(byCausalOrder);
  const places = ordered.map(({ cluster }) => cluster?.key);
  return ordered
    .toSorted((a, b) => places.indexOf(a.cluster?.key) - places.indexOf(b.cluster?.key))
    .flatMap((finding) => tasksOf(finding, diagnosis, options, session));
}
