import type { Evidence } from '../../contract/common';
import { KINDS } from '../../inventory/kinds';
import {
  hasPauseAnnotation,
  hasStatus,
  isDeleting,
  nameOf,
  namespaceOf,
  type KubeObject,
} from '../../inventory/object';
import { activeStage, type Addon } from '../../model/cluster/addon';
import { addonFault, type AddonFault } from '../../model/cluster/addon-fault';
import type { Cluster } from '../../model/cluster/cluster';
import { lastTransition } from '../../model/conditions';
import { fact } from '../../model/evidence';
import type { AssessedCluster } from '../../model/model';
import { lastOwnWrite } from '../../model/upgrade/gate';
import { present } from '../../util/collections';
import { latest, SECOND } from '../../util/time';
import type { ClusterCheck, Context } from '../check';
import type { FindingDraft } from '../finding';
import { faultTiming, type Timing } from '../kit/timing';

/** The operator tries a stage again every 20 seconds. */
export const STAGE_RETRY = 30 * SECOND;

/** A cluster on a cluster stack, with an addon that the operator has seen. */
export interface AddonSubject {
  addon: Addon;
  cluster: AssessedCluster;
  className: string;
  fault?: AddonFault;
}

export type DescribeAddon<Reason extends string = never> = (
  subject: AddonSubject,
  context: Context,
) => FindingDraft<Reason> | undefined;

/** A check that runs on every addon of a cluster stack, whatever its fault. */
export function everyAddon<Reason extends string>(describe: DescribeAddon<Reason>): ClusterCheck<Reason> {
  return {
    applies: (cluster) => cluster.stack !== undefined && !isDeleting(cluster.object),
    requires: () => [KINDS.ClusterAddon],
    run(cluster, context) {
      const { addon, stack } = cluster;
      if (!addon || !stack || !hasStatus(addon.object)) return [];
      // The operator leaves a paused addon alone, so the pause is the cause of what is not done.
      if (hasPauseAnnotation(addon.object)) return [];
      return present([
        describe({ addon, cluster, className: stack.className, fault: addonFault(addon, cluster) }, context),
      ]);
    },
  };
}

/** A check that runs on an addon whose first fault is this one. */
export function addonCheck<Reason extends string = never>(
  fault: AddonFault,
  describe: DescribeAddon<Reason>,
): ClusterCheck<Reason> {
  return everyAddon((subject, context) => (subject.fault === fault ? describe(subject, context) : undefined));
}

export function stageEvidence(addon: Addon): Evidence[] {
  const stage = activeStage(addon);
  return stage ? [fact(addon.object, `status.stages[${stage.name}]`, stage.phase)] : [];
}

export function inStage(addon: Addon): string {
  const stage = activeStage(addon);
  return stage ? ` in stage ${stage.name}` : '';
}

/** The hook deletes a condition, which leaves no time. So the plugin's own writes, which set it off, count too. */
export const lastChangeOf = (addon: Addon, cluster: Cluster): number | undefined =>
  latest([cluster.topology.since, lastTransition(addon.object), lastOwnWrite(cluster)]);

/** A deadlock is often the last thing that happened, so by the newest timestamp in a file it would be 0 seconds old. */
export function deadlockTiming(addon: Addon, cluster: Cluster, context: Context): Timing {
  const isAgeUnknown = context.model.snapshot.contents.clock === 'newest-timestamp';
  const timing = faultTiming(context, lastChangeOf(addon, cluster), cluster);
  return isAgeUnknown && timing.severity === 'info' ? { severity: 'error' } : timing;
}

export const retriggerCommand = (cluster: Cluster, { commands }: Context): string =>
  commands.cso(['retrigger-addon', cluster.name], cluster.namespace);

export function removeFinalizerCommand(addon: KubeObject, { commands }: Context): string {
  const patch = ['--type=merge', '-p', '{"metadata":{"finalizers":null}}'];
  return commands.kubectl(['patch', 'clusteraddon', nameOf(addon), ...patch], namespaceOf(addon));
}

/** With an empty list of stages, the operator starts the hook again from the first stage of the current release. */
export function restartStagesCommand({ object }: Addon, { commands }: Context): string {
  const patch = ['--subresource=status', '--type=merge', '-p', '{"status":{"stages":null}}'];
  return commands.kubectl(['patch', 'clusteraddon', nameOf(object), ...patch], namespaceOf(object));
}
