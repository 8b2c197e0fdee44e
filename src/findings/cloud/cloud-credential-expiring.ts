import { cloudOf } from '../../model/cloud/readings';
import { formatDuration, formatTime, MINUTE } from '../../util/time';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { cloudFact, credentialChecks, notAsked, replaceCredential } from './cloud-check';

const DAY = 24 * 60 * MINUTE;
const WARNED_WITHIN = 14 * DAY;

const reasons = {
  'within-a-day': 'It could expire in the middle of a rollout, so an upgrade is refused.',
  soon: 'It expires within 14 days.',
};
type Reason = keyof typeof reasons;

const checks = credentialChecks<Reason>(
  ({ secret, expiresAt, expiryUnknown }, cluster, { model: { now } }) => {
    if (expiryUnknown) return notAsked(cluster, "the cloud credential's expiry", expiryUnknown);
    if (expiresAt === undefined || expiresAt - now > WARNED_WITHIN) return undefined;
    return {
      severity: 'warning',
      reason: expiresAt - now < DAY ? 'within-a-day' : 'soon',
      object: secret,
      summary: `the OpenStack credential in Secret ${secret.name} expires in ${formatDuration(expiresAt - now)}`,
      help: `After that, CAPO can neither create nor delete a server. ${replaceCredential(secret)}`,
      evidence: [cloudFact(secret, 'expires', formatTime(expiresAt))],
    };
  },
  (draft) => (draft.reason === 'within-a-day' ? { ...draft, severity: 'error' } : draft),
);

const cluster: ClusterCheck<Reason> = {
  run(subject, context) {
    const reading = cloudOf(subject, context.model);
    if (!reading || reading.credentials || reading.otherProvider) return checks.cluster.run(subject, context);
    return [notAsked(subject, 'the cloud credential', '--os-cloud reads no Secret')];
  },
};

export const cloudCredentialExpiring = defineFinding({
  code: 'cloud-credential-expiring',
  title: "The cluster's OpenStack credential expires soon",
  cause:
    'With --cloud, the plugin asks Keystone when the application credential, password or token that CAPO uses expires. Once it has, no Machine can be created, replaced or deleted, and no object says why.',
  help: "Put a new credential into clouds.yaml in the Secret that the OpenStackCluster's identityRef names, and then delete the old one.",
  reasons,
  beforeUpgrade: { 'within-a-day': 'blocks' },
  checks: { ...checks, cluster },
});
