import { isSilentlyBlocked } from '../../model/cluster/topology';
import { whenFalse } from '../../model/conditions';
import { KINDS } from '../../snapshot/kinds';
import { isDeleting, refOf } from '../../snapshot/object';
import type { ClusterCheck } from '../check';
import { conditions, fact } from '../evidence';
import { fault } from '../timing';

export const classNotAStack: ClusterCheck = {
  codes: ['class-not-a-stack'],
  applies: (cluster) => cluster.className !== undefined && !cluster.stack && !isDeleting(cluster.object),
  needs: () => [KINDS.ClusterAddon],
  run(cluster, context) {
    if (!cluster.addon) return [];
    const blocked = isSilentlyBlocked(cluster.topology);
    const className = cluster.className ?? '';
    return [
      {
        code: 'class-not-a-stack',
        ...(blocked ? fault(context, cluster.topology.since, cluster) : { severity: 'info' }),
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
