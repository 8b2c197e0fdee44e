import type { ExitCode } from '../contract/common';
import type { UpgradeStatus } from '../contract/upgrade';
import type { Hop } from '../model/upgrade/target';
import type { Finding } from './causes';
import type { Diagnosis } from './diagnose';
import type { Preflight } from './preflight';
import type { Verdict } from './state';

/** Where one cluster stands in an `upgrade`. */
export interface Standing {
  status: UpgradeStatus;
  exitCode: ExitCode;
  why?: string;
  cause?: Finding;
  /** The last look at this cluster alone. */
  diagnosis?: Diagnosis;
  /** This run has rewritten the objects of its single-stage addon. */
  wasReapplied?: boolean;
}

/** One cluster's part in an `upgrade`. */
export interface ClusterUpgrade {
  key: string;
  /** As it was when the plan was made. */
  verdict: Verdict;
  /** Those that are still to be started. They are fixed when the plan is made. */
  hops: Hop[];
  /** Absent for a cluster that takes no part. */
  wave?: number;
  /** Its upgrade is under way, or an earlier run with the same target has started it. */
  hasBegun: boolean;
  preflight?: Preflight;
  standing: Standing;
}

const FAILURES: UpgradeStatus[] = ['refused', 'unknown', 'stuck', 'timed-out', 'unhealthy'];

export const isFailure = ({ status }: Standing): boolean => FAILURES.includes(status);
