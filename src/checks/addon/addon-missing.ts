import { addonName } from '../../model/cluster/addon';
import { runningReleases } from '../../model/cluster/running-release';
import { KINDS } from '../../snapshot/kinds';
import { createdAt, isDeleting } from '../../snapshot/object';
import type { ClusterCheck } from '../check';
import { conditions, fact } from '../evidence';
import { fault } from '../timing';

export const addonMissing: ClusterCheck = {
  codes: ['addon-missing'],
  applies: (cluster) => cluster.stack !== undefined && !isDeleting(cluster.object),
  needs: () => [KINDS.ClusterAddon],
  run(cluster, context) {
    if (cluster.addon) return [];
    const name = addonName(cluster.name);
    const running = runningReleases(cluster)[0]?.id.className ?? 'the release that the machines run';
    return [
      {
        code: 'addon-missing',
        ...fault(context, createdAt(cluster.object), cluster),
        object: { kind: KINDS.ClusterAddon.kind, namespace: cluster.namespace, name },
        summary: `ClusterAddon ${name} does not exist`,
        help: `Create it with spec.clusterRef naming the Cluster and spec.clusterStack set to ${running}. Do not restart the operator instead: during a multi-stage upgrade, the addon that it makes crashes it.`,
        evidence: [
          fact(cluster.object, 'spec.topology', `${cluster.className ?? ''} is the class of a cluster stack`),
          ...conditions(cluster.topology.error ? cluster.topology.condition : undefined),
        ],
      },
    ];
  },
};
