// What `stacks` adds to a report.

export interface ReleaseReport {
  name: string;
  version: string;
  kubernetesVersion: string | null;
  ready: boolean;
  whyNotReady: string | null;
  clusters: { name: string; upgrades: string[] }[];
  /** The clusters that could be set back to it, as `namespace/name`. */
  wayBackOf: string[];
}

export interface StackReport {
  namespace: string;
  name: string;
  usable: string[];
  latest: string | null;
  /** What the operator says instead, where that differs. */
  claimed: { usable: string[]; latest: string | null } | null;
  releases: ReleaseReport[];
  /** The entries of spec.versions that no cluster in scope uses, can move to or needs as a way back. Null if that cannot be told. */
  unused: string[] | null;
  /** With `--charts`: the newer releases at the release source, by class name. Of a minor that has no ClusterStack, the newest. */
  newerAtSource: string[] | null;
}

/** A cluster's release, and the newest ones that are ready in its channel. Each is named as its class. */
export interface ClusterReleasesReport {
  namespace: string;
  name: string;
  release: string | null;
  kubernetesVersion: string | null;
  /** Null if the cluster has the newest release of its minor. */
  newestPatch: string | null;
  /** Null if no later minor has a ready release. */
  newestMinor: string | null;
}
