import { serverIdOf } from '../../model/cloud/server';
import { plural } from '../../util/words';
import { defineFinding } from '../finding';
import { cloudFact, groupCheck, inCloud } from './cloud-check';

const check = groupCheck<never>(({ group, machines, surge, cloud: { serverGroups = [] } }) => {
  const [serverGroup] = serverGroups;
  if (serverGroup?.policy !== 'anti-affinity' || serverGroups.length > 1) return [];
  const { id, members } = serverGroup;
  const own = group.machines.filter((machine) => members.includes(serverIdOf(machine) ?? '')).length;
  // Old servers outside the group take none of its hosts.
  const hosts = members.length - own + Math.min(machines + surge, machines + own);
  if (hosts <= Math.max(members.length, 1)) return [];
  const object = inCloud('ServerGroup', id);
  return [
    {
      severity: 'warning',
      object,
      summary: `server group ${id} has hard anti-affinity, so the rollout needs ${hosts} hosts with room`,
      help: 'A project cannot count the hosts, so ask the cloud\'s operator. With too few, a new server fails with "No valid host". A server group with soft-anti-affinity has no such limit.',
      evidence: [cloudFact(object, 'policy', `anti-affinity, with ${plural(members.length, 'member')}`)],
    },
  ];
});

export const cloudAntiAffinity = defineFinding({
  code: 'cloud-anti-affinity',
  title: 'Hard anti-affinity needs a spare host',
  cause:
    'The new servers join a server group with the policy anti-affinity, which allows one member on each host. A rollout creates a server before it deletes one, so it needs more hosts than the group has members. Only an administrator can see whether there are that many.',
  help: "Ask the cloud's operator, or use a server group with the policy soft-anti-affinity.",
  checks: { preflight: check },
});
