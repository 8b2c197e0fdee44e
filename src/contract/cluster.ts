import type { CodeName, State } from './common';

export interface StepReport {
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
  rootCause: CodeName | null;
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
  /** For an upgrade that its release may be to blame for: a corrected release that is ready, and the switch to it. */
  correction: { class: string; summary: string; command: string } | null;
  /** When the first certificate of a control plane Machine expires. */
  certificatesExpireAt: string | null;
  /** With `--cloud`: when the cluster's OpenStack credential expires. Null if it does not, or that is not known. */
  cloudCredentialExpiresAt: string | null;
  /** A newer release of the same Kubernetes minor, if one is ready. */
  newerRelease: string | null;
  /** Left out for the complete clusters of a fleet. */
  machines?: MachineReport[];
  /** What keeps it from being complete. */
  left: string[];
  steps: StepReport[];
}
