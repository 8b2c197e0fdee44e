/** What the API server said to a write that was not stored. */
export type DryRun =
  | { outcome: 'accepted' }
  | { outcome: 'forbidden'; permission: string }
  | { outcome: 'refused' | 'failed' | 'unverified'; message: string };
