import { KINDS } from '../../inventory/kinds';
import { createdAt, isDeleting } from '../../inventory/object';
import { addonName } from '../../model/cluster/addon';
import { runningReleases } from '../../model/cluster/running-release';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { conditions, fact } from '../shared/evidence';
import { faultTiming } from '../shared/timing';

const check: ClusterCheck = {
  applies: (cluster) => cluster.stack !== undefined && !isDeleting(cluster.object),
  requires: () => [KINDS.ClusterAddon],
  run(cluster, context) {
    if (cluster.addon) return [];
    const name = addonName(cluster.name);
    const running = runningReleases(cluster)[0]?.id.className ?? 'the release that the machines run';
    return [
      {
        ...faultTiming(context, createdAt(cluster.object), cluster),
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

export const addonMissing = defineFinding({
  code: 'addon-missing',
  title: 'The cluster has no ClusterAddon',
  cause:
    "A Cluster on a stack's class has no ClusterAddon named cluster-addon-CLUSTER. Nothing keeps its addons up to date, and the hook fails every upgrade.",
  help: 'Create the ClusterAddon with spec.clusterRef naming the Cluster and spec.clusterStack set to the running release. A restart of the operator creates it too, but with an empty spec.clusterStack, which during a multi-stage upgrade leads to addon-spec-invalid.',
  reasons: {},
  rank: 100,
  explains: [],
  symptomOfOutage: ['cso'],
  steps: ['hook', 'addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: check },
  repair: null,
});
