// The JSON report. Its fields are part of the contract: add, never rename. docs/report.schema.json describes it.
import type { Unchecked } from '../diagnosis/runner';
import type { Code } from '../findings';
import type { Evidence, Severity } from '../findings/finding';
import type { ObjectRef } from '../inventory/object';
import type { Contents } from '../inventory/snapshot';
import type { ExitCode } from '../util/errors';

export const STATES = ['stuck', 'held', 'unknown', 'upgrading', 'creating', 'deleting', 'settled'] as const;
export type State = (typeof STATES)[number];

export interface Step {
  name: string;
  status: 'done' | 'active' | 'pending' | 'held' | 'failed' | 'unknown';
  detail: string;
  done?: number;
  total?: number;
}

export interface ClusterReport {
  namespace: string;
  name: string;
  state: State;
  class: string | null;
  desiredVersion: string | null;
  runningVersion: string | null;
  rootCause: Code | null;
  /** When the root cause, or else the change, began. */
  since: string | null;
  complete: boolean;
  /** What keeps it from being complete. */
  left: string[];
  steps: Step[];
}

export interface FindingReport {
  /** Unique within the report, and the same for the same finding in a later one. */
  id: string;
  code: Code;
  /** Which of the code's known causes this is. */
  reason: string | null;
  severity: Severity;
  cluster: string | null;
  object: ObjectRef;
  summary: string;
  help: string;
  evidence: Evidence[];
  causedBy: Code | null;
  /** The id of the finding that this one follows from. */
  causeId: string | null;
  /** Commands for a person to run, in order. */
  manual: string[];
  repair: string | null;
  inspect: string | null;
  since: string | null;
  /** The clusters that it stops, if it belongs to none. */
  affects: string[];
}

export interface ReleaseReport {
  name: string;
  version: string;
  kubernetesVersion: string | null;
  ready: boolean;
  whyNotReady: string | null;
  clusters: { name: string; upgrades: string[] }[];
}

export interface StackReport {
  namespace: string;
  name: string;
  usable: string[];
  latest: string | null;
  /** What the operator says instead, where that differs. */
  claimed: { usable: string[]; latest: string | null } | null;
  releases: ReleaseReport[];
}

export interface Report {
  schemaVersion: 1;
  command: 'doctor' | 'upgrade-check' | 'stacks';
  exitCode: ExitCode;
  time: string;
  clock: Contents['clock'];
  clusters: ClusterReport[];
  findings: FindingReport[];
  ignored: number;
  unchecked: Unchecked[];
  providers: { name: string; version: string | null; namespace: string; deployment: string }[];
  stacks?: StackReport[];
  /** With `--to`. The patch is there if the upgrade would go through and changes something. */
  target?: { class: string; version: string | null; patch: string | null };
  /** Why there is no diagnosis. */
  error?: { message: string; hint: string | null };
}
