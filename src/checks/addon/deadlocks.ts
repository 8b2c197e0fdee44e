// The addon faults that no condition reports: everything says ready, and nothing will ever move.
import { latest } from '../../common/time';
import { APPLIED, crashesOperator, type Addon } from '../../model/cluster/addon';
import type { Cluster } from '../../model/cluster/cluster';
import { runningReleases } from '../../model/cluster/running-release';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import { lastTransition } from '../../model/conditions';
import { findRelease } from '../../model/stack/releases';
import { parseStackName } from '../../model/stack/stack-name';
import { refOf } from '../../snapshot/object';
import type { Context, Draft } from '../check';
import { blockingHook, conditions, fact, field } from '../evidence';
import { fault, wait, type Timing } from '../timing';
import type { Signature } from './failures';

const quietSince = (addon: Addon, cluster: Cluster) => latest([cluster.topology.since, lastTransition(addon.object)]);

/** A deadlock is often the last thing that happened, so by the newest timestamp in a file it would never have lasted. */
function deadlock(addon: Addon, cluster: Cluster, context: Context): Timing {
  const isAgeUnknown = context.model.snapshot.contents.clock === 'newest-timestamp';
  const timing = fault(context, quietSince(addon, cluster), cluster);
  return isAgeUnknown && timing.severity === 'info' ? { severity: 'error' } : timing;
}

const retrigger = (cluster: Cluster, { commands }: Context) =>
  commands.cso(['retrigger-addon', cluster.name], cluster.namespace);

const noAppliedCondition = (addon: Addon) =>
  addon.applied ? conditions(addon.applied) : [fact(addon.object, `status.conditions[${APPLIED}]`, 'missing')];

export function describeInvalidSpec(addon: Addon): Omit<Draft, 'help'> {
  const crashing = crashesOperator(addon);
  return {
    code: 'addon-spec-invalid',
    severity: 'error',
    object: refOf(addon.object),
    summary: `spec.clusterStack is empty, which ${crashing ? 'crashes the operator in a loop' : 'will crash the operator once the hook is set'}`,
    evidence: [field(addon.object, 'spec.clusterStack'), field(addon.object, 'spec.hook')],
    provider: crashing ? 'cso' : undefined,
  };
}

export const specInvalid: Signature = (addon, cluster, { commands }) => {
  const needsStack =
    crashesOperator(addon) || (addon.multiStage && !addon.clusterStack && isSilentlyBlocked(cluster.topology));
  if (!needsStack) return undefined;
  const [running, ...others] = runningReleases(cluster);
  const known = others.length === 0 ? running : undefined;
  return {
    ...describeInvalidSpec(addon),
    help: `Set spec.clusterStack to the release that the machines run${known ? `, ${known.id.className}` : ''}. It must be a real release.`,
    repair: known && commands.cso(['fix', cluster.name], cluster.namespace),
  };
};

export const appliedConditionLost: Signature = (addon, cluster, context) => {
  const isIdle = addon.ready && !addon.hook && addon.clusterStack === cluster.stack?.className;
  if (!isSilentlyBlocked(cluster.topology) || addon.multiStage || !isIdle || addon.applied) return undefined;
  return {
    code: 'addon-applied-condition-lost',
    ...deadlock(addon, cluster, context),
    object: refOf(addon.object),
    summary: 'the hook waits for a condition that the operator will never set',
    help: `The operator sees nothing to apply. A retrigger makes it run the addon step again and set ${APPLIED}.`,
    evidence: [
      ...blockingHook(cluster),
      fact(
        addon.object,
        `status.conditions[${APPLIED}]`,
        `missing, though the addon is ready and already on ${addon.clusterStack ?? ''}`,
      ),
    ],
    repair: retrigger(cluster, context),
  };
};

export const hookLost: Signature = (addon, cluster, context) => {
  if (!isSilentlyBlocked(cluster.topology) || !addon.multiStage || addon.hook || addon.applied?.status === 'True') {
    return undefined;
  }
  return {
    code: 'addon-hook-lost',
    ...deadlock(addon, cluster, context),
    object: refOf(addon.object),
    summary: 'the hook waits for addon stages that were never started',
    help: "The hook's write of spec.hook was lost, and it does not try again. A retrigger sets it.",
    evidence: [...blockingHook(cluster), field(addon.object, 'spec.hook'), ...noAppliedCondition(addon)],
    repair: retrigger(cluster, context),
  };
};

export const behindStack: Signature = (addon, cluster, context) => {
  const { stack, controlPlane } = cluster;
  if (!addon.multiStage || addon.hook || !addon.clusterStack || addon.clusterStack === stack?.className) {
    return undefined;
  }
  if (!controlPlane?.version || controlPlane.version !== cluster.version) return undefined;
  const oldVersion = findRelease(cluster.releases, addon.clusterStack)?.kubernetesVersion;
  if (oldVersion === cluster.version) return undefined;
  // If the old release is gone, its version may be the same, and the operator about to catch up.
  const certain = oldVersion !== undefined || parseStackName(addon.clusterStack)?.minor !== stack?.minor;
  return {
    code: 'addon-behind-stack',
    ...(certain ? fault : wait)(context, quietSince(addon, cluster), cluster),
    object: refOf(addon.object),
    summary: `the cluster moved to ${stack?.className ?? ''}, and its addons stayed on ${addon.clusterStack}`,
    help: 'The upgrade passed without the addon stages. A retrigger runs them now.',
    evidence: [
      field(addon.object, 'spec.clusterStack'),
      field(addon.object, 'spec.hook'),
      field(controlPlane.object, 'spec.version'),
    ],
    repair: retrigger(cluster, context),
  };
};
