import { Snapshot } from '../../inventory/snapshot';
import type { WorkloadContents } from '../../inventory/workload';

/** The inside of a workload cluster, as the checks see it. */
export interface Workload {
  /** Why it could not be read at all. */
  problem?: WorkloadContents['problem'];
  snapshot: Snapshot;
}

export function readWorkload(contents: WorkloadContents | undefined, management: Snapshot): Workload | undefined {
  if (!contents) return undefined;
  const { source, now, clock } = management.contents;
  const { objects, coverage, problem } = contents;
  return { problem, snapshot: new Snapshot({ objects, coverage, source, now, clock }) };
}
