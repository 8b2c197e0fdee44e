import { KINDS } from '../../inventory/kinds';
import { hasStatus, isDeleting } from '../../inventory/object';
import { activeStage, type Addon } from '../../model/cluster/addon';
import { addonFault, type AddonFault } from '../../model/cluster/addon-fault';
import type { Cluster } from '../../model/cluster/cluster';
import { lastTransition } from '../../model/conditions';
import { present } from '../../util/collections';
import { latest } from '../../util/time';
import type { ClusterCheck, Context } from '../check';
import type { FindingDraft } from '../finding';
import { fact } from '../shared/evidence';
import { faultTiming, type Timing } from '../shared/timing';

export type Signature = (addon: Addon, cluster: Cluster, context: Context) => FindingDraft | undefined;

export function stageEvidence(addon: Addon) {
  const stage = activeStage(addon);
  return stage ? [fact(addon.object, `status.stages[${stage.name}]`, stage.phase)] : [];
}

export function inStage(addon: Addon): string {
  const stage = activeStage(addon);
  return stage ? ` in stage ${stage.name}` : '';
}

export const quietSince = (addon: Addon, cluster: Cluster) =>
  latest([cluster.topology.since, lastTransition(addon.object)]);

/** A deadlock is often the last thing that happened, so by the newest timestamp in a file it would never have lasted. */
export function deadlock(addon: Addon, cluster: Cluster, context: Context): Timing {
  const isAgeUnknown = context.model.snapshot.contents.clock === 'newest-timestamp';
  const timing = faultTiming(context, quietSince(addon, cluster), cluster);
  return isAgeUnknown && timing.severity === 'info' ? { severity: 'error' } : timing;
}

export const retrigger = (cluster: Cluster, { commands }: Context) =>
  commands.cso(['retrigger-addon', cluster.name], cluster.namespace);
/** A check that runs `describe` on an addon whose first fault is `fault`. */
export function addonCheck(fault: AddonFault | 'any', describe: Signature): ClusterCheck {
  return {
    applies: (cluster) => cluster.stack !== undefined && !isDeleting(cluster.object),
    requires: () => [KINDS.ClusterAddon],
    run(cluster, context) {
      const { addon } = cluster;
      if (!addon || !hasStatus(addon.object)) return [];
      const first = addonFault(addon, cluster);
      const matches = fault === 'any' ? first !== 'spec-invalid' && first !== 'workload-unreachable' : first === fault;
      return matches ? present([describe(addon, cluster, context)]) : [];
    },
  };
}
