import type { CloudReading } from '../../../inventory/cloud';
import { at } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import type { Api } from '../../../kube/api/api';
import { cloudOf } from '../../../model/cloud/readings';
import type { Cluster } from '../../../model/cluster/cluster';
import type { Machine } from '../../../model/cluster/machine';
import type { Model } from '../../../model/model';
import type { Proposal } from '../../../model/upgrade/proposal';
import { present } from '../../../util/collections';
import { SECOND } from '../../../util/time';
import type { Access, SourceReader } from '../source';
import { readHop } from './hop';
import { CloudHttp } from './http';
import { Keystone } from './keystone';
import { Look } from './look';
import { ownLogin } from './own-login';
import { machinesInDoubt, serverOf } from './servers';
import { Tally } from './tally';

const isOpenStack = ({ infraRef }: Cluster) => infraRef?.kind === KINDS.OpenStackCluster;

async function readCluster(cluster: Cluster, look: Look): Promise<CloudReading[]> {
  // A new Cluster has no infrastructure yet.
  if (!cluster.infraRef) return [];
  if (!isOpenStack(cluster)) return [{ cluster: cluster.key, otherProvider: cluster.infraRef.kind.kind }];
  const tally = new Tally(look, cluster);
  const read = async (machine: Machine) => {
    const project = await tally.enter(at(machine.server, 'spec.identityRef') ?? at(machine.infra, 'spec.identityRef'));
    return project && tally.attempt(serverOf(machine, project));
  };
  // In another project, every server would look deleted.
  if (!(await tally.enterOwnProject())) return [tally.reading()];
  const servers = present(await Promise.all(machinesInDoubt(cluster).map(read)));
  return [{ ...tally.reading(), servers }];
}

function readRoute(proposal: Proposal, look: Look, model: Model): Promise<CloudReading>[] {
  const { cluster, later } = proposal;
  if (!isOpenStack(cluster) || cloudOf(cluster, model)?.problem) return [];
  return [proposal, ...later].map((hop) => readHop(hop, new Tally(look, cluster), model));
}

export function cloudReader(management: Api, access: Access): SourceReader<CloudReading> {
  const name = access.clouds?.osCloud;
  const own = name === undefined ? undefined : ownLogin(name);
  const { timeout, onRequest } = management.client.transport.options;
  const keystone = new Keystone(new CloudHttp(timeout, onRequest));
  return {
    reuseFor: 30 * SECOND,
    wanted({ clusters }) {
      const look = new Look(management, keystone, own);
      return clusters.map((cluster) => ({
        key: cluster.key,
        version: cluster.machines.map(({ object }) => object.metadata.resourceVersion).join(),
        read: () => readCluster(cluster, look),
      }));
    },
    foresee(proposals, model) {
      const look = new Look(management, keystone, own);
      return Promise.all(proposals.flatMap((proposal) => readRoute(proposal, look, model)));
    },
  };
}
