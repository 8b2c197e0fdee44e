/** Why a source could not be read. */
export interface ReadProblem {
  /** `failed` may pass by itself, so a wait tries again. */
  reason: 'forbidden' | 'not-installed' | 'failed';
  message: string;
  permission?: string;
}

/** What a source has read about one cluster. */
export interface ClusterReading {
  /** `namespace/name` of the Cluster. */
  cluster: string;
  /** For a reading about a proposed hop: the hop's class. Absent for the cluster as it is. */
  target?: string;
  problem?: ReadProblem;
}
