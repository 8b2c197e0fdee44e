import type { CodeName, Evidence, ObjectRef, Severity } from './common';

/** An abnormal condition, a foreign finalizer or a current Warning event that no finding quotes. */
export interface AbnormalReport extends Evidence {
  since: string | null;
  /** It only sums up or waits for something else. The text output counts these, and `-o wide` shows them. */
  echo: boolean;
}

export interface FindingReport {
  /** Unique within the report, and the same for the same finding in a later one. */
  id: string;
  code: CodeName;
  /** Which of the code's known causes this is. */
  reason: string | null;
  severity: Severity;
  cluster: string | null;
  object: ObjectRef;
  summary: string;
  help: string;
  evidence: Evidence[];
  /** On the root cause of a stuck cluster: what else is abnormal on the cluster's objects, the oldest first. */
  alsoAbnormal?: AbnormalReport[];
  causedBy: CodeName | null;
  /** The id of the finding that this one follows from. */
  causeId: string | null;
  /** Commands for a person to run, in order. */
  manual: string[];
  /** Objects for a person to apply or commit. */
  manifests?: object[];
  repair: string | null;
  inspect: string | null;
  since: string | null;
  /** Whether this finding is a reason for exit code 1. */
  failsCheck: boolean;
  /** The clusters that it stops, if it belongs to none. */
  affects: string[];
}
