// What `upgrade`, and `upgrade-check --to` for a fleet, add to a report.
import type { CodeName } from './common';

/** A plan has `ready`, `under-way`, `refused`, `unknown`, `at-target`, `unhealthy` or `passed-over`. Only a run gives the others. */
export type UpgradeStatus =
  | 'ready'
  | 'under-way'
  | 'refused'
  | 'unknown'
  | 'at-target'
  | 'passed-over'
  | 'upgraded'
  | 'stuck'
  | 'timed-out'
  | 'unhealthy'
  | 'declined'
  | 'not-started';

export type HaltReason = 'platform-fault' | 'canary-failed' | 'too-many-failures';

export interface ClusterUpgradeReport {
  /** `namespace/name` */
  cluster: string;
  /** What the Cluster asked for when the plan was made. */
  class: string | null;
  version: string | null;
  /** The class at which it is to end. Null for a cluster that takes no part, or has no way there. */
  target: string | null;
  /** The class that the Cluster asked for at the last look. */
  classNow: string | null;
  hops: { class: string; version: string | null }[];
  /** 0 is the canary. Null for a cluster that takes no part. */
  wave: number | null;
  status: UpgradeStatus;
  why: string | null;
  rootCause: CodeName | null;
}

export interface UpgradeReport {
  /** What was given with `--to`. */
  target: string;
  isFleet: boolean;
  /** False if this is only a plan. */
  wasRun: boolean;
  /** In the order of their turns. */
  clusters: ClusterUpgradeReport[];
  /** The clusters that failed or would be refused, grouped by their root cause. */
  failures: { rootCause: CodeName | null; reason: string | null; summary: string; clusters: string[] }[];
  halt: { reason: HaltReason; summary: string } | null;
  /** `--not-after` has kept a hop from starting. */
  windowClosed: boolean;
  /** How it ended, in a sentence. */
  result: string;
}

/** Where one cluster can go, as `upgrade` without `--to` lists it. */
export interface OpenTargetsReport {
  /** `namespace/name` */
  cluster: string;
  class: string | null;
  version: string | null;
  /** The cluster has not reached that class yet, so no target can be started. */
  isUnderWay: boolean;
  targets: { class: string; version: string | null; hops: number; recommended: boolean }[];
  /** The command for the recommended target. */
  command: string | null;
}
