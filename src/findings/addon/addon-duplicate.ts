import { KINDS } from '../../inventory/kinds';
import { isDeleting, nameOf, refOf } from '../../inventory/object';
import { field } from '../../model/evidence';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { removeFinalizerCommand } from './addon-check';

const check: ClusterCheck = {
  applies: (cluster) => !isDeleting(cluster.object),
  requires: () => [KINDS.ClusterAddon],
  run({ addon, otherAddons, namespace }, context) {
    if (!addon) return [];
    return otherAddons
      .map(({ object }) => object)
      .map((object) => ({
        severity: 'warning',
        object: refOf(object),
        summary: `the cluster has a second ClusterAddon, ${nameOf(object)}, beside ${nameOf(addon.object)}`,
        help: `The operator reconciles both, and the hook uses only ${nameOf(addon.object)}. Delete the second one, and remove its finalizer, which the operator keeps for as long as the Cluster exists. The objects in the workload cluster stay.`,
        evidence: [field(object, 'spec.clusterRef.name'), field(object, 'spec.clusterStack')],
        manual: [
          context.commands.kubectl(['delete', 'clusteraddon', nameOf(object), '--wait=false'], namespace),
          removeFinalizerCommand(object, context),
        ],
      }));
  },
};

export const addonDuplicate = defineFinding({
  code: 'addon-duplicate',
  title: 'A cluster has more than one ClusterAddon',
  cause:
    'Several ClusterAddons refer to the same Cluster, for example after a restore or a copy. The operator reconciles each of them, but its hook and this plugin use only the one named cluster-addon-CLUSTER.',
  help: 'Delete the other ClusterAddons, and remove their finalizers.',
  checks: { cluster: check },
});
