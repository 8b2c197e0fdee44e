// Evidence other than the management cluster's objects. It is plain data, so that a bundle can hold it.
import type { ChartReading } from './charts';
import type { CloudReading } from './cloud';
import type { FieldManagerReading } from './field-managers';
import type { LogTail } from './logs';
import type { RefusedChange } from './refused-change';
import type { WorkloadContents } from './workload';

/** What one reading of each source looks like. The names are also the keys in a bundle. */
export interface Reading {
  workloads: WorkloadContents;
  charts: ChartReading;
  clouds: CloudReading;
  fieldManagers: FieldManagerReading;
  refusedChanges: RefusedChange;
  logs: LogTail;
}

export type SourceId = keyof Reading;

/** A source that was not asked for has no list, which differs from an empty one. */
export type Readings = { [Id in SourceId]?: Reading[Id][] };

/** The sources that are read for each cluster, and that the user has to ask for. */
export const CLUSTER_SOURCES = [
  { id: 'workloads', flag: '--workload', resource: 'workload cluster', subject: 'the inside of the workload cluster' },
  { id: 'charts', flag: '--charts', resource: 'charts', subject: "the addons against their release's charts" },
  { id: 'clouds', flag: '--cloud', resource: 'cloud', subject: 'the cloud' },
] as const;

export type ClusterSource = (typeof CLUSTER_SOURCES)[number];
