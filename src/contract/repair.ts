// The JSON of the writing commands. Scripts build on it: add, never rename.
import type { State } from './common';
import type { FindingReport } from './finding';

export type RepairOutcome =
  'verified' | 'planned' | 'not-needed' | 'refused' | 'declined' | 'failed' | 'unknown' | 'skipped';

/** The object of a write, as it was when the plan was made. */
export interface WriteTarget {
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
  uid?: string;
  resourceVersion?: string;
}

/** One line of a diff. Null means "not set". */
export interface Change {
  field: string;
  before: string | null;
  after: string | null;
}

export interface ReportedWrite {
  verb: 'patch' | 'create' | 'delete';
  target: WriteTarget;
  changes: Change[];
}

/** `verb`, `target` and `changes` describe the main write. */
export interface ReportedPlan extends ReportedWrite {
  title: string;
  /** Every write, in order. */
  writes: ReportedWrite[];
  consequences: string[];
  /** What `undo` cannot reverse. */
  irreversible: string;
  /** The Clusters that get an annotation, so that Cluster API reconciles them at once. */
  nudge: string[];
}

/** The result of one repair. */
export interface RepairResult {
  /** The code of the finding, or else the name of the action, such as `reapply`, `undo` or `abort-upgrade`. */
  code: string | null;
  cluster: string | null;
  outcome: RepairOutcome;
  message: string;
  help: string | null;
  plan: ReportedPlan | null;
  journalId: string | null;
  seconds: number | null;
}

/** A cluster that is not settled, and for which `fix` had nothing to do. */
export interface UnsettledCluster {
  cluster: string;
  state: State;
  /** What is outstanding. */
  outstanding: string[];
  /** The repair that `fix` runs if the finding persists. */
  nextRepair: { code: string; summary: string; dueInSeconds: number } | null;
}

export interface RepairReport {
  schemaVersion: 1;
  command: string;
  context: string | null;
  server: string | null;
  dryRun: 'none' | 'client' | 'server';
  steps: RepairResult[];
  /** The findings that need manual action. */
  left: FindingReport[];
  unsettled: UnsettledCluster[];
  exitCode: number;
  /** Set if the command ended early. */
  error?: { message: string; hint: string | null };
}

export interface JournalEntryReport {
  id: string;
  time: string;
  server: string;
  context: string | null;
  state: 'pending' | 'verified' | 'failed' | 'superseded' | 'undoing' | 'undone';
  code: string;
  cluster: string | null;
  title: string;
  /** Of the main write. */
  target?: WriteTarget;
  changes?: Change[];
}

/** What `undo` prints without an ID. */
export interface JournalListReport {
  schemaVersion: 1;
  entries: JournalEntryReport[];
}
