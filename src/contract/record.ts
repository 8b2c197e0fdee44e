// The record of an upgrade, for a change ticket. Its fields are part of the contract: add, never rename.
import type { ClusterReport } from './cluster';
import type { CodeName, Severity } from './common';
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
  endedAt: string | null;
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
  machinesReplaced: { name: string; version: string | null; goneAt: string }[];
  finalHealth: Pick<ClusterReport, 'state' | 'assessment' | 'workload'> & {
    findings: { code: CodeName; severity: Severity; summary: string }[];
  };
}

export interface UpgradeRecord {
  /** The account on the machine that ran the plugin, and its login to the management cluster. */
  who: { user: string | null; context: string | null; impersonating: string | null; server: string };
  startedAt: string;
  endedAt: string;
  clusters: ClusterRecord[];
  repairs: RepairResult[];
  events: RecordEvent[];
}
