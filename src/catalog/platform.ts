import type { Entry } from './entry';

export const PLATFORM = {
  'controller-down': {
    title: "A provider's controller is not running",
    cause:
      "The provider's Deployment has no available replica, or its Pod keeps restarting. Its webhooks and hooks fail with it, and the status of its objects is stale.",
    remedy: 'Scale it up if it was scaled to zero. Otherwise read the events of its Pod, and the log of the last run.',
  },
  'webhook-stale': {
    title: 'A webhook is registered that its server no longer has',
    cause:
      'The server answers "the server could not find the requested resource", so every write that the webhook catches fails. CAPO dropped its mutating webhooks in 0.10, and an upgrade with `kubectl apply` leaves their configuration behind. All conditions stay green until the next write. From CAPO 0.13 on the left-over catches nothing, and is a warning.',
    remedy:
      'Run `kubectl cso fix`. It proves with a server-side dry run which entries are dead and removes only those, only from a mutating configuration of a known provider that has fully rolled out. `kubectl cso undo` brings them back. For any other webhook, bring its configuration and its server to the same version.',
  },
  'webhook-unreachable': {
    title: 'The API server cannot reach a webhook',
    cause:
      'A call to an admission or conversion webhook ends in a connection, timeout or certificate error. Or it would: its Service is missing or has no ready endpoint, or its CA bundle is missing or expired. Writes fail, and with a conversion webhook reads can fail too.',
    remedy:
      'Bring back the Pods behind the Service, or let cert-manager renew and inject the CA. Do not delete the webhook: it is still needed.',
  },
  'crd-missing': {
    title: 'CAPO lacks the CRD of the OpenStack Resource Controller',
    cause:
      'From 0.11 on CAPO watches images.openstack.k-orc.cloud, and crashes in a loop without it. From 0.12 on the OpenStack Resource Controller (ORC), which brings that CRD, is a separate install.',
    remedy: "Install ORC in the version that CAPO's release notes name.",
  },
  'crd-stored-version': {
    title: 'A CRD still records an old stored version',
    cause:
      "The CRD's status.storedVersions lists a version other than the one it stores now. The provider upgrade that drops this version will be refused halfway, with `must appear in spec.versions`.",
    remedy:
      'Write every object of the kind once, so that it is stored in the present version. Only then remove the old version from status.storedVersions. In the other order, objects become unreadable.',
  },
  'feature-gate-off': {
    title: 'A feature gate that cluster stacks need is off',
    cause:
      'ClusterTopology must be on in Cluster API and in the kubeadm control plane provider, and RuntimeSDK in Cluster API. Both are off by default, so a provider upgrade without the install-time variables turns them off. Without RuntimeSDK, upgrades silently skip every hook.',
    remedy:
      'Install the provider again with CLUSTER_TOPOLOGY=true and EXP_RUNTIME_SDK=true, or edit its --feature-gates.',
  },
  'version-unsupported': {
    title: 'Cluster API does not support this Kubernetes version',
    cause:
      'The management cluster, a workload cluster or an upgrade target is outside the range that the installed Cluster API documents. Nothing enforces that range, so it is a warning. Before an upgrade it is an error if the step runs into a known trap.',
    remedy:
      'Upgrade Cluster API first. For a trap, the finding names the versions that mend it and any other way round.',
  },
  'operator-unverified': {
    title: "The plugin's rules were not checked against this operator version",
    cause:
      'The addon signatures and repairs come from the Cluster Stack Operator v0.1.0-alpha.8 to v0.2.0-alpha.1. Another version is installed, or its image has no version tag.',
    remedy: 'Nothing needs doing. The diagnosis rests on the objects, and every repair is verified by its outcome.',
  },
} satisfies Record<string, Entry>;
