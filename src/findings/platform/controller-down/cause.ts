import type { FindingDraft } from '../../finding';

export const reasons = {
  'scaled-to-zero': 'Someone scaled the Deployment to zero.',
  'crash-loop': 'Its container keeps exiting. The log of the previous container says why.',
  'out-of-memory': 'Its container keeps being killed at its memory limit.',
  'not-available': 'No Pod is ready, for example because none can be scheduled or the image cannot be pulled.',
  'extension-undiscovered':
    'Cluster API exits a minute after each start while any ExtensionConfig cannot be discovered. `providers --to` reports this ahead, because an upgrade restarts it.',
  missing: 'Its CRDs are installed and in use, but it has no Deployment.',
  'upgrade-interrupted':
    '`clusterctl upgrade` scales every provider to zero, and then deletes and installs them one by one. It has stopped partway, and never rolls back.',
};
export type Reason = keyof typeof reasons;

/** Why one provider is down. `state` completes "Deployment NAME …". */
export type Cause = Pick<
  FindingDraft<Reason>,
  'reason' | 'help' | 'evidence' | 'inspect' | 'manual' | 'needsLog' | 'since'
> & {
  state: string;
  /** It comes back by itself once another provider does. */
  waitsForOther?: boolean;
};
