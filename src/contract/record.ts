// The record of an upgrade, for a change ticket. Its fields are part of the contract: add, never rename.
import type { ClusterReport } from './cluster';
import type { CodeName, ExitCode, Severity } from './common';
import type { RepairResult } from './repair';

export interface RecordEvent {
  time: string;
  /** `namespace/name`, or null for the run as a whole. */
  cluster: string | null;
  type: 'state' | 'step' | 'incident' | 'resolved' | 'repair' | 'note';
  text: string;
}

export interface Position {
  class: string | null;
  version: string | null;
}

export interface StepRecord {
  /** The class that the cluster was on its way to. */
  class: string | null;
  name: string;
  /** When the plugin first saw it under way. */
  startedAt: string;
  /** When the plugin first saw it done. */
  endedAt: string | null;
  /** When the plugin last saw it under way. */
  lastSeenAt: string;
  /** False if it began while no run was watching. It may then have begun long before `startedAt`. */
  sawStart: boolean;
  /** False if it has not ended, or ended while no run was watching. */
  sawEnd: boolean;
  /** The machines that it has replaced. */
  done: number;
}

/** One run of the command of `--verify`. */
export interface SmokeTest {
  passed: boolean;
  /** How it ended, such as "exited with 1". */
  summary: string;
  lastLines: string[];
}

export interface PreflightRecord {
  class: string;
  passed: CodeName[];
  unchecked: CodeName[];
  /** The errors that `--accept` named. */
  accepted: { code: CodeName; summary: string }[];
  raised: { code: CodeName; severity: Severity; summary: string }[];
}

export interface ClusterRecord {
  cluster: string;
  from: Position;
  to: Position;
  preflights: PreflightRecord[];
  steps: StepRecord[];
  /** The Machines that were there during the run and are gone. */
  machinesReplaced: { name: string; version: string | null; goneAt: string; sawGo: boolean }[];
  /** Those that were there at the last look. */
  machines: { name: string; version: string | null }[];
  smokeTests: (SmokeTest & { time: string })[];
  finalHealth: Pick<ClusterReport, 'state' | 'assessment' | 'workload'> & {
    findings: { code: CodeName; severity: Severity; summary: string }[];
  };
}

export interface RunRecord {
  /** The account on the machine that ran the plugin, and its login to the management cluster. */
  who: { user: string | null; context: string | null; impersonating: string | null; server: string };
  startedAt: string;
  /** For a run without a result: when it last wrote the record. */
  endedAt: string;
  /** Null while it runs, and if it was killed. */
  result: string | null;
  exitCode: ExitCode | null;
}

export interface UpgradeRecord {
  /** Of the latest run. */
  who: RunRecord['who'];
  /** Of the first run. */
  startedAt: string;
  endedAt: string;
  /** With `--record`, a run continues the record of an earlier one that did not finish. */
  runs: RunRecord[];
  clusters: ClusterRecord[];
  repairs: RepairResult[];
  events: RecordEvent[];
}
