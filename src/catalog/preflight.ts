import type { Entry } from './entry';

export const PREFLIGHT = {
  'target-not-found': {
    title: 'The target does not exist',
    cause:
      "The namespace has neither a release nor a ClusterClass of that name, or for `latest` no ready release of the cluster's stack.",
    remedy: 'Add the version to spec.versions of the ClusterStack. `kubectl cso stacks` lists the releases.',
  },
  'target-not-ready': {
    title: 'The target is not ready',
    cause: 'The release, its node image or its ClusterClass is not ready. An upgrade started now would stop halfway.',
    remedy: 'Wait for it, or mend what the finding names.',
  },
  'target-incompatible': {
    title: 'The step to the target is not allowed',
    cause:
      'The operator allows only the same provider and stack name, at the same Kubernetes minor or the next. Cluster API refuses a lower version, a template of another kind, and a class that lacks a worker class in use.',
    remedy: 'Choose another target, or go one minor at a time. `kubectl cso stacks` shows the open upgrades.',
  },
  'target-immutable-change': {
    title: 'The target changes a field that CAPO holds immutable',
    cause:
      "The new class's OpenStackClusterTemplate differs from the present one in a field that CAPO lets no one change. A dry run passes, the upgrade then fails for good, and the version cannot be lowered again. If a patch of the class sets the field, the result may come out the same, and it is a warning.",
    remedy: 'Use a release that keeps the field, or set a variable so that its patch gives the present value.',
  },
  'variable-missing': {
    title: "The cluster's variables do not fit the target",
    cause:
      'The new class requires a variable that the Cluster does not set, lacks one that it does set, or has a schema that a value does not meet.',
    remedy: 'Change spec.topology.variables in the same edit as the class.',
  },
  'upgrade-in-progress': {
    title: 'An earlier change is not through',
    cause:
      'The cluster is still being created, deleted or upgraded, and Cluster API refuses most version changes until that is over. Mere scaling is a warning.',
    remedy:
      'Wait with `kubectl cso upgrade-check CLUSTER --wait`, or find the cause with `kubectl cso doctor CLUSTER`.',
  },
  'upgrade-refused': {
    title: 'The API server refuses the change',
    cause: 'The change was sent as a server-side dry run, and validation or an admission webhook turned it down.',
    remedy: 'Mend what the answer names.',
  },
  'addon-may-block': {
    title: 'The single-stage addon may block this upgrade',
    cause:
      'With a single-stage addon, an upgrade that keeps the addon version always blocks in the hook, and one that changes it sometimes does. The objects do not show which version the target has.',
    remedy:
      'Follow the upgrade with `kubectl cso upgrade-check CLUSTER --wait --fix --yes`, or run `kubectl cso retrigger-addon CLUSTER` if it blocks.',
  },
} satisfies Record<string, Entry>;
