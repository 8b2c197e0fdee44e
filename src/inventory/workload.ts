import type { KubeObject } from './object';
import type { Coverage } from './snapshot';

/** What was read inside one workload cluster. It is plain data, so that a bundle can hold it. */
export interface WorkloadContents {
  /** `namespace/name` of the Cluster. */
  cluster: string;
  /** Why the cluster could not be read at all. */
  problem?: { reason: 'forbidden' | 'failed'; message: string; permission?: string };
  objects: KubeObject[];
  coverage: Coverage[];
}
