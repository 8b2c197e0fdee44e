import { KINDS } from '../../inventory/kinds';
import { refOf } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import { field } from '../../model/evidence';
import type { Model } from '../../model/model';
import { isCalledFor, operatorExtensions } from '../../model/platform/extensions';
import { findRelease } from '../../model/stack/releases';
import { parseStackName } from '../../model/stack/stack-name';
import { mayRunStagesOnlyOnce } from '../../model/upgrade/gate';
import { present } from '../../util/collections';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { faultTiming, waitTiming } from '../kit/timing';
import { addonCheck, lastChangeOf, retriggerCommand, type DescribeAddon } from './addon-check';

const reasons = {
  'repeat-upgrade-skipped':
    "From Cluster API 1.13 on, the operator cannot read the class from a hook request. It then runs the stages only in a cluster's first upgrade after its own start.",
};

function isSkippedByKnownIssue(cluster: Cluster, model: Model): boolean {
  const { namespace } = cluster;
  const isHookOff =
    model.snapshot.knows(KINDS.ExtensionConfig) &&
    !operatorExtensions(model.webhooks).some((config) => isCalledFor(config, namespace, model.snapshot));
  return !isHookOff && mayRunStagesOnlyOnce(model, cluster);
}

const describe: DescribeAddon<keyof typeof reasons> = ({ addon, cluster, className }, context) => {
  const { stack, controlPlane } = cluster;
  if (!addon.clusterStack || !controlPlane?.version || controlPlane.version !== cluster.version) return undefined;
  const oldVersion = findRelease(cluster.releases, addon.clusterStack)?.kubernetesVersion;
  if (oldVersion === cluster.version) return undefined;
  // If the old release is gone, its version may be the same, and the operator may be about to catch up.
  const isCertain = oldVersion !== undefined || parseStackName(addon.clusterStack)?.minor !== stack?.minor;
  const isKnownIssue = isSkippedByKnownIssue(cluster, context.model);
  return {
    ...(isCertain ? faultTiming : waitTiming)(context, lastChangeOf(addon, cluster), cluster),
    reason: isKnownIssue ? 'repeat-upgrade-skipped' : undefined,
    object: refOf(addon.object),
    summary: `the cluster moved to ${className}, and its addons stayed on ${addon.clusterStack}`,
    help: isKnownIssue
      ? "Known issue: from Cluster API 1.13 on, the operator runs the addon stages only in a cluster's first upgrade. A retrigger runs them now, and `kubectl cso upgrade` prevents this next time."
      : 'The upgrade passed without the addon stages. A retrigger runs them now.',
    evidence: [
      field(addon.object, 'spec.clusterStack'),
      field(addon.object, 'spec.hook'),
      field(controlPlane.object, 'spec.version'),
    ],
    repair: retriggerCommand(cluster, context),
  };
};

const check: ClusterCheck<keyof typeof reasons> = {
  ...addonCheck('behind-stack', describe),
  optional: ({ controlPlaneRef }) => present([controlPlaneRef?.kind]),
};

export const addonBehindStack = defineFinding({
  code: 'addon-behind-stack',
  title: 'The cluster was upgraded without its addons',
  cause:
    'The control plane has the new Kubernetes version, while the multi-stage addon is still on a release of another version and has no hook to run. Every condition reports ready. This happens when the hook was not registered during the upgrade, in repeated upgrades on Cluster API 1.13 and later, and occasionally through a race. If the Kubernetes version is the same, the operator catches up by itself.',
  help: 'Run `kubectl cso retrigger-addon CLUSTER`, which runs the stages that the upgrade skipped.',
  reasons,
  steps: ['addons'],
  checks: { cluster: check },
  repair: 'retrigger-addon',
});
