import type { Entry } from './entry';

export const ADDON = {
  'addon-applied-condition-lost': {
    title: 'The hook waits for a condition that the operator will never set',
    cause:
      "The BeforeClusterUpgrade hook deletes the ClusterAddon's HelmChartApplied condition, and blocks until it is back. A single-stage addon sets it only when it applies its chart, and it applies only when both the stack and the addon version differ from its spec. If the new release keeps the addon version, or the controller was faster than the hook, it reports ready and the hook blocks for ever.",
    remedy:
      'Run `kubectl cso retrigger-addon CLUSTER`. It sets spec.clusterStack to the running release and spec.version to another value, in one patch. Either field alone does nothing, and neither does the often quoted `version: v1` when the addon is at v1 already. Objects that the addon lists as synced keep their old content unless you add --reapply.',
  },
  'addon-hook-lost': {
    title: "The hook's request never reached the addon",
    cause:
      'On its first call the hook sets spec.hook on the ClusterAddon, which starts the stages of a multi-stage addon. It remembers that call even if the write failed, and does not try again. The addon has no hook set and no HelmChartApplied, and the upgrade stays blocked.',
    remedy:
      'Run `kubectl cso retrigger-addon CLUSTER`. It sets spec.hook to BeforeClusterUpgrade. The operator then applies, deletes and prunes in the workload cluster as the upgrade would have, which cannot be undone.',
  },
  'addon-behind-stack': {
    title: 'The cluster was upgraded without its addons',
    cause:
      'The control plane has been given the new Kubernetes version, while the multi-stage addon is still on a release of another version and has no hook to run. Every condition says ready. It happens when the hook was not registered during the upgrade, and now and then by a race. At the same Kubernetes version the operator catches up by itself.',
    remedy: 'Run `kubectl cso retrigger-addon CLUSTER`, which runs the stages that the upgrade skipped.',
  },
  'addon-apply-failed': {
    title: 'The workload cluster refuses an object of the addon',
    cause:
      "HelmChartApplied or HelmChartDeleted is False, or a resource in the addon's status is not synced and carries an error. The addon can say ready all the same, because the hook deletes the condition. A multi-stage addon names only the stage; the object's error is in the operator's log.",
    remedy: 'Mend what the error names, in the workload cluster or in a new release. A retrigger meets the same error.',
  },
  'addon-stage-waiting': {
    title: 'A stage of the addon waits for its condition',
    cause:
      'A stage of a multi-stage addon can wait for a CEL expression over objects of the workload cluster, before or after it applies. That is normal for a while, and an error once it has lasted --stuck-after.',
    remedy:
      "Look up the stage's waitForPreCondition or waitForPostCondition in the release's clusteraddon.yaml, and find out why those objects of the workload cluster do not meet it.",
  },
  'addon-template-failed': {
    title: "Helm cannot render the addon's chart",
    cause:
      "HelmChartTemplated is False, or HelmChartFound is False because a stage names a chart that the release lacks. Helm's own error is only in the operator's log. The operator never clears HelmChartFound, so without a hook set that is only a warning.",
    remedy: 'Move to a corrected release, or supply the values that the chart needs.',
  },
  'addon-release-unavailable': {
    title: 'The operator cannot download a release that the addon needs',
    cause:
      "AssetsClientAPIAvailable or ClusterStackReleaseDownloaded is False. A multi-stage upgrade downloads the old release as well as the new one, so withdrawing the old one from the registry stops it. While the operator hangs on that download, every other cluster's addon waits too.",
    remedy:
      "Check the operator's registry settings. If a release was withdrawn, publish it again and then restart the operator; publishing alone is not enough.",
  },
  'addon-config-invalid': {
    title: "The release's clusteraddon.yaml is not valid",
    cause: 'ClusterAddonConfigValidated is False: the operator cannot read the stages of the release, and runs none.',
    remedy: 'Move the cluster to a corrected release.',
  },
  'addon-spec-invalid': {
    title: 'A ClusterAddon without a stack crashes the operator',
    cause:
      'A multi-stage addon has an empty spec.clusterStack while an upgrade needs it. With spec.hook set to BeforeClusterUpgrade the operator crashes each time that it looks at the addon, which stops every other cluster too. It comes about when a ClusterAddon is deleted and made anew during an upgrade.',
    remedy:
      "Run `kubectl cso fix CLUSTER`. It sets spec.clusterStack to the release that the machines run, and tries again while the operator's webhook is down between two crashes. Never write a name there that is not a real release: the operator hangs on its download.",
  },
  'addon-missing': {
    title: 'The cluster has no ClusterAddon',
    cause:
      "A Cluster on a stack's class has no ClusterAddon named cluster-addon-CLUSTER. Nothing keeps its addons up to date, and the hook fails every upgrade.",
    remedy:
      'Create the ClusterAddon with spec.clusterRef naming the Cluster and spec.clusterStack set to the running release. A restart of the operator creates it too, but with an empty spec.clusterStack, which during a multi-stage upgrade leads to addon-spec-invalid.',
  },
  'workload-unreachable': {
    title: 'The workload cluster does not answer',
    cause:
      "The cluster was up, and now the addon's ClusterReady or the Cluster's RemoteConnectionProbe is False. Short gaps are normal while the control plane rolls, so it is an error only once it has lasted --stuck-after.",
    remedy:
      "Check the workload cluster's API endpoint and load balancer from inside the management cluster, and whether the kubeconfig in the Secret CLUSTER-kubeconfig is still valid.",
  },
} satisfies Record<string, Entry>;
