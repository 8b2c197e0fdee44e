import type { Reading, Readings, SourceId } from '../../inventory/readings';
import { chartSource } from './charts';
import { cloudSource } from './cloud';
import { fieldManagerSource } from './field-managers';
import { logSource } from './logs';
import { refusedChangeSource } from './refused-changes';
import type { Source } from './source';
import { workloadSource } from './workload';

/** In the order in which they are read. Each sees the readings of those before it. */
export const SOURCES = [
  workloadSource,
  chartSource,
  cloudSource,
  fieldManagerSource,
  refusedChangeSource,
  logSource,
] as Source<SourceId>[];

/** One list for each source. A source for which `listOf` has none is left out. */
export function bySource(listOf: (source: Source<SourceId>) => Reading[SourceId][] | undefined): Readings {
  return Object.fromEntries(SOURCES.map((source) => [source.id, listOf(source)] as const).filter(([, list]) => list));
}
