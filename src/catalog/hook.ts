import type { Entry } from './entry';

export const HOOK = {
  'hook-unreachable': {
    title: 'Cluster API cannot reach a lifecycle hook',
    cause:
      "Before and after an upgrade, Cluster API calls the hooks that an ExtensionConfig registers. One call ends in a network or TLS error, or an HTTP status other than 200. The Cluster's TopologyReconciled condition holds the error, and nothing moves until a call gets through.",
    remedy:
      'Check that the Service named in the ExtensionConfig has ready endpoints, that no network policy stands between it and Cluster API, and that the CA bundle signs its certificate. Cluster API backs off after errors; changing any annotation on the Cluster makes it try again at once.',
  },
  'hook-not-registered': {
    title: "The operator's hooks do not cover a namespace",
    cause:
      "The Cluster Stack Operator is installed, but none of its ExtensionConfigs is both discovered and selects the cluster's namespace. Upgrades then pass without the hook. Multi-stage addons stay on the old release, and new clusters get none. It is an error while a multi-stage cluster needs the hook, and a warning otherwise.",
    remedy:
      "Apply the operator's manifests again, or widen the namespaceSelector of its ExtensionConfig. Clusters that were upgraded in the meantime show addon-behind-stack.",
  },
  'hook-blocking': {
    title: 'Another hook, or an annotation, holds the cluster',
    cause:
      "The operator's hook blocks without a message, and only until HelmChartApplied is True. A hook that gives a message, any other hook, or a block that outlasts that condition belongs to another extension. That is a normal wait for a while. An annotation whose key begins with before-upgrade.hook.cluster.cluster.x-k8s.io is a deliberate gate, and the cluster is held.",
    remedy:
      'Ask the owner of the extension or the annotation. The plugin never removes a gate: it may stand for a backup or an approval that is still missing.',
  },
} satisfies Record<string, Entry>;
