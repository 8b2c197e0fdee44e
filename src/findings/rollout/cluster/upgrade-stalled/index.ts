import { KINDS } from '../../../../inventory/kinds';
import { refOf, titleOf, type KubeObject } from '../../../../inventory/object';
import { abnormalConditions, isSummary } from '../../../../model/cluster/abnormal';
import { changeStart, lastActivity } from '../../../../model/cluster/activity';
import { isRolling } from '../../../../model/cluster/groups';
import { conditions, fact } from '../../../../model/evidence';
import { quoteOf } from '../../../../model/messages';
import { objectsOf, type AssessedCluster } from '../../../../model/model';
import type { ProviderId } from '../../../../model/platform/providers';
import { present } from '../../../../util/collections';
import { formatDuration, latest } from '../../../../util/time';
import type { ClusterCheck, Context } from '../../../check';
import { defineFinding } from '../../../finding';
import { NORMAL_WAIT } from '../../../kit/advice';
import { withOwnersError } from '../../../kit/controller-error';
import { isOverdue, timingOf } from '../../../kit/symptom';
import { ownerOfGroup } from '../group-obstacle';
import { STALL_REASONS, stallCause, type StallCause } from './causes';
import { liftedGate } from './lifted-gate';

function providerOf(object: KubeObject, { addon, controlPlane }: AssessedCluster): ProviderId {
  if (object === addon?.object) return 'cso';
  if (object === controlPlane?.object) return 'controlPlane';
  if (object.kind === KINDS.KubeadmConfig.kind) return 'bootstrap';
  return object.kind.startsWith('OpenStack') ? 'capo' : 'core';
}

/** Quotes what the objects say, and invents no cause. */
function unexplained(cluster: AssessedCluster, since: number | undefined, context: Context): StallCause {
  const changes = cluster.progress.changes.map(({ text }) => text);
  const abnormal = objectsOf(cluster)
    .flatMap((object) => abnormalConditions(object).toReversed())
    .filter(({ type }) => type !== 'Paused');
  const deepest = abnormal.findLast((stated) => !isSummary(stated)) ?? abnormal.at(-1);
  const object = deepest?.object ?? cluster.object;
  const stated = deepest
    ? `${titleOf(object)} reports ${deepest.type}=${deepest.status}: ${quoteOf(deepest)}`
    : changes[0];
  const wait = {
    since,
    help: "Start at this object and its controller's log. `kubectl cso bundle` makes a file for a bug report.",
    evidence: [...conditions(deepest), fact(cluster.object, 'status', changes.join('; '))],
  };
  const found = withOwnersError<never>(
    wait,
    { provider: providerOf(object, cluster), objects: [object] },
    cluster,
    context,
  );
  const summary = found.cause
    ? `nothing moves at ${titleOf(object)}, and ${found.cause}`
    : present(['nothing moves, and no known fault explains it', stated]).join(': ');
  return { ...found, object: refOf(object), summary, isFault: false };
}

const check: ClusterCheck<keyof typeof STALL_REASONS> = {
  run(cluster, context) {
    const start = changeStart(cluster);
    const lifted = liftedGate(cluster, context);
    const since = start && latest([start, lastActivity(cluster)]);
    if (since === undefined) return [];
    // A controller that fails can touch a condition in each attempt, so its errors count from the change's start.
    const known = lifted ?? stallCause(cluster, start, context);
    const timing = timingOf({ since, isFault: known?.isFault }, cluster, context);
    if (timing.severity === 'error') return [{ ...(known ?? unexplained(cluster, since, context)), ...timing }];
    const turn = cluster.groups.find(isRolling);
    if (!turn || !isOverdue(timing.since, context)) return [];
    const idle = formatDuration(context.model.now - (timing.since ?? since));
    return [
      {
        severity: 'info',
        object: refOf(turn.object),
        summary: `${titleOf(turn.object)} has taken no step for ${idle}`,
        help: NORMAL_WAIT,
        evidence: [fact(turn.object, 'status', `${turn.upToDate} of ${turn.replicas} replicas are up to date`)],
        needsLog: ownerOfGroup(turn).provider,
      },
    ];
  },
};

export const upgradeStalled = defineFinding({
  code: 'upgrade-stalled',
  title: 'The change has stopped, although no Machine is failing',
  cause:
    'A change is outstanding, nothing has moved for --stuck-after, and no other finding explains it. A definite error of the controller is reported after a minute. If none of the known reasons fits either, the finding quotes the deepest condition that is not as it should be.',
  help: "Start at the object that the finding names, and at its controller's log. Restart a controller that is idle. `kubectl cso bundle` makes a file for a bug report.",
  reasons: STALL_REASONS,
  steps: ['machines'],
  checks: { unexplained: check },
});
