import { KINDS } from '../../../inventory/kinds';
import { isDeleting, refOf, titleOf } from '../../../inventory/object';
import { isRolling, scalesUpSince, type Group } from '../../../model/cluster/groups';
import type { AssessedCluster } from '../../../model/model';
import { plural } from '../../../util/words';
import type { ClusterCheck, Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { controlPlaneKind, workerKinds } from '../../kit/inputs';
import { isOverdue, timingOf } from '../../kit/symptom';
import { atMostWarning } from '../../kit/timing';
import { GROUP_REASONS, whyGroupWaits } from './group-obstacle';

type Reason = keyof typeof GROUP_REASONS;

/** A rolling group that creates no Machine is a stalled upgrade, and one with a failing Machine waits for that. */
const isShort = (group: Group) =>
  !group.paused &&
  group.machines.length < (group.desired ?? 0) &&
  !isRolling(group) &&
  (group.role === 'deployment' || group.machines.every(({ stage }) => stage === 'ready'));

function describe(group: Group, cluster: AssessedCluster, context: Context): FindingDraft<Reason>[] {
  const since = isShort(group) ? scalesUpSince(group) : undefined;
  if (since === undefined || !isOverdue(since, context)) return [];
  const obstacle = whyGroupWaits(group, since, cluster, context);
  const { severity } = atMostWarning(timingOf({ since, isFault: obstacle.isFault }, cluster, context));
  const count = `${titleOf(group.object)} has ${group.machines.length} of ${plural(group.desired ?? 0, 'machine')}`;
  const summary = `${count}, and creates none: ${obstacle.cause}`;
  return [{ ...obstacle, severity, since, summary, object: refOf(group.object) }];
}

const check: ClusterCheck<Reason> = {
  applies: (cluster) => cluster.initialized && !cluster.pausedBy && !isDeleting(cluster.object),
  requires: () => [KINDS.Machine],
  optional: (cluster) => [controlPlaneKind(cluster), ...workerKinds(cluster)],
  run: (cluster, context) => cluster.groups.flatMap((group) => describe(group, cluster, context)),
};

export const machinesMissing = defineFinding({
  code: 'machines-missing',
  title: 'A group has too few Machines, and creates none',
  cause:
    'Outside its own rollout, a control plane or MachineDeployment wants more Machines than it has, and its controller creates none. A preflight check or the API server refuses them.',
  help: 'Remove the obstacle that the finding names. Workers whose upgrade is deferred get no new Machine until the deferral ends.',
  reasons: GROUP_REASONS,
  symptomOfOutage: ['core', 'controlPlane'],
  steps: ['machines'],
  checks: { cluster: check },
});
