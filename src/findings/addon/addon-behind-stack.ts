import { refOf } from '../../inventory/object';
import { findRelease } from '../../model/stack/releases';
import { parseStackName } from '../../model/stack/stack-name';
import { defineFinding } from '../finding';
import { field } from '../shared/evidence';
import { faultTiming, waitTiming } from '../shared/timing';
import { addonCheck, quietSince, retrigger, type Signature } from './shared';

const behindStack: Signature = (addon, cluster, context) => {
  const { stack, controlPlane } = cluster;
  if (!addon.multiStage || addon.hook || !addon.clusterStack || addon.clusterStack === stack?.className) {
    return undefined;
  }
  if (!controlPlane?.version || controlPlane.version !== cluster.version) return undefined;
  const oldVersion = findRelease(cluster.releases, addon.clusterStack)?.kubernetesVersion;
  if (oldVersion === cluster.version) return undefined;
  // If the old release is gone, its version may be the same, and the operator about to catch up.
  const certain = oldVersion !== undefined || parseStackName(addon.clusterStack)?.minor !== stack?.minor;
  return {
    ...(certain ? faultTiming : waitTiming)(context, quietSince(addon, cluster), cluster),
    object: refOf(addon.object),
    summary: `the cluster moved to ${stack?.className ?? ''}, and its addons stayed on ${addon.clusterStack}`,
    help: 'The upgrade passed without the addon stages. A retrigger runs them now.',
    evidence: [
      field(addon.object, 'spec.clusterStack'),
      field(addon.object, 'spec.hook'),
      field(controlPlane.object, 'spec.version'),
    ],
    repair: retrigger(cluster, context),
  };
};

export const addonBehindStack = defineFinding({
  code: 'addon-behind-stack',
  title: 'The cluster was upgraded without its addons',
  cause:
    'The control plane has been given the new Kubernetes version, while the multi-stage addon is still on a release of another version and has no hook to run. Every condition says ready. It happens when the hook was not registered during the upgrade, and now and then by a race. At the same Kubernetes version the operator catches up by itself.',
  help: 'Run `kubectl cso retrigger-addon CLUSTER`, which runs the stages that the upgrade skipped.',
  reasons: {},
  rank: 230,
  explains: [],
  symptomOfOutage: [],
  steps: ['addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: addonCheck('behind-stack', behindStack) },
  repair: 'retrigger-addon',
});
