import { titleOfWanted } from '../../model/cloud/template';
import type { CannotTell } from '../check';
import { defineFinding } from '../finding';
import { cloudFact, groupCheck, inCloud, notAsked, type GroupSubject, type Obstacle } from './cloud-check';

const reasons = {
  'server-group': 'The project has no such server group, or several of that name.',
  'key-pair': "The credential's user has no such key pair. Key pairs belong to a user, not to the project.",
};
type Answer = Obstacle<keyof typeof reasons> | CannotTell | undefined;

function serverGroup({ after, cloud: { serverGroups } }: GroupSubject): Answer {
  if (!after.serverGroup || !serverGroups || serverGroups.length === 1) return undefined;
  const object = inCloud('ServerGroup', titleOfWanted(after.serverGroup));
  return {
    reason: 'server-group',
    object,
    summary: serverGroups.length
      ? `${serverGroups.length} server groups are named ${object.name}, and CAPO needs exactly one`
      : `server group ${object.name} is not in the project`,
    help: "Set the Cluster's variable for it to the ID of one of the project's server groups, with --set.",
    evidence: [cloudFact(object, 'matches', serverGroups.map(({ id }) => id).join(', ') || 'none')],
    inspect: 'openstack server group list',
  };
}

function keyPair({ after, cloud, hop }: GroupSubject): Answer {
  if (!after.keyPair || cloud.hasKeyPair) return undefined;
  if (cloud.hasKeyPair === undefined) {
    return notAsked(hop.cluster, `key pair ${after.keyPair}`, "it belongs to the user of the cluster's own credential");
  }
  const object = inCloud('KeyPair', after.keyPair);
  return {
    reason: 'key-pair',
    object,
    summary: `the credential's user has no key pair ${object.name}`,
    help: "Create the key pair while logged in as that user, or correct the Cluster's variable for it with --set.",
    evidence: [cloudFact(object, 'matches', 'none')],
    inspect: 'openstack keypair list',
  };
}

export const cloudResourceMissing = defineFinding({
  code: 'cloud-resource-missing',
  title: 'A server group or key pair of the new servers is missing',
  cause:
    "With --cloud, the plugin renders the target's machine templates, and looks up the server group and the SSH key pair that they name. Running servers do not need either, so one that was deleted shows only at the next rollout.",
  help: "Create it, or correct the Cluster's variable that names it.",
  reasons,
  checks: { preflight: groupCheck((subject) => [serverGroup(subject), keyPair(subject)]) },
});
