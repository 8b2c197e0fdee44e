// What the cloud's errors mean, whether they stand in a condition or only in CAPO's log.
import { classify } from '../../../model/messages';

export const CLOUD_REASONS = {
  credentials: "OpenStack rejects the credentials, or CAPO cannot read them from the cluster's Secret.",
  'cloud-unreachable': "CAPO cannot reach OpenStack's API, or does not trust its certificate.",
  quota: "The project's quota is used up. A rollout needs room for one more machine in each group that rolls.",
  'no-capacity': 'Nova finds no host for the flavor in that availability zone.',
  'image-not-found': 'The node image is not in the cloud, or the project cannot see it.',
  'image-ambiguous': 'Several images match the filter.',
  'flavor-not-found': 'The cloud has no such flavor.',
  'cloud-error': 'The infrastructure provider reports another error, which the finding quotes.',
};
export type CloudReason = keyof typeof CLOUD_REASONS;

export const CLOUD_SIGNATURES = {
  'cloud-unreachable': /dial tcp|no such host|x509: |i\/o timeout/,
  credentials:
    /authentication err|auth option failed|did not contain key|clouds credentials|authenticat(e|ion ?failed)|requires authentication|Application Credential|secrets? "[^"]*" not found/i,
  quota: /quota|LimitExceeded/i,
  'no-capacity': /No valid host/i,
  'image-not-found': /no images were found|Image \S+ (could not be found|is not active)/,
  'image-ambiguous': /too many images were found/,
  'flavor-not-found': /no flavors were found|Flavor \S+ could not be found/,
} satisfies Partial<Record<CloudReason, RegExp>>;

export const CLOUD_HELP: Record<CloudReason, string> = {
  credentials:
    "Correct clouds.yaml in the Secret that the OpenStackCluster's identityRef names. An application credential may have expired.",
  'cloud-unreachable':
    "Check auth_url and the CA certificate in the cluster's cloud Secret, and that the management cluster can reach OpenStack.",
  quota:
    "Raise the project's quota or free some of it: a rollout creates the new machine before it deletes the old one.",
  'no-capacity': "Ask the cloud's operator for capacity, or choose another flavor or availability zone.",
  'image-not-found':
    'Upload the image under that name, or share it with the project. If the name is wrong, correct the variable or version that it is made from. CAPO then tries again by itself.',
  'image-ambiguous':
    'Delete or rename the duplicate images, so that exactly one matches. CAPO then tries again by itself.',
  'flavor-not-found': "Set the Cluster's flavor variable to a flavor that `openstack flavor list` shows.",
  'cloud-error': 'Fix that error in the cloud. For a server, `openstack server show` prints its fault.',
};

export const cloudReasonOf = (message: string): CloudReason => classify(message, CLOUD_SIGNATURES) ?? 'cloud-error';
