import { KINDS } from '../../inventory/kinds';
import { isDeleting, refOf } from '../../inventory/object';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import { whenFalse } from '../../model/conditions';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { conditions, fact } from '../shared/evidence';
import { faultTiming } from '../shared/timing';

const check: ClusterCheck = {
  applies: (cluster) => cluster.className !== undefined && !cluster.stack && !isDeleting(cluster.object),
  requires: () => [KINDS.ClusterAddon],
  run(cluster, context) {
    if (!cluster.addon) return [];
    const blocked = isSilentlyBlocked(cluster.topology);
    const className = cluster.className ?? '';
    return [
      {
        ...(blocked ? faultTiming(context, cluster.topology.since, cluster) : { severity: 'info' }),
        object: refOf(cluster.object),
        summary: `${className} is no cluster stack, so the operator's hook ${blocked ? 'blocks for ever' : 'would block an upgrade'}`,
        help: `If namespace ${cluster.namespace} holds no cluster of a stack, exclude it in the namespaceSelector of the operator's ExtensionConfig.`,
        evidence: [
          fact(cluster.object, 'spec.topology', `class ${className}`),
          ...conditions(
            whenFalse(cluster.addon.object, 'ClusterStackReleaseDownloaded'),
            blocked ? cluster.topology.condition : undefined,
          ),
        ],
      },
    ];
  },
};

export const classNotAStack = defineFinding({
  code: 'class-not-a-stack',
  title: "The cluster's class is not a cluster stack",
  cause:
    'The operator makes a ClusterAddon for every Cluster with a topology, and cannot find a release for a hand-written class. That is harmless until the Kubernetes version changes. Then its hook blocks for ever.',
  help: "Exclude the namespace through the namespaceSelector of the operator's ExtensionConfig, but only if it holds no cluster of a stack, since those need the hook. This way out follows from the source and has not been tried.",
  reasons: {},
  rank: 110,
  explains: [],
  symptomOfOutage: [],
  steps: ['hook'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: check },
  repair: null,
});
