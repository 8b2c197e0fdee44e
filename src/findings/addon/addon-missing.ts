import { KINDS } from '../../inventory/kinds';
import { createdAt, isDeleting } from '../../inventory/object';
import { addonName } from '../../model/cluster/addon';
import { awaitsFirstInstall } from '../../model/cluster/addon-fault';
import type { Cluster } from '../../model/cluster/cluster';
import { runningReleases } from '../../model/cluster/running-release';
import { conditions, fact } from '../../model/evidence';
import type { ClusterCheck, Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { faultTiming } from '../kit/timing';

function advice(cluster: Cluster, { commands }: Context): Pick<FindingDraft, 'help' | 'repair'> {
  if (awaitsFirstInstall(cluster)) {
    return { help: 'Restart the operator. It then creates the ClusterAddon, and installs the addons.' };
  }
  const [running, ...others] = runningReleases(cluster);
  const known = others.length ? undefined : running?.id.className;
  return {
    help: `Create it with spec.clusterRef naming the Cluster, and spec.clusterStack set to ${known ?? 'the release that the machines run'}. Do not restart the operator instead: it would recreate the ClusterAddon without spec.clusterStack, and crash during a multi-stage upgrade.`,
    repair: known && commands.cso(['fix', cluster.name], cluster.namespace),
  };
}

const check: ClusterCheck = {
  applies: (cluster) => cluster.stack !== undefined && !isDeleting(cluster.object),
  requires: () => [KINDS.ClusterAddon],
  run(cluster, context) {
    const { object, addon, stack, topology } = cluster;
    if (addon || !stack) return [];
    const name = addonName(cluster.name);
    return [
      {
        ...faultTiming(context, createdAt(object), cluster),
        object: { kind: KINDS.ClusterAddon.kind, namespace: cluster.namespace, name },
        summary: `ClusterAddon ${name} does not exist`,
        ...advice(cluster, context),
        evidence: [
          fact(object, 'spec.topology', `${stack.className} is the class of a cluster stack`),
          ...conditions(topology.error ? topology.condition : undefined),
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
  help: 'Run `kubectl cso fix CLUSTER`. It creates the ClusterAddon with spec.clusterStack set to the release that the machines run. A restart of the operator creates it too, but with an empty spec.clusterStack, which crashes the operator during a multi-stage upgrade (addon-spec-invalid).',
  symptomOfOutage: ['cso'],
  steps: ['hook', 'addons'],
  checks: { cluster: check },
  repair: 'create-addon',
});
