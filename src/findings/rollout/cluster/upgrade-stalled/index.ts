import { refOf, titleOf, type KubeObject } from '../../../../inventory/object';
import { changeStart, lastActivity } from '../../../../model/cluster/activity';
import { conditions, fact } from '../../../../model/evidence';
import { ANY_ERROR, quoteOf } from '../../../../model/messages';
import { objectsOf, type AssessedCluster } from '../../../../model/model';
import type { ProviderId } from '../../../../model/platform/providers';
import { present } from '../../../../util/collections';
import { latest } from '../../../../util/time';
import type { ClusterCheck, Context } from '../../../check';
import { defineFinding } from '../../../finding';
import { warningsSince } from '../../../kit/events';
import { warnings } from '../../../kit/evidence';
import { searchLog } from '../../../kit/logs';
import { waitTiming } from '../../../kit/timing';
import { STALL_REASONS, stallCause, type StallCause } from './causes';
import { deepestUnwell } from './deepest-condition';
import { liftedGate } from './lifted-gate';

function providerOf(object: KubeObject, { addon, controlPlane }: AssessedCluster): ProviderId {
  if (object === addon?.object) return 'cso';
  if (object === controlPlane?.object) return 'controlPlane';
  return object.kind.startsWith('OpenStack') ? 'capo' : 'core';
}

/** Quotes what the objects say, and invents no cause. */
function unexplained(cluster: AssessedCluster, since: number | undefined, context: Context): StallCause {
  const { changes } = cluster.progress;
  const deepest = deepestUnwell(objectsOf(cluster));
  const object = deepest?.object ?? cluster.object;
  const log = searchLog(context, {
    provider: providerOf(object, cluster),
    about: [object],
    since,
    signatures: ANY_ERROR,
  });
  const stated = deepest
    ? `${titleOf(object)} reports ${deepest.type}=${deepest.status}: ${quoteOf(deepest)}`
    : changes[0];
  return {
    object: refOf(object),
    summary: present(['nothing moves, and no known fault explains it', stated]).join(': '),
    help: "Start at this object and its controller's log. `kubectl cso bundle` makes a file for a bug report.",
    evidence: [
      ...conditions(deepest),
      fact(cluster.object, 'status', changes.join('; ')),
      ...warnings(warningsSince([object], since, context)),
      ...log.evidence,
    ],
    needsLog: log.needsLog,
    inspect: log.inspect,
  };
}

const check: ClusterCheck<keyof typeof STALL_REASONS> = {
  run(cluster, context) {
    const start = changeStart(cluster);
    const lifted = liftedGate(cluster, context);
    const timing = waitTiming(context, start && latest([start, lastActivity(cluster), lifted?.since]), cluster);
    if (timing.severity !== 'error') return [];
    const cause = lifted ?? stallCause(cluster, timing.since, context) ?? unexplained(cluster, timing.since, context);
    return [{ ...cause, ...timing }];
  },
};

export const upgradeStalled = defineFinding({
  code: 'upgrade-stalled',
  title: 'The change has stopped, although no Machine is failing',
  cause:
    'A change is outstanding, nothing has moved for --stuck-after, and no other finding explains it. If none of the known reasons fits either, the finding quotes the deepest condition that is not as it should be.',
  help: "Start at the object that the finding names, and at its controller's log. Restart a controller that is idle. `kubectl cso bundle` makes a file for a bug report.",
  reasons: STALL_REASONS,
  steps: ['machines'],
  checks: { unexplained: check },
});
