// Whether a login leads to the project that the cluster runs in.
import { text } from '../../../inventory/fields';
import { serverIdOf } from '../../../model/cloud/server';
import type { Cluster } from '../../../model/cluster/cluster';
import { present } from '../../../util/collections';
import type { Project } from './project';
import { readServer } from './servers';
import { declinedWith } from './unreadable';

const SERVERS_TRIED = 3;

/** `absent`: too much of what should be there is missing for all of it to have been deleted. */
export type Ownership = 'own' | 'foreign' | 'absent' | 'unknown';

/** An administrator sees every project's servers, so their owner counts, and not that they can be read. */
export async function ownershipOf(cluster: Cluster, infrastructure: unknown, project: Project): Promise<Ownership> {
  const machines = cluster.machines
    .filter(serverIdOf)
    .toSorted((a, b) => Number(b.stage === 'ready') - Number(a.stage === 'ready'))
    .slice(0, SERVERS_TRIED);
  // A network can be another project's, but the security groups that CAPO has made cannot.
  const group = text(infrastructure, 'status.controlPlaneSecurityGroup.id');
  const ownerOfGroup = async (id: string) => {
    const answer = await project.get('network', ['security-groups', id]).catch(declinedWith(404));
    return text(answer, 'security_group.project_id') ?? text(answer, 'security_group.tenant_id');
  };
  const questions = present([
    ...machines.map((machine) => async () => text(await readServer(serverIdOf(machine) ?? '', project), 'tenant_id')),
    group && (() => ownerOfGroup(group)),
  ]);
  let isForeign = false;
  for (const ask of questions) {
    const owner = await ask();
    if (owner === project.token.projectId) return 'own';
    isForeign ||= owner !== undefined;
  }
  if (isForeign) return 'foreign';
  const running = machines.filter(({ stage }) => stage === 'ready').length;
  return running + Number(group !== undefined) >= 2 ? 'absent' : 'unknown';
}
