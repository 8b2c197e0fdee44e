import { refOf } from '../../inventory/object';
import { changeStart, lastActivity } from '../../model/cluster/activity';
import { allConditions, type Condition } from '../../model/conditions';
import { objectsOf, type AssessedCluster } from '../../model/model';
import { present } from '../../util/collections';
import { latest } from '../../util/time';
import type { Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { conditions, fact, warnings } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { waitTiming } from '../shared/timing';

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
function describe(cluster: AssessedCluster, context: Context): FindingDraft | undefined {
  const start = changeStart(cluster);
  const timing = waitTiming(context, start && latest([start, lastActivity(cluster)]), cluster);
  if (timing.severity !== 'error') return undefined;
  const deepest = deepestUnwell(cluster);
  const [left = ''] = cluster.progress.changes;
  const object = deepest?.object ?? cluster.object;
  return {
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

export const upgradeStalled = defineFinding({
  code: 'upgrade-stalled',
  title: 'The change has stopped, for a reason that the plugin does not know',
  cause:
    'A change is outstanding, nothing has moved for --stuck-after, and no other finding explains it. The evidence is the deepest condition that is not well.',
  help: "Start at that object and its controller's log. `kubectl cso bundle` makes a file for a bug report.",
  reasons: {},
  rank: 340,
  explains: [],
  symptomOfOutage: [],
  steps: ['machines'],
  beforeUpgrade: 'unchanged',
  checks: { unexplained: { run: (cluster, context) => present([describe(cluster, context)]) } },
  repair: null,
});
