import { latest } from '../../common/time';
import { changeStart, lastActivity } from '../../model/cluster/activity';
import { allConditions, type Condition } from '../../model/conditions';
import { objectsOf, type AssessedCluster } from '../../model/model';
import { refOf } from '../../snapshot/object';
import type { Context, Draft } from '../check';
import { conditions, fact, warnings } from '../evidence';
import { logsOf } from '../logs';
import { wait } from '../timing';

/** Conditions for which False is the good or the expected value. */
const HARMLESS_WHEN_FALSE = /^(Paused|Deleting|Updating|RollingOut|Remediating|Scaling(Up|Down))$|UpToDate$/;

function isUnwell({ type, status, message }: Condition): boolean {
  return HARMLESS_WHEN_FALSE.test(type) ? status === 'True' && message.includes('blocked because') : status === 'False';
}

function deepestUnwell(cluster: AssessedCluster): Condition | undefined {
  const unwell = objectsOf(cluster).flatMap(allConditions).filter(isUnwell);
  // Ready and Available only sum up the others.
  return unwell.findLast(({ type }) => type !== 'Ready' && type !== 'Available') ?? unwell.at(-1);
}

/** The last resort for a change that no finding explains and that has not moved for too long. */
export function upgradeStalled(cluster: AssessedCluster, context: Context): Draft | undefined {
  const start = changeStart(cluster);
  const timing = wait(context, start && latest([start, lastActivity(cluster)]), cluster);
  if (timing.severity !== 'error') return undefined;
  const deepest = deepestUnwell(cluster);
  const [left = ''] = cluster.progress.changes;
  const object = deepest?.object ?? cluster.object;
  return {
    code: 'upgrade-stalled',
    ...timing,
    object: refOf(object),
    summary: `nothing moves, and no known fault explains it: ${left}`,
    help: "Start at this object and its controller's log. `kubectl cso bundle` makes a file for a bug report.",
    evidence: [
      ...(deepest ? conditions(deepest) : [fact(cluster.object, 'status', cluster.progress.changes.join('; '))]),
      ...warnings(context.model.warningsAbout(object)),
    ],
    inspect: logsOf(
      object === cluster.addon?.object ? 'cso' : object === cluster.controlPlane?.object ? 'controlPlane' : 'core',
      context,
    ),
  };
}
