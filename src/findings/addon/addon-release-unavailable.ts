import { refOf } from '../../inventory/object';
import { whenFalse } from '../../model/conditions';
import { defineFinding } from '../finding';
import { conditions, field } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { faultTiming, waitTiming } from '../shared/timing';
import { addonCheck, type Signature } from './shared';

const releaseUnavailable: Signature = (addon, cluster, context) => {
  const noClient = whenFalse(addon.object, 'AssetsClientAPIAvailable');
  const failing = noClient ?? whenFalse(addon.object, 'ClusterStackReleaseDownloaded');
  if (!failing) return undefined;
  const isBehind = addon.clusterStack !== undefined && addon.clusterStack !== cluster.className;
  const isOld = isBehind && cluster.release?.markedReady;
  const mayBeOld = isBehind && !cluster.release;
  const missing = isOld
    ? `the old release ${addon.clusterStack ?? ''}`
    : `${cluster.className ?? ''}${mayBeOld ? ` or the old release ${addon.clusterStack ?? ''}` : ''}`;
  return {
    ...(failing.reason === 'ReleaseAssetsNotDownloadedYet' ? waitTiming : faultTiming)(context, failing.since, cluster),
    object: refOf(addon.object),
    summary: noClient ? 'the operator cannot connect to its registry' : `the operator has not downloaded ${missing}`,
    help: noClient
      ? "Correct the operator's registry settings, and restart it."
      : "If the release was withdrawn from the registry, publish it again and then restart the operator. Until then, other clusters' addons wait too.",
    evidence: [...conditions(failing), field(addon.object, 'spec.clusterStack')],
    inspect: logsOf('cso', context),
  };
};

export const addonReleaseUnavailable = defineFinding({
  code: 'addon-release-unavailable',
  title: 'The operator cannot download a release that the addon needs',
  cause:
    "AssetsClientAPIAvailable or ClusterStackReleaseDownloaded is False. A multi-stage upgrade downloads the old release as well as the new one, so withdrawing the old one from the registry stops it. While the operator hangs on that download, every other cluster's addon waits too.",
  help: "Check the operator's registry settings. If a release was withdrawn, publish it again and then restart the operator; publishing alone is not enough.",
  reasons: {},
  rank: 140,
  explains: [],
  symptomOfOutage: ['cso'],
  steps: ['addons'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: addonCheck('release-unavailable', releaseUnavailable) },
  repair: null,
});
