import type { Kind } from '../../../inventory/kinds';
import type { Machine } from '../../../model/cluster/machine';
import type { AssessedCluster } from '../../../model/model';
import type { Context } from '../../check';
import type { FindingDraft } from '../../finding';
import type { Onset } from '../../kit/symptom';

type FromDraft =
  'reason' | 'help' | 'evidence' | 'inspect' | 'repair' | 'manual' | 'hasOwnCause' | 'retryWithin' | 'needsLog';

/** What is wrong with one Machine. Machines with the same trouble become one finding. */
export interface Trouble<Reason extends string> extends Pick<FindingDraft<Reason>, FromDraft>, Onset {
  /** Follows the check's `problem` in the summary. */
  cause?: string;
  /** Troubles with one reason and one key are the same. The default is the cause without its names and numbers. */
  key?: string;
  /** What the summary adds while the wait is still normal. */
  waitsFor?: string;
  /** No healthy rollout shows it, so the log is worth reading before the wait has lasted. */
  isUnusual?: boolean;
  /** No rollout waits for it. */
  isHarmless?: boolean;
  /** When a timeout ends it. */
  endsAt?: number;
  /** The object to blame, if it is not the Machine. */
  object?: FindingDraft['object'];
}

/** Follows "Machine x", and "3 machines". */
export type Predicate = [one: string, several: string];

export interface MachineProblem<Reason extends string> {
  /** Which Machines have it. */
  selects: (machine: Machine, cluster: AssessedCluster, context: Context) => boolean;
  /** What the summary says while the wait is normal. */
  normal: Predicate;
  problem: Predicate;
  /** The kinds that `describe` reads inside the workload cluster. */
  readsInside?: Kind[];
  describe: (machine: Machine, cluster: AssessedCluster, context: Context) => Trouble<Reason> | undefined;
}
