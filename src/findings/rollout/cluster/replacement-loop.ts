import { LABEL } from '../../../inventory/keys';
import { KINDS } from '../../../inventory/kinds';
import { isDeleting, refOf, titleOf } from '../../../inventory/object';
import {
  endlessRollout,
  ROLLOUT_DRIVERS,
  ROLLOUT_REASON_LINE,
  type EndlessRollout,
} from '../../../model/cluster/endless-rollout';
import { isKubeadm, isRolling, type Group } from '../../../model/cluster/groups';
import { whenTrue } from '../../../model/conditions';
import { conditions, fact } from '../../../model/evidence';
import { classify, quoteOf } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { formatDuration } from '../../../util/time';
import { plural } from '../../../util/words';
import type { ClusterCheck, Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { controlPlaneKind, workerKinds } from '../../kit/inputs';
import { logsOf, searchLog } from '../../kit/logs';
import { withOrphans } from '../../kit/orphans';
import { waitTiming } from '../../kit/timing';

const reasons = {
  'spec-differs': 'Something changes each new Machine, or its objects, so that it never equals its template.',
  'template-keeps-changing': 'Something changes the template again and again, so every Machine is soon outdated.',
  'certificates-too-short': 'The control plane renews certificates earlier than new ones are valid for.',
};
type Reason = keyof typeof reasons;

const HELP: Record<Reason, string> = {
  'spec-differs':
    "The controller's log has the difference that it sees. Usually a mutating webhook or a newer provider sets a field that the template lacks. Set that field in the class too, or exempt these objects from the webhook.",
  'template-keeps-changing':
    "Compare two of the MachineSets and their templates to see which field changes. Usually a patch of the class gives another result each time, or a second tool edits the Cluster's variables.",
  'certificates-too-short':
    "Lower certificatesExpiryDays in the control plane's rollout settings, below the number of days for which a new certificate is valid.",
};

function describe(
  loop: EndlessRollout,
  group: Group,
  cluster: AssessedCluster,
  context: Context,
): FindingDraft<Reason> {
  const { since, outdated, sets } = loop;
  const [newest] = outdated;
  const reason = sets.length
    ? 'template-keeps-changing'
    : (classify(newest?.message ?? '', ROLLOUT_DRIVERS) ?? 'spec-differs');
  const log = searchLog(context, {
    provider: isKubeadm(group) ? 'controlPlane' : 'core',
    about: [group.object],
    since,
    signatures: { difference: ROLLOUT_REASON_LINE },
  });
  const driver = newest
    ? `each new Machine is outdated right away: ${quoteOf(newest)}`
    : `it has been given ${plural(sets.length, 'new template')}`;
  return {
    ...waitTiming(context, since, cluster),
    reason,
    object: refOf(group.object),
    summary: `${titleOf(group.object)} has replaced machines for ${formatDuration(context.model.now - since)} and gets no nearer, because ${driver}`,
    help: `${HELP[reason]} One more new Machine changes nothing. To stop the churn meanwhile, put the annotation cluster.x-k8s.io/paused on ${titleOf(group.object)}.`,
    evidence: [
      ...conditions(whenTrue(group.object, 'RollingOut'), ...outdated.slice(0, 2)),
      ...sets.slice(0, 2).map((set) => fact(set, 'metadata.creationTimestamp', set.metadata.creationTimestamp ?? '')),
      ...log.evidence,
    ],
    needsLog: log.needsLog,
    inspect: sets.length
      ? context.commands.kubectl(['get', 'machinesets', '-l', `${LABEL.cluster}=${cluster.name}`], cluster.namespace)
      : logsOf(log.needsLog, context),
    stopsEveryMachine: true,
  };
}

const check: ClusterCheck<Reason> = {
  applies: (cluster) => !cluster.pausedBy && !isDeleting(cluster.object),
  requires: () => [KINDS.Machine],
  optional: (cluster) => [
    controlPlaneKind(cluster),
    ...workerKinds(cluster),
    ...(cluster.workers.some(isRolling) ? [KINDS.MachineSet] : []),
  ],
  run: (cluster, context) =>
    cluster.groups.flatMap((group) => {
      const loop = group.paused ? undefined : endlessRollout(group, context.model.now);
      const finding = loop && describe(loop, group, cluster, context);
      return finding?.severity === 'error' ? [finding] : [];
    }),
};

export const replacementLoop = defineFinding({
  code: 'replacement-loop',
  title: 'A rollout replaces machines, and gets no nearer to its end',
  cause:
    "The group has rolled for longer than --stuck-after, and several of its new Machines were outdated from the start, or its template keeps changing. This needs Cluster API 1.9 or later. A loop that a MachineHealthCheck drives is reported with the Machine's own problem.",
  help: 'Remove the difference that the controller sees. Replacing another Machine changes nothing.',
  reasons,
  steps: ['machines'],
  checks: withOrphans(check),
});
