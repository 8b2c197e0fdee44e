import { KINDS } from '../../inventory/kinds';
import { isDeleting, refOf } from '../../inventory/object';
import { connectionFailure } from '../../model/cluster/addon-fault';
import { condition, whenFalse } from '../../model/conditions';
import { conditions } from '../../model/evidence';
import { earliest, latest } from '../../util/time';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { waitTiming } from '../kit/timing';

const check: ClusterCheck = {
  applies: (cluster) => cluster.initialized && !cluster.pausedBy && !isDeleting(cluster.object),
  optional: ({ stack }) => (stack ? [KINDS.ClusterAddon] : []),
  run(cluster, context) {
    const fromAddon = cluster.stack && cluster.addon && connectionFailure(cluster.addon);
    const fromProbe = whenFalse(cluster.object, 'RemoteConnectionProbe');
    if (!fromAddon && !fromProbe) return [];
    // Both are False from a cluster's creation on, and only count from when it came up.
    const since = latest([
      earliest([fromAddon?.since, fromProbe?.since]),
      condition(cluster.object, 'ControlPlaneInitialized')?.since,
    ]);
    return [
      {
        ...waitTiming(context, since, cluster),
        object: refOf(cluster.object),
        summary: "the workload cluster's API does not answer",
        help: `Check its endpoint and load balancer from inside the management cluster, and the kubeconfig in Secret ${cluster.name}-kubeconfig.`,
        evidence: conditions(fromAddon, fromProbe),
        preventsCompletion: true,
      },
    ];
  },
};

export const workloadUnreachable = defineFinding({
  code: 'workload-unreachable',
  title: 'The workload cluster does not answer',
  cause:
    "The cluster was up, and now the addon's ClusterReady or the Cluster's RemoteConnectionProbe is False. Short gaps are normal while the control plane rolls, so it is an error only once it has lasted for --stuck-after.",
  help: "Check the workload cluster's API endpoint and load balancer from inside the management cluster, and whether the kubeconfig in the Secret CLUSTER-kubeconfig is still valid.",
  explains: ['node-not-joined', 'node-not-ready', 'drain-blocked', 'machine-delete-blocked', 'control-plane-unhealthy'],
  beforeUpgrade: 'blocks',
  checks: { cluster: check },
});
