/** What the API server said to a write that was not stored. */
export type DryRun =
  | { outcome: 'accepted' }
  /** The caller sends it later, just before the write. */
  | { outcome: 'deferred' }
  | { outcome: 'forbidden'; permission: string }
  | { outcome: 'refused' | 'failed' | 'unverified'; message: string };
