import { latest } from '../../common/time';
import { listOf } from '../../common/words';
import { lastActivity } from '../../model/cluster/activity';
import { UPGRADE_HOOK } from '../../model/cluster/addon';
import type { BlockingHook } from '../../model/cluster/topology';
import type { AssessedCluster } from '../../model/model';
import { ANNOTATION } from '../../snapshot/kinds';
import { isDeleting, refOf } from '../../snapshot/object';
import type { ClusterCheck, Context, Draft } from '../check';
import { conditions, fact } from '../evidence';
import { errorOnlyIf, GRACE, wait } from '../timing';

function gated(cluster: AssessedCluster, gates: string[]): Draft {
  return {
    code: 'hook-blocking',
    severity: 'warning',
    since: cluster.topology.since,
    holds: true,
    object: refOf(cluster.object),
    summary: `the upgrade is gated by ${listOf(gates)}`,
    help: 'Whoever set the annotation removes it when the upgrade may start.',
    evidence: [
      ...gates.map((gate) => fact(cluster.object, `metadata.annotations[${gate}]`, 'set')),
      ...conditions(cluster.topology.condition),
    ],
  };
}

/** CSO's own hook has no message, and lets go as soon as HelmChartApplied is True. */
function isForeign({ hook, message }: BlockingHook, { addon, stack }: AssessedCluster, { model }: Context): boolean {
  if (message || hook !== UPGRADE_HOOK) return true;
  const applied = stack && addon?.applied?.status === 'True' ? addon.applied : undefined;
  return applied !== undefined && model.now - (applied.since ?? 0) > GRACE;
}

export const hookBlocking: ClusterCheck = {
  codes: ['hook-blocking'],
  applies: (cluster) => !cluster.pausedBy,
  run(cluster, context) {
    const { blockingHooks, condition, since } = cluster.topology;
    const gates = Object.keys(cluster.object.metadata.annotations).filter((key) =>
      key.startsWith(ANNOTATION.upgradeGate),
    );
    if (blockingHooks.some(({ message }) => gates.some((gate) => message.includes(gate)))) {
      return [gated(cluster, gates)];
    }
    return blockingHooks
      .filter((blocking) => isForeign(blocking, cluster, context))
      .map(({ hook, message }) => ({
        code: 'hook-blocking',
        ...errorOnlyIf(
          !isDeleting(cluster.object),
          wait(
            context,
            hook === UPGRADE_HOOK ? latest([since, cluster.addon?.applied?.since]) : lastActivity(cluster),
            cluster,
          ),
        ),
        object: refOf(cluster.object),
        summary: `another extension blocks ${hook}${message && `: ${message}`}`,
        help: 'Cluster API does not say which extension it is. Find those that handle this hook, and ask their owner.',
        evidence: conditions(condition),
        inspect: context.commands.kubectl(['describe', 'extensionconfigs']),
      }));
  },
};
