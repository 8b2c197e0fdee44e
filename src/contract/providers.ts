// What `providers` adds to a report.
import type { CodeName } from './common';
import type { FindingReport } from './finding';

/** `manifests` stands for any installer that leaves no mark, such as `kubectl apply`. */
export type Installer = 'clusterctl' | 'cluster-api-operator' | 'Helm' | 'Flux' | 'Argo CD' | 'manifests';

export interface ProviderOutlook {
  /** As `--to` takes it. CAPO is `openstack` here, and `infrastructure-openstack` in the report's `providers`. */
  name: string;
  version: string | null;
  /** Null for a provider that the plugin does not know. */
  installer: Installer | null;
  /** The provider whose version this one takes. */
  follows: string | null;
  /** The newest minor that it can go to while the other providers stay, such as `v1.12`. */
  next: string | null;
  /**
   * Why it can go no further: `held` by findings, `newest` of the minors that the plugin knows, or `unknown`
   * because its version is not in the plugin's table or something could not be read.
   */
  limit: 'held' | 'newest' | 'unknown';
  /** With `held`: the first minor that it cannot go to, and why. */
  heldBack: { minor: string; by: { code: CodeName; reason: string | null; summary: string }[] } | null;
}

export interface ProviderUpgradeReport {
  verdict: 'passes' | 'refused' | 'unknown' | 'already-there';
  changes: { name: string; from: string | null; to: string }[];
  /** The warnings and errors that `--accept` took. */
  accepted: FindingReport[];
  /** How to carry it out, in order. Empty unless it passes. */
  steps: { text: string; command: string | null }[];
}
