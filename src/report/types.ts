// The JSON report. Its fields are part of the contract: add, never rename. docs/report.schema.json describes it.
import type { Unchecked } from '../diagnosis/runner';
import type { State } from '../diagnosis/state';
import type { Code } from '../findings';
import type { Evidence, Severity } from '../findings/finding';
import type { ObjectRef } from '../inventory/object';
import type { Contents, Skipped } from '../inventory/snapshot';
import type { ExitCode } from '../util/errors';
import type { TargetReport } from './preflight';
import type { UpgradeRecord } from './record';
import type { ClusterReleasesReport } from './stacks';
import type { UpgradeReport } from './upgrade';
import type { OpenTargetsReport } from './upgrade-targets';

export interface Step {
  name: string;
  status: 'done' | 'active' | 'pending' | 'held' | 'failed' | 'unknown';
  detail: string;
  done?: number;
  total?: number;
}

export interface ProgressReport {
  /** The share of the machines that have been replaced. */
  percent: number;
  /** An estimate from this upgrade's own pace, once the first machine has been replaced. */
  remainingSeconds: number | null;
}

export interface MachineReport {
  name: string;
  group: string;
  version: string | null;
  /** Such as "old", "joining", "draining" or "up to date". */
  phase: string;
  since: string | null;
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
  /** The state in a few words, such as "healthy" or "upgrade complete". */
  assessment: string;
  /** Whether this cluster is a reason why `upgrade-check` did not exit with 0. */
  failsCheck: boolean;
  /** What it waits for now. */
  waitingFor: string | null;
  /** Whether the plugin looked inside the workload cluster. `--workload` makes it look. */
  workload: 'checked' | 'not-checked' | 'unreadable';
  /** While machines are being replaced. */
  progress: ProgressReport | null;
  /** For an upgrade that is stuck or held: whether `abort-upgrade` can still call it off. */
  callOff: { possible: boolean; summary: string; command: string | null } | null;
  /** A newer release of the same Kubernetes minor, if one is ready. */
  newerRelease: string | null;
  /** Left out for the complete clusters of a fleet. */
  machines?: MachineReport[];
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
  /** Whether this finding is a reason for exit code 1. */
  failsCheck: boolean;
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
  command: 'doctor' | 'upgrade' | 'upgrade-check' | 'stacks';
  exitCode: ExitCode;
  time: string;
  clock: Contents['clock'];
  clusters: ClusterReport[];
  findings: FindingReport[];
  ignored: number;
  unchecked: Unchecked[];
  providers: { name: string; version: string | null; namespace: string; deployment: string }[];
  /** The parts of the input that may hold objects and were not read. */
  skipped: Skipped[];
  /** Remarks on the input and the clock. */
  notes: string[];
  /** With `--wait` or `upgrade`: why it ended before the upgrade was complete or stuck. */
  ended?: 'timeout' | 'terminated';
  /** With `--wait` or `upgrade`: what happened meanwhile. `--record` writes the same as Markdown. */
  record?: UpgradeRecord;
  stacks?: StackReport[];
  /** With `stacks`: the release of each cluster, and the newer ones. */
  releasesOfClusters?: ClusterReleasesReport[];
  /** With `--to` for one cluster: the preflight of its next hop. */
  target?: TargetReport;
  /** With `--proposed`: one for each Cluster in the manifests. */
  targets?: TargetReport[];
  /** With `upgrade --to`, and `upgrade-check --to` for a fleet. */
  upgrade?: UpgradeReport;
  /** With `upgrade` and no `--to`. */
  openTargets?: OpenTargetsReport[];
  /** For files that hold objects of a cluster without its Cluster: what saves all that the checks read. */
  collect?: { command: string };
  /** Why there is no diagnosis. */
  error?: { message: string; hint: string | null };
}
