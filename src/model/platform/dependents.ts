import { isKubeadm } from '../cluster/groups';
import { hasMachinesToRoll, isChanging } from '../cluster/progress';
import type { AssessedCluster, Model } from '../model';
import { extensionCalled } from './extensions';
import type { ProviderId } from './providers';
import { parseFailedCall, webhooksCalled } from './webhooks';

const NEEDS: Record<ProviderId, (cluster: AssessedCluster) => boolean> = {
  core: () => true,
  // Its admission webhook guards every Cluster, on a stack or not.
  cso: () => true,
  controlPlane: ({ controlPlane }) => controlPlane !== undefined && isKubeadm(controlPlane),
  bootstrap: hasMachinesToRoll,
  capo: ({ infraRef }) => infraRef?.kind.kind === 'OpenStackCluster',
  cspo: ({ release }) => release?.providerRef !== undefined && !release.ready,
};

/** Whether any cluster needs a provider, if not now then for its next change. */
export function isUsed(id: ProviderId, { clusters }: Model): boolean {
  // While a provider is gone, its conversion webhook can keep the Clusters from being read.
  if (!clusters.length) return id !== 'capo' && id !== 'cspo';
  // A kubeadm control plane's machines are bootstrapped by kubeadm too.
  return clusters.some(NEEDS[id === 'bootstrap' ? 'controlPlane' : id]);
}

/** The clusters whose outstanding change cannot go on without a provider. */
export function clustersNeeding(id: ProviderId | undefined, model: Model): AssessedCluster[] {
  return id ? model.clusters.filter((cluster) => isChanging(cluster) && NEEDS[id](cluster)) : [];
}

/** The order in which an upgrade needs the providers. */
const BY_TURN: ProviderId[] = ['core', 'cso', 'cspo', 'controlPlane', 'bootstrap', 'capo'];

/** The provider that the cluster's own status shows it to be waiting for. */
function awaitedProvider(cluster: AssessedCluster, model: Model): ProviderId | undefined {
  const { error } = cluster.topology;
  if (error) {
    const call = parseFailedCall(error);
    return call ? webhooksCalled(call, model.webhooks)[0]?.provider : extensionCalled(error, model).provider;
  }
  return cluster.machines.some(({ stage }) => stage === 'provisioning') ? 'capo' : undefined;
}

/** With several providers down, a cluster is stopped by the one that it waits for, or else by the one it needs first. */
export function clustersStoppedBy(id: ProviderId | undefined, down: ProviderId[], model: Model): AssessedCluster[] {
  const needing = clustersNeeding(id, model);
  if (!id || down.length < 2 || !down.includes(id)) return needing;
  return needing.filter((cluster) => {
    const needed = BY_TURN.filter((other) => down.includes(other) && NEEDS[other](cluster));
    // While Cluster API is down, the cluster's status is stale.
    const awaited = down.includes('core') ? undefined : awaitedProvider(cluster, model);
    return id === (needed.find((other) => other === awaited) ?? needed[0]);
  });
}
