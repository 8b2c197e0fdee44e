import type { ClusterReport } from '../../contract/cluster';
import { formatDuration } from '../../util/time';
import { keyOf } from '../describe';
import type { Style } from './style';
import { table } from './table';

/** A row for each machine, for `-o wide`. */
export function machineLines(clusters: ClusterReport[], now: number, style: Style): string[] {
  const isFleet = clusters.length > 1;
  const rows = clusters.flatMap((cluster) =>
    (cluster.machines ?? []).map(({ name, group, version, phase, since }) => [
      isFleet ? keyOf({ namespace: cluster.namespace, name }) : name,
      group,
      version ?? '',
      phase,
      since ? formatDuration(now - Date.parse(since)) : '',
    ]),
  );
  return rows.length ? table(style, ['MACHINE', 'GROUP', 'VERSION', 'PHASE', 'FOR'], rows, ['GROUP']) : [];
}
