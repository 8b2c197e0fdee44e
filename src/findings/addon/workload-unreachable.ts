import { KINDS } from '../../inventory/kinds';
import { isDeleting, refOf } from '../../inventory/object';
import { connectionFailure } from '../../model/cluster/addon-fault';
import { outOfSight } from '../../model/cluster/machine';
import { condition, whenFalse } from '../../model/conditions';
import { conditions } from '../../model/evidence';
import { present } from '../../util/collections';
import { earliest, latest } from '../../util/time';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { timingOf } from '../kit/symptom';
import { ACCESS_REASONS, failingSince, isSecretRejected, whyUnreachable } from '../rollout/cluster/workload-access';

const check: ClusterCheck<keyof typeof ACCESS_REASONS> = {
  applies: (cluster) => cluster.initialized && !cluster.pausedBy && !isDeleting(cluster.object),
  optional: ({ stack }) => [KINDS.Machine, ...(stack ? [KINDS.ClusterAddon] : [])],
  run(cluster, context) {
    const fromAddon = cluster.stack && cluster.addon && connectionFailure(cluster.addon);
    const fromProbe = whenFalse(cluster.object, 'RemoteConnectionProbe');
    // After a restart of Cluster API, a new Machine shows it minutes before the probe does.
    const [fromMachine] = present(cluster.machines.map(outOfSight));
    const shown = present([fromAddon, fromProbe, fromMachine]);
    // Until a condition changes, a Machine that waits for its Node would get the blame.
    const awaitsNode = cluster.machines.some(({ stage }) => stage === 'joining');
    const logged = awaitsNode ? failingSince(cluster, context) : undefined;
    if (!shown.length && logged === undefined && !(awaitsNode && isSecretRejected(cluster))) return [];
    // They are not True from a cluster's creation on, and only count from when it came up.
    const since = latest([
      earliest([logged, ...shown.map((stated) => stated.since)]),
      condition(cluster.object, 'ControlPlaneInitialized')?.since,
    ]);
    const access = whyUnreachable(shown, since, cluster, context);
    const timing = timingOf(access, cluster, context);
    return [
      {
        ...access,
        ...timing,
        object: refOf(cluster.object),
        summary: access.cause,
        evidence: [...access.evidence, ...conditions(...shown)],
        needsLog: timing.severity !== 'info' || access.isUnusual ? access.needsLog : undefined,
        preventsCompletion: true,
      },
    ];
  },
};

export const workloadUnreachable = defineFinding({
  code: 'workload-unreachable',
  title: "The workload cluster's API cannot be used",
  cause:
    "The cluster was up, and now a condition, Cluster API's log or --workload shows that the controllers cannot connect to it. Short gaps are normal while the control plane rolls, so it is an error only once it has lasted for --stuck-after. Expired certificates and a rejected kubeconfig are errors after a minute.",
  help: 'If the API does not answer, check its endpoint and load balancer from inside the management cluster. If it rejects the kubeconfig, delete the Secret CLUSTER-kubeconfig, and the control plane provider makes a new one.',
  reasons: ACCESS_REASONS,
  explains: [
    'machine-not-provisioned',
    'node-not-joined',
    'node-not-ready',
    'drain-blocked',
    'machine-delete-blocked',
    'control-plane-unhealthy',
  ],
  beforeUpgrade: 'blocks',
  checks: { cluster: check },
});
