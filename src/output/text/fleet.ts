import type { ClusterReport } from '../../contract/cluster';
import type { Report } from '../../contract/report';
import { groupBy } from '../../util/collections';
import { plural } from '../../util/words';
import { countsByState, keyOf, lastedFor, versionsOf } from '../describe';
import { moreInWide } from '../shorten';
import { blocks, paragraph, truncate, type Style } from './style';
import { table } from './table';

const MOST_ROWS = 25;
const MOST_ALIKE = 5;
const LONGEST_WAIT = 56;

/** A small fleet is shown whole. Of a large one, a few of each state and cause stand for the rest. */
function rowsToShow(clusters: ClusterReport[]): ClusterReport[] {
  if (clusters.length <= MOST_ROWS) return clusters;
  const unfinished = clusters.filter(({ complete }) => !complete);
  if (unfinished.length <= MOST_ROWS) return unfinished;
  return [...groupBy(unfinished, ({ state, rootCause }) => [state, rootCause].join()).values()].flatMap((alike) =>
    alike.slice(0, MOST_ALIKE),
  );
}

export function fleetLines(report: Report, style: Style, wide: boolean): string[] {
  const shown = wide ? report.clusters : rowsToShow(report.clusters);
  const rows = shown.map((cluster) => [
    keyOf(cluster),
    cluster.state,
    lastedFor(cluster, report),
    versionsOf(cluster),
    cluster.class ?? '',
    cluster.rootCause ?? truncate(cluster.waitingFor ?? '', LONGEST_WAIT),
  ]);
  const hidden = report.clusters.length - shown.length;
  return blocks(
    paragraph(style, '', `${style.color.bold(plural(report.clusters.length, 'cluster'))}: ${countsByState(report)}`),
    rows.length
      ? [
          ...table(style, ['CLUSTER', 'STATE', 'FOR', 'VERSION', 'CLASS', 'CAUSE'], rows, ['CLASS', 'VERSION']),
          ...(hidden ? [moreInWide(hidden)] : []),
        ]
      : [],
  );
}
