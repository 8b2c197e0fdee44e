import { refOf } from '../../inventory/object';
import { configFailure } from '../../model/cluster/addon-fault';
import { conditions } from '../../model/evidence';
import { defineFinding } from '../finding';
import { faultTiming } from '../kit/timing';
import { addonCheck, type DescribeAddon } from './addon-check';

const describe: DescribeAddon = ({ addon, cluster, className }, context) => {
  const failing = configFailure(addon);
  return {
    ...faultTiming(context, failing?.since, cluster),
    object: refOf(addon.object),
    summary: `the clusteraddon.yaml of ${className} is not valid`,
    help: 'Move the cluster to a corrected release.',
    evidence: conditions(failing),
  };
};

export const addonConfigInvalid = defineFinding({
  code: 'addon-config-invalid',
  title: "The release's clusteraddon.yaml is not valid",
  cause: 'ClusterAddonConfigValidated is False: the operator cannot read the stages of the release, and runs none.',
  help: 'Move the cluster to a corrected release.',
  steps: ['addons'],
  checks: { cluster: addonCheck('config-invalid', describe) },
});
