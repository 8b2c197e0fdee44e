import type { CodeName, Evidence, ObjectRef, Severity } from './common';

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
  causedBy: CodeName | null;
  /** The id of the finding that this one follows from. */
  causeId: string | null;
  /** Commands for a person to run, in order. */
  manual: string[];
  repair: string | null;
  inspect: string | null;
  since: string | null;
  /** Whether this finding is a reason for exit code 1. */
  failsCheck: boolean;
  /** The clusters that it stops, if it belongs to none. */
  affects: string[];
}
