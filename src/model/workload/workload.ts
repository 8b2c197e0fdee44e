import { Snapshot } from '../../inventory/snapshot';
import type { WorkloadContents } from '../../inventory/workload';

/** The inside of a workload cluster, as the checks see it. */
export interface Workload {
  /** Why it could not be read at all. */
  problem?: WorkloadContents['problem'];
  isOwnLogin?: true;
  /** It holds only the Pods, Deployments and Services that a finding can be about. */
  snapshot: Snapshot;
  deprecatedApis?: WorkloadContents['deprecatedApis'];
  listed?: WorkloadContents['listed'];
}

export function readWorkload(contents: WorkloadContents | undefined, management: Snapshot): Workload | undefined {
  if (!contents) return undefined;
  const { source, now, clock } = management.contents;
  const { objects, coverage, problem, isOwnLogin, deprecatedApis, listed } = contents;
  const snapshot = new Snapshot({ objects, coverage, source, now, clock });
  return { problem, isOwnLogin, deprecatedApis, listed, snapshot };
}

/** A cluster's own objects, if it was looked into and could be read. */
export function insideOf({ workload }: { workload?: Workload }): Snapshot | undefined {
  return workload?.problem ? undefined : workload?.snapshot;
}
