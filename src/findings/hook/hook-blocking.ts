import { ANNOTATION } from '../../inventory/keys';
import { isDeleting, refOf } from '../../inventory/object';
import { lastActivity } from '../../model/cluster/activity';
import { UPGRADE_HOOK } from '../../model/cluster/addon';
import type { BlockingHook } from '../../model/cluster/topology';
import type { AssessedCluster } from '../../model/model';
import { latest } from '../../util/time';
import { listOf } from '../../util/words';
import type { ClusterCheck, Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { conditions, fact } from '../shared/evidence';
import { errorOnlyIf, GRACE, waitTiming } from '../shared/timing';

function gated(cluster: AssessedCluster, gates: string[]): FindingDraft {
  return {
    severity: 'warning',
    since: cluster.topology.since,
    isHold: true,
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

const check: ClusterCheck = {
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
        ...errorOnlyIf(
          !isDeleting(cluster.object),
          waitTiming(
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

export const hookBlocking = defineFinding({
  code: 'hook-blocking',
  title: 'Another hook, or an annotation, holds the cluster',
  cause:
    "The operator's hook blocks without a message, and only until HelmChartApplied is True. A hook that gives a message, any other hook, or a block that outlasts that condition belongs to another extension. That is a normal wait for a while. An annotation whose key begins with before-upgrade.hook.cluster.cluster.x-k8s.io is a deliberate gate, and the cluster is held.",
  help: 'Ask the owner of the extension or the annotation. The plugin never removes a gate: it may stand for a backup or an approval that is still missing.',
  reasons: {},
  rank: 220,
  explains: [],
  symptomOfOutage: ['core'],
  steps: ['hook'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: check },
  repair: null,
});
