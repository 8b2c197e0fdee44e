/** The fields in which a cluster's OpenStackCluster differs from what its class renders, and that CAPO will not change. */
export interface RefusedChange {
  /** `namespace/name`. */
  cluster: string;
  /** Paths under `spec`. The values are left out, so that a bundle can hold this. */
  fields: string[];
}
