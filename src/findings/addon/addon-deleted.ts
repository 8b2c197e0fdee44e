import { KINDS } from '../../inventory/kinds';
import { deletedAt, isDeleting, nameOf, refOf } from '../../inventory/object';
import { field } from '../../model/evidence';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { faultTiming } from '../kit/timing';
import { removeFinalizerCommand } from './addon-check';

const check: ClusterCheck = {
  applies: (cluster) => cluster.stack !== undefined && !isDeleting(cluster.object),
  requires: () => [KINDS.ClusterAddon],
  run(cluster, context) {
    const object = cluster.addon?.object;
    // `clusterctl move` deletes objects under a pause.
    if (!object || !isDeleting(object) || cluster.pausedBy) return [];
    return [
      {
        ...faultTiming(context, deletedAt(object), cluster),
        object: refOf(object),
        summary: `ClusterAddon ${nameOf(object)} was deleted, and its finalizer keeps it`,
        help: 'The operator removes the finalizer only when the Cluster is gone, and a deletion cannot be taken back. Remove the finalizer yourself; `fix` then creates a new ClusterAddon. The objects in the workload cluster stay.',
        evidence: [field(object, 'metadata.deletionTimestamp')],
        manual: [
          removeFinalizerCommand(object, context),
          context.commands.cso(['fix', cluster.name], cluster.namespace),
        ],
      },
    ];
  },
};

export const addonDeleted = defineFinding({
  code: 'addon-deleted',
  title: 'The ClusterAddon is stuck in deletion',
  cause:
    'Someone deleted the ClusterAddon of a Cluster that still exists. Its finalizer keeps it for as long as the Cluster does. The operator still reconciles it, but the plugin writes to no object that is being deleted, and does not count the cluster as settled.',
  help: 'Remove its finalizer, and then run `kubectl cso fix CLUSTER`, which creates a new one.',
  steps: ['addons'],
  checks: { cluster: check },
});
