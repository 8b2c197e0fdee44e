import { earliest, latest } from '../../common/time';
import { condition, whenFalse } from '../../model/conditions';
import { isDeleting, refOf } from '../../snapshot/object';
import type { ClusterCheck } from '../check';
import { conditions } from '../evidence';
import { wait } from '../timing';

export const workloadUnreachable: ClusterCheck = {
  codes: ['workload-unreachable'],
  applies: (cluster) => cluster.initialized && !cluster.pausedBy && !isDeleting(cluster.object),
  run(cluster, context) {
    const fromAddon = cluster.stack && whenFalse(cluster.addon?.object, 'ClusterReady');
    const fromProbe = whenFalse(cluster.object, 'RemoteConnectionProbe');
    if (!fromAddon && !fromProbe) return [];
    // Both are False from a cluster's creation on, and only count from when it came up.
    const since = latest([
      earliest([fromAddon?.since, fromProbe?.since]),
      condition(cluster.object, 'ControlPlaneInitialized')?.since,
    ]);
    return [
      {
        code: 'workload-unreachable',
        ...wait(context, since, cluster),
        object: refOf(cluster.object),
        summary: "the workload cluster's API does not answer",
        help: `Check its endpoint and load balancer from inside the management cluster, and the kubeconfig in Secret ${cluster.name}-kubeconfig.`,
        evidence: conditions(fromAddon, fromProbe),
      },
    ];
  },
};
