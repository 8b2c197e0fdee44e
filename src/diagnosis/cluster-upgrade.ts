import type { ExitCode } from '../contract/common';
import type { HaltReason, UpgradeStatus } from '../contract/upgrade';
import { bySeverity } from '../findings/finding';
import type { Hop } from '../model/upgrade/target';
import { present } from '../util/collections';
import { EXIT } from '../util/errors';
import { byCausalOrder, rootOf, type Finding } from './causes';
import type { Diagnosis } from './diagnose';
import type { Outcome } from './outcome';
import type { Preflight } from './preflight';
import { inWords, type Verdict } from './state';

/** Where one cluster stands in an `upgrade`. */
export interface ClusterResult {
  status: UpgradeStatus;
  why?: string;
  cause?: Finding;
  /** The last look at this cluster alone. */
  diagnosis?: Diagnosis;
  /** Only where it differs from that of the status. */
  exitCode?: ExitCode;
}

/** A hop as the user confirms it. */
export interface PlannedHop extends Pick<Hop, 'className' | 'version'> {
  /** The variables that it removes although the user did not ask for that. */
  drops: string[];
}

/** One cluster's part in an `upgrade`. */
export interface ClusterUpgrade {
  key: string;
  /** As it was when the plan was made. */
  verdict: Verdict;
  /** Those that are still to be started. One that keeps the class edits variables, or rewrites the addons. */
  hops: PlannedHop[];
  /** From 1, by the first `--wave` that selects it. Absent for a cluster that takes no part. */
  wave?: number;
  isCanary?: boolean;
  preflight?: Preflight;
  result: ClusterResult;
}

export interface Halt {
  reason: HaltReason;
  /** For a platform fault. */
  cause?: Finding;
}

const MEANINGS: Record<UpgradeStatus, { exitCode: ExitCode; isFailure?: true }> = {
  ready: { exitCode: EXIT.ok },
  'at-target': { exitCode: EXIT.ok },
  'passed-over': { exitCode: EXIT.ok },
  upgraded: { exitCode: EXIT.ok },
  'under-way': { exitCode: EXIT.incomplete },
  'not-started': { exitCode: EXIT.incomplete },
  declined: { exitCode: EXIT.problems },
  refused: { exitCode: EXIT.problems, isFailure: true },
  stuck: { exitCode: EXIT.problems, isFailure: true },
  unhealthy: { exitCode: EXIT.problems, isFailure: true },
  'timed-out': { exitCode: EXIT.incomplete, isFailure: true },
  unknown: { exitCode: EXIT.unknown, isFailure: true },
};

export const isFailure = ({ status }: ClusterResult): boolean => MEANINGS[status].isFailure === true;
export const exitOf = ({ status, exitCode }: ClusterResult): ExitCode => exitCode ?? MEANINGS[status].exitCode;

/** The class at which the cluster is to end. */
export const goalOf = ({ hops, verdict }: Pick<ClusterUpgrade, 'hops' | 'verdict'>): string | undefined =>
  hops.at(-1)?.className ?? verdict.cluster.className;

/** An outcome other than "complete" as a result. */
export function resultFor(status: UpgradeStatus, outcome: Outcome, diagnosis: Diagnosis): ClusterResult {
  const [verdict] = diagnosis.verdicts;
  if (outcome.is === 'unknown') return { status: 'unknown', diagnosis, why: whyUnknown(diagnosis) };
  const about = 'by' in outcome ? outcome.by : outcome.is === 'moving' ? outcome.on : undefined;
  const fallback =
    outcome.is === 'held' ? 'it is paused' : verdict?.state === 'deleting' ? 'it is being deleted' : undefined;
  return {
    status,
    diagnosis,
    cause: about && 'code' in about && (about.severity !== 'info' || status === 'unhealthy') ? about : undefined,
    why: inWords(about) ?? fallback,
    exitCode: outcome.is === 'moving' ? undefined : EXIT.problems,
  };
}

export function whyUnknown({ unchecked }: Diagnosis): string {
  const unread = unchecked.find(({ cluster }) => cluster) ?? unchecked[0];
  return present([unread?.resource, unread?.message ?? unread?.reason]).join(': ') || 'its state cannot be read';
}

/** Where a preflight leaves a cluster. */
export function resultOfPreflight({ diagnosis, exitCode }: Preflight): ClusterResult {
  if (exitCode === EXIT.ok) return { status: 'ready', diagnosis };
  if (exitCode !== EXIT.problems) return { status: 'unknown', diagnosis, why: whyUnknown(diagnosis) };
  const [worst] = diagnosis.findings
    .filter(({ severity }) => severity !== 'info')
    .toSorted((a, b) => bySeverity(a, b) || byCausalOrder(a, b));
  const cause = worst && rootOf(worst);
  return { status: 'refused', diagnosis, cause, why: cause?.summary ?? 'the target does not exist' };
}
