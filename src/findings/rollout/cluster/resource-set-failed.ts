import { KINDS } from '../../../inventory/kinds';
import { createdAt, isDeleting, refOf, titleOf } from '../../../inventory/object';
import type { ResourceSet } from '../../../model/cluster/resource-sets';
import { oldCondition, whenFalse } from '../../../model/conditions';
import { conditions, fact } from '../../../model/evidence';
import type { AssessedCluster } from '../../../model/model';
import { present } from '../../../util/collections';
import { MINUTE } from '../../../util/time';
import { listOf } from '../../../util/words';
import type { ClusterCheck, Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { withOwnersError } from '../../kit/controller-error';
import { atMostWarning, faultTiming } from '../../kit/timing';

/** A Node that is not up after this long may lack its cloud controller or its CNI. */
const SLOW_NODE = 10 * MINUTE;

function describe(
  { object, binding, unapplied }: ResourceSet,
  cluster: AssessedCluster,
  context: Context,
): FindingDraft[] {
  const failure = whenFalse(object, 'ResourcesApplied');
  const { severity, since } = atMostWarning(faultTiming(context, failure?.since, cluster));
  if (!failure || !unapplied.length || severity === 'info') return [];
  // The newer condition only points to the log. The older one holds the error.
  const older = oldCondition(object, failure.type);
  const detail = older?.status === 'False' && older.message !== failure.message ? older : undefined;
  const wait = {
    since,
    help: "The workload cluster keeps their old form, or lacks them. If they are the cloud controller or the CNI, new Nodes fail because of that. Cluster API's log has the error, in the lines about this ClusterResourceSet.",
    evidence: [...conditions(failure, detail), fact(binding, 'spec.bindings', `not applied: ${unapplied.join(', ')}`)],
  };
  const symptom = withOwnersError<never>(wait, { provider: 'core', objects: [object] }, cluster, context);
  return [
    {
      ...symptom,
      severity,
      object: refOf(object),
      summary: present([`${titleOf(object)} has not applied the objects in ${listOf(unapplied)}`, symptom.cause]).join(
        '; ',
      ),
    },
  ];
}

const hasSlowNode = ({ machines }: AssessedCluster, now: number): boolean =>
  machines.some(
    ({ stage, object }) => (stage === 'joining' || stage === 'unhealthy') && now - (createdAt(object) ?? 0) > SLOW_NODE,
  );

const check: ClusterCheck = {
  applies: ({ object }) => !isDeleting(object),
  requires: () => [KINDS.Machine],
  optional: (cluster, { now }) =>
    hasSlowNode(cluster, now) ? [KINDS.ClusterResourceSet, KINDS.ClusterResourceSetBinding] : [],
  run: (cluster, context) =>
    hasSlowNode(cluster, context.model.now)
      ? cluster.resourceSets.flatMap((set) => describe(set, cluster, context))
      : [],
};

export const resourceSetFailed = defineFinding({
  code: 'resource-set-failed',
  title: 'A ClusterResourceSet is not applied, and a Node is not up',
  cause:
    'A Node has not come up, and a ClusterResourceSet of its cluster fails to apply. Such sets often hold the cloud controller or the CNI. The plugin does not read their Secrets, so it cannot tell for certain.',
  help: "Correct the object that Cluster API's log names. To change an immutable field, such as a selector, delete the object in the workload cluster first.",
  symptomOfOutage: ['core'],
  checks: { cluster: check },
});
