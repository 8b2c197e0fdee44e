import { isDeleting, refOf } from '../../../inventory/object';
import { awaitsVersion, isRolling } from '../../../model/cluster/groups';
import { fact } from '../../../model/evidence';
import { present } from '../../../util/collections';
import { listOf } from '../../../util/words';
import type { ClusterCheck } from '../../check';
import { defineFinding } from '../../finding';
import { workerKinds } from '../../kit/inputs';

const check: ClusterCheck = {
  applies: (cluster) => !isDeleting(cluster.object) && cluster.workerEntries.some(({ deferredBy }) => deferredBy),
  requires: workerKinds,
  run(cluster) {
    const deferred = cluster.workers.filter((group) => group.deferredBy && awaitsVersion(group));
    const [first] = deferred;
    if (!first) return [];
    const isRestDone = cluster.progress.groups.every(
      ({ group, change }) => !change || (deferred.includes(group) && !isRolling(group)),
    );
    const isHold = isRestDone && cluster.topology.current && !cluster.topology.blockingHooks.length;
    return [
      {
        severity: 'warning',
        isHold,
        object: refOf(first.object),
        summary: `worker group ${listOf(deferred.map(({ name }) => name))} is kept on ${first.version ?? 'its version'} on purpose`,
        help: "Remove the annotation from the Cluster's spec.topology.workers when these workers may roll.",
        evidence: present(
          deferred.map(
            ({ name, deferredBy }) => deferredBy && fact(cluster.object, `spec.topology.workers[${name}]`, deferredBy),
          ),
        ),
      },
    ];
  },
};

export const workersDeferred = defineFinding({
  code: 'workers-deferred',
  title: 'Workers are kept on the old version on purpose',
  cause:
    "A worker group in the Cluster's topology has the annotation topology.cluster.x-k8s.io/defer-upgrade, or it or an earlier one has hold-upgrade-sequence. Once everything else is upgraded, the cluster is held.",
  help: 'Remove the annotation from spec.topology.workers when those workers may roll.',
  steps: ['machines'],
  checks: { cluster: check },
});
