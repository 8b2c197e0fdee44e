/** What the API server said to a write that was not stored. */
export type DryRun =
  /** With `asApplied`, it was sent as the field manager that applies the Cluster, so the server removed what Git drops. */
  | { outcome: 'accepted'; asApplied?: boolean }
  /** The caller sends it later, just before the write. */
  | { outcome: 'deferred' }
  /** It was not sent, because the manifest has a field in a place where no API server takes it. */
  | { outcome: 'malformed'; message: string }
  | { outcome: 'forbidden'; permission: string }
  | { outcome: 'refused' | 'failed' | 'unverified'; message: string };
