import { refOf } from '../../inventory/object';
import { ASSETS_CLIENT, downloadFailure } from '../../model/cluster/addon-fault';
import { conditions, field } from '../../model/evidence';
import { defineFinding } from '../finding';
import { searchLog } from '../kit/logs';
import { faultTiming, waitTiming } from '../kit/timing';
import { LEFT_BEHIND_REASONS, stackLeftBehind } from '../platform/move/stack-left-behind';
import { addonCheck, type AddonSubject, type DescribeAddon } from './addon-check';

const reasons = {
  'registry-settings': 'The operator cannot create a client for its registry.',
  'old-release': 'The release that the addon comes from, in spec.clusterStack, cannot be downloaded.',
  'current-release': "The release of the Cluster's class cannot be downloaded.",
  ...LEFT_BEHIND_REASONS,
};
type Reason = keyof typeof reasons;

const REPUBLISH =
  "If the release was withdrawn from the registry, publish it again and then restart the operator. Until then, other clusters' addons wait too.";

function missingRelease({ addon, cluster, className }: AddonSubject): { reason?: Reason; title: string } {
  const old = addon.clusterStack === className ? undefined : addon.clusterStack;
  const { release } = cluster;
  if (old && !release) return { title: `${className} or the old release ${old}` };
  if (old && release?.markedReady && !release.notDownloaded) {
    return { reason: 'old-release', title: `the old release ${old}` };
  }
  return { reason: 'current-release', title: className };
}

const describe: DescribeAddon<Reason> = (subject, context) => {
  const { addon, cluster } = subject;
  const failing = downloadFailure(addon);
  const leftBehind = stackLeftBehind(addon, cluster, failing, context);
  if (leftBehind) return leftBehind;
  const isDownloading = failing?.reason === 'ReleaseAssetsNotDownloadedYet';
  const timing = (isDownloading ? waitTiming : faultTiming)(context, failing?.since, cluster);
  const log = searchLog(context, {
    provider: 'cso',
    about: [addon.object, cluster.release?.object],
    since: failing?.since,
    signatures: { download: /failed to download/ },
  });
  const missing = missingRelease(subject);
  const hasNoClient = failing?.type === ASSETS_CLIENT;
  return {
    ...timing,
    reason: hasNoClient ? 'registry-settings' : missing.reason,
    object: refOf(addon.object),
    summary: hasNoClient
      ? 'the operator cannot connect to its registry'
      : `the operator has not downloaded ${missing.title}`,
    help: hasNoClient ? "Correct the operator's registry settings, and restart it." : REPUBLISH,
    evidence: [...conditions(failing), field(addon.object, 'spec.clusterStack'), ...log.evidence],
    inspect: log.inspect,
    needsLog: timing.severity === 'info' ? undefined : log.needsLog,
  };
};

export const addonReleaseUnavailable = defineFinding({
  code: 'addon-release-unavailable',
  title: 'The operator cannot download a release that the addon needs',
  cause:
    "AssetsClientAPIAvailable or ClusterStackReleaseDownloaded is False. A multi-stage upgrade downloads the old release as well as the new one, so withdrawing the old one from the registry stops it. While the operator hangs on that download, every other cluster's addon waits too.",
  help: "Check the operator's registry settings. If a release was withdrawn, publish it again and then restart the operator; publishing alone is not enough.",
  reasons,
  symptomOfOutage: ['cso'],
  steps: ['addons'],
  checks: { cluster: addonCheck('release-unavailable', describe) },
});
