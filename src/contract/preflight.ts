// What a preflight adds to a report.
import type { AddonPlan } from './charts';
import type { QuotaReport } from './cloud';
import type { FindingReport } from './finding';

export type PreflightVerdict = 'passes' | 'refused' | 'unknown' | 'already-there';

/** Who will make the change: `kubectl cso upgrade`, a person with the printed patch, or a commit to Git. */
export type Starter = 'upgrade' | 'user' | 'git';

export interface ValueChange {
  from: string | null;
  to: string | null;
}

export interface GroupChange {
  /** `control plane`, or the worker group's name in the topology. */
  name: string;
  machines: number;
  /** `deferred`: an annotation keeps the new version from it. `unknown`: the templates could not be compared. */
  rolls: 'yes' | 'no' | 'deferred' | 'unknown';
  /** Null if it stays the same, or cannot be told. */
  image: ValueChange | null;
  flavor: ValueChange | null;
}

export interface Changes {
  kubernetesVersion: ValueChange | null;
  groups: GroupChange[];
  variables: VariableChanges;
}

/** Names only, since a value can be a secret. */
export interface VariableChanges {
  /** By `--set`. */
  set: string[];
  /** By `--unset`. */
  unset: string[];
  /** Cluster API adds these, with the new class's default. */
  added: string[];
  /** These hold the old class's default, and the new class does not define them. */
  dropped: string[];
}

export interface PointOfNoReturn {
  /** `none`: the Kubernetes version stays, so the old release can be set again. */
  at: 'patch' | 'first-control-plane-machine' | 'none';
  description: string;
}

export interface TargetReport {
  /** `namespace/name`. */
  cluster: string;
  /** The class of the next hop. */
  class: string;
  version: string | null;
  /** The command that starts the next hop. It is there if that would go through and changes something. */
  patch: string | null;
  /** The same patch as data, for `kubectl patch --type TYPE`. */
  patchData: { type: 'merge' | 'json'; body: object | object[] } | null;
  verdict: PreflightVerdict;
  /** Who makes the change. For `git`, there is no patch. */
  startedBy: Starter;
  /** One for each minor, beginning with the next hop. */
  hops: { class: string; version: string | null; changes: Changes; /** With `--charts`. */ addons?: AddonPlan }[];
  /** What the next hop changes. */
  changes: Changes | null;
  pointOfNoReturn: PointOfNoReturn | null;
  /** With `--cloud`: what all hops need of each quota at their peak. */
  quotas: QuotaReport[];
  /** Nothing shows that the new node image is in the cloud. */
  isImageUnconfirmed: boolean;
  /** The findings that `--accept` took. */
  accepted: FindingReport[];
  /** The newest release of a later minor than the target's, if there is one. */
  newerMinor: string | null;
}
