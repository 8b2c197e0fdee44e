import { KINDS } from '../../inventory/kinds';
import { isDeleting, refOf } from '../../inventory/object';
import { isSilentlyBlocked } from '../../model/cluster/topology';
import { whenFalse } from '../../model/conditions';
import { conditions, fact } from '../../model/evidence';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { faultTiming } from '../kit/timing';

const check: ClusterCheck = {
  applies: (cluster) => cluster.className !== undefined && !cluster.stack && !isDeleting(cluster.object),
  requires: () => [KINDS.ClusterAddon],
  run(cluster, context) {
    const { addon, className } = cluster;
    if (!addon || !className) return [];
    const blocked = isSilentlyBlocked(cluster.topology);
    return [
      {
        ...(blocked ? faultTiming(context, cluster.topology.since, cluster) : { severity: 'info' }),
        object: refOf(cluster.object),
        summary: `${className} is not a cluster stack, so the operator's hook ${blocked ? 'never stops blocking' : 'would block an upgrade'}`,
        help: `If namespace ${cluster.namespace} has no cluster that uses a stack, exclude it in the namespaceSelector of the operator's ExtensionConfig.`,
        evidence: [
          fact(cluster.object, 'spec.topology', `class ${className}`),
          ...conditions(
            whenFalse(addon.object, 'ClusterStackReleaseDownloaded'),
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
    "The operator creates a ClusterAddon for every Cluster with a topology, and finds no release for a class that is not a cluster stack's. That is harmless until the Kubernetes version changes. Then its hook never stops blocking.",
  help: "Exclude the namespace in the namespaceSelector of the operator's ExtensionConfig. Do this only if no cluster in it uses a stack, since those need the hook.",
  steps: ['hook'],
  checks: { cluster: check },
});
