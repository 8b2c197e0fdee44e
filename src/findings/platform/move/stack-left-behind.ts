import { KINDS } from '../../../inventory/kinds';
import { refOf } from '../../../inventory/object';
import type { Addon } from '../../../model/cluster/addon';
import type { Condition } from '../../../model/conditions';
import { conditions, fact } from '../../../model/evidence';
import type { AssessedCluster } from '../../../model/model';
import type { Context } from '../../check';
import type { FindingDraft } from '../../finding';
import { faultTiming } from '../../kit/timing';

export const LEFT_BEHIND_REASONS = {
  'stack-missing':
    'The class is there without its ClusterStack, so nothing downloads the release. `clusterctl move` takes the classes along, and leaves the stacks behind.',
};

/** For an addon that waits for a download. A running cluster's addon has no spec.clusterStack only if it is new. */
export function stackLeftBehind(
  addon: Addon,
  cluster: AssessedCluster,
  waiting: Condition | undefined,
  context: Context,
): FindingDraft<keyof typeof LEFT_BEHIND_REASONS> | undefined {
  const { stack, release, clusterClass, classNamespace, initialized } = cluster;
  const gap = context.model.snapshot.gap(KINDS.ClusterStackRelease, classNamespace);
  const hasNoRelease = !release && (!gap || gap.reason === 'not-in-files');
  const isWaiting = waiting?.reason === 'ReleaseAssetsNotDownloadedYet';
  if (!stack || !clusterClass || !initialized || addon.clusterStack || !hasNoRelease || !isWaiting) return undefined;
  return {
    ...faultTiming(context, waiting.since, cluster),
    reason: 'stack-missing',
    object: refOf(addon.object),
    summary: `no ClusterStack brings the release ${stack.className}, as after a clusterctl move`,
    help: `Create the ClusterStack in namespace ${classNamespace} as it is on the former management cluster, with ${stack.version} in spec.versions, and with its provider's template and credentials. Then run \`${context.commands.cso(['fix', cluster.name], cluster.namespace)}\` before any upgrade, which would otherwise crash the operator on a multi-stage addon.`,
    evidence: [...conditions(waiting), fact(clusterClass, 'ClusterStackRelease', 'none was found')],
  };
}
