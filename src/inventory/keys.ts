// The label and annotation keys that the plugin reads or writes.

export const LABEL = {
  cluster: 'cluster.x-k8s.io/cluster-name',
  provider: 'cluster.x-k8s.io/provider',
  controlPlane: 'cluster.x-k8s.io/control-plane',
  deployment: 'cluster.x-k8s.io/deployment-name',
  pool: 'cluster.x-k8s.io/pool-name',
  topologyOwned: 'topology.cluster.x-k8s.io/owned',
  topologyDeployment: 'topology.cluster.x-k8s.io/deployment-name',
  topologyPool: 'topology.cluster.x-k8s.io/pool-name',
  service: 'kubernetes.io/service-name',
} as const;

export const ANNOTATION = {
  paused: 'cluster.x-k8s.io/paused',
  clonedFrom: 'cluster.x-k8s.io/cloned-from-name',
  pendingHooks: 'runtime.cluster.x-k8s.io/pending-hooks',
  upgradeStep: 'topology.internal.cluster.x-k8s.io/upgrade-step',
  deferUpgrade: 'topology.cluster.x-k8s.io/defer-upgrade',
  holdSequence: 'topology.cluster.x-k8s.io/hold-upgrade-sequence',
  upgradeGate: 'before-upgrade.hook.cluster.cluster.x-k8s.io',
  remediationFor: 'controlplane.cluster.x-k8s.io/remediation-for',
  remediationInProgress: 'controlplane.cluster.x-k8s.io/remediation-in-progress',
  skipVersionCheck: 'unsafe.topology.cluster.x-k8s.io/disable-update-version-check',
  endpointsChanged: 'endpoints.kubernetes.io/last-change-trigger-time',
  lastApplied: 'kubectl.kubernetes.io/last-applied-configuration',
  ignore: 'kubectl-cso/ignore',
  nudge: 'kubectl-cso/nudged-at',
  retriggered: 'kubectl-cso/retriggered-at',
  /** The class at which an `upgrade` is to end. It tells a resumed run which clusters an earlier one has started. */
  upgradeTo: 'kubectl-cso/upgrade-to',
  /** When `upgrade` last patched the Cluster. */
  upgradeStarted: 'kubectl-cso/upgrade-started-at',
  /** `due` while the addons still have to be applied again, and after that the class for which they were. */
  reapply: 'kubectl-cso/reapply',
  /** The lists of the topology that the patch from `upgrade --emit` holds, so that the next one holds them too. */
  emitted: 'kubectl-cso/emitted',
  /** The gate by which `upgrade` holds Cluster API until the addon stages have run. */
  ownGate: 'before-upgrade.hook.cluster.cluster.x-k8s.io/kubectl-cso',
} as const;
