import { diagnose } from '../../diagnosis/diagnose';
import type { Verdict } from '../../diagnosis/state';
import { providerError } from '../../findings/rollout/machine/provider-error';
import { list, text } from '../../inventory/fields';
import { kindKey, KINDS } from '../../inventory/kinds';
import { kindOf, splitKey } from '../../inventory/object';
import { Snapshot } from '../../inventory/snapshot';
import { addonName, APPLIED, readAddon } from '../../model/cluster/addon';
import { addonFault, isAddonFailure } from '../../model/cluster/addon-fault';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import { buildModel } from '../../model/model';
import { present } from '../../util/collections';
import type { Goal, Plan } from '../plan/plan';
import { capoFootprint } from '../plan/server';
import { sendProbe } from './probe';
import type { Session } from './session';

/** `obsolete`: the object that the goal is about has gone, or has been given another aim. */
export interface Standing {
  state: 'met' | 'waiting' | 'failed' | 'obsolete';
  message: string;
  help?: string;
}

/** A diagnosis of just the Cluster and its addon, which is cheap enough to repeat. */
async function lookAtAddon({ cluster }: Plan, { api, commands }: Session): Promise<Verdict | undefined> {
  const { namespace, name } = splitKey(cluster ?? '');
  const objects = present(
    await Promise.all([
      api.get(KINDS.Cluster, namespace, name),
      api.get(KINDS.ClusterAddon, namespace, addonName(name)),
    ]),
  );
  const coverage = [KINDS.Cluster, KINDS.ClusterAddon].map((kind) => ({
    kind: kindKey(kind),
    outcome: 'listed' as const,
  }));
  const snapshot = new Snapshot({ objects, coverage, source: 'live', now: Date.now(), clock: 'now' });
  return diagnose(buildModel(snapshot, { namespace, name }), { commands, stuckAfter: Infinity, ignore: [] })
    .verdicts[0];
}

function addonApplied(className: string, verdict: Verdict | undefined): Standing {
  const addon = verdict?.cluster.addon;
  if (!addon || verdict.cluster.stack?.className !== className) {
    return { state: 'obsolete', message: `the cluster or its addon is gone, or no longer on ${className}` };
  }
  const left =
    verdict.cluster.progress.addonLeft ?? (addon.applied?.status === 'True' ? undefined : `${APPLIED} is not True yet`);
  if (!left) return { state: 'met', message: `the addon is applied and on ${className}` };
  const failure = verdict.findings.find(
    ({ severity, spec }) =>
      severity === 'error' && spec.steps.includes('addons') && isAddonFailure(addonFault(addon, verdict.cluster)),
  );
  if (failure) return { state: 'failed', message: `${failure.summary} (${failure.code})`, help: failure.help };
  return {
    state: 'waiting',
    message: `the operator has not applied the addon: ${left}`,
    help: 'Check that the operator runs, and read its log. Running this command again goes on waiting.',
  };
}

function hookReleased(verdict: Verdict | undefined): Standing {
  if (!verdict) return { state: 'obsolete', message: 'the cluster is gone' };
  const { topology, pausedBy, pendingHooks } = verdict.cluster;
  const help = 'The addon is applied. `kubectl cso doctor` says what else holds the cluster.';
  if (isSilentlyBlocked(topology)) return { state: 'waiting', message: 'the hook is still blocking', help };
  // An error or a pause hides a blocking hook. The hooks that Cluster API then owes show that it has passed.
  const hidden = pausedBy ? 'the cluster is paused' : topology.error;
  if (hidden && !pendingHooks.length) {
    return { state: 'waiting', message: `it does not show whether the hook has let go: ${hidden}`, help };
  }
  const [other] = topology.blockingHooks;
  return {
    state: 'met',
    message: `the hook has let go${other ? `, but ${other.hook} is now held by another: ${other.message}` : ''}`,
  };
}

async function webhooksGone(
  { names, probes }: Goal & { type: 'webhooks-gone' },
  { target }: Plan,
  { api }: Session,
): Promise<Standing> {
  const configuration = await api.get(kindOf(target), undefined, target.name);
  const help = 'If Helm, Flux or Argo CD brings it back, remove it there.';
  if (list(configuration, 'webhooks').some((entry) => names.includes(text(entry, 'name') ?? ''))) {
    return { state: 'failed', message: `${target.name} still has the webhooks, or has them again`, help };
  }
  const answers = await Promise.all(probes.map((probe) => sendProbe(api, probe)));
  const failing = answers.find(
    ({ failedCall, forbidden }) => forbidden === true || names.includes(failedCall?.webhook ?? ''),
  );
  if (failing) return { state: 'waiting', message: `the dry run still fails: ${failing.message}`, help };
  const other = answers.find(({ failedCall }) => failedCall);
  if (other) {
    return {
      state: 'met',
      message: `the dry run gets past these webhooks, and now fails on another: ${other.message}`,
    };
  }
  return {
    state: 'met',
    message: probes.length ? 'the dry run that failed now gets through' : 'the left-over is gone',
  };
}

async function objectGoal(
  goal: Goal & { type: 'stack-set' | 'server-reacted' },
  { target }: Plan,
  { api }: Session,
): Promise<Standing> {
  const object = await api.get(kindOf(target), target.namespace, target.name);
  if (!object || object.metadata.uid !== target.uid) {
    return { state: 'obsolete', message: `${target.kind} ${target.name} is gone` };
  }
  if (goal.type === 'stack-set') {
    return readAddon(object).clusterStack
      ? { state: 'met', message: 'the addon names its release again' }
      : { state: 'failed', message: 'spec.clusterStack is empty again' };
  }
  if (capoFootprint(object) !== goal.before) {
    const error = providerError({ object });
    return { state: 'met', message: `CAPO has reacted${error ? `, and reports: ${error.cause}` : ''}` };
  }
  return {
    state: 'waiting',
    message: 'CAPO has not reacted',
    help: "Bad cloud credentials, and a missing image or flavor, look the same. CAPO's log tells them apart.",
  };
}

export async function standingOf(goal: Goal, plan: Plan, session: Session): Promise<Standing> {
  switch (goal.type) {
    case 'addon-applied':
      return addonApplied(goal.className, await lookAtAddon(plan, session));
    case 'hook-released':
      return hookReleased(await lookAtAddon(plan, session));
    case 'webhooks-gone':
      return webhooksGone(goal, plan, session);
    default:
      return objectGoal(goal, plan, session);
  }
}
