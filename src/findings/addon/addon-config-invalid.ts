import { refOf } from '../../inventory/object';
import { whenFalse } from '../../model/conditions';
import { defineFinding } from '../finding';
import { conditions } from '../shared/evidence';
import { faultTiming } from '../shared/timing';
import { addonCheck, type Signature } from './shared';

const configInvalid: Signature = (addon, cluster, context) => {
  const failing = whenFalse(addon.object, 'ClusterAddonConfigValidated');
  return (
    failing && {
      ...faultTiming(context, failing.since, cluster),
      object: refOf(addon.object),
      summary: `the clusteraddon.yaml of ${cluster.className ?? ''} is not valid`,
      help: 'Move the cluster to a corrected release.',
      evidence: conditions(failing),
    }
  );
};

export const addonConfigInvalid = defineFinding({
  code: 'addon-config-invalid',
  title: "The release's clusteraddon.yaml is not valid",
  cause: 'ClusterAddonConfigValidated is False: the operator cannot read the stages of the release, and runs none.',
  help: 'Move the cluster to a corrected release.',
  reasons: {},
  rank: 150,
  explains: [],
  symptomOfOutage: [],
  steps: ['addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: addonCheck('config-invalid', configInvalid) },
  repair: null,
});
