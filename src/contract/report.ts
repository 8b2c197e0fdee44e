// The JSON report. Its fields are part of the contract: add, never rename. docs/report.schema.json describes it.
import type { ClusterReport } from './cluster';
import type { Clock, ExitCode, Skipped, Unchecked } from './common';
import type { FindingReport } from './finding';
import type { TargetReport } from './preflight';
import type { ProviderOutlook, ProviderUpgradeReport } from './providers';
import type { UpgradeRecord } from './record';
import type { ClusterReleasesReport, StackReport } from './stacks';
import type { OpenTargetsReport, UpgradeReport } from './upgrade';

export interface Report {
  schemaVersion: 1;
  command: 'doctor' | 'upgrade' | 'upgrade-check' | 'stacks' | 'providers';
  exitCode: ExitCode;
  time: string;
  clock: Clock;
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
  /** With `providers`: each provider, and how far it can go. */
  providerOutlooks?: ProviderOutlook[];
  /** With `providers --to`. */
  providerUpgrade?: ProviderUpgradeReport;
  /** For files that hold objects of a cluster without its Cluster: what saves all that the checks read. */
  collect?: { command: string };
  /** Why there is no diagnosis. */
  error?: { message: string; hint: string | null };
}
