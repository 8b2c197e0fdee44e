import { isKubeadm } from '../../../model/cluster/groups';
import { hasMachinesToRoll, isChanging } from '../../../model/cluster/progress';
import type { AssessedCluster, Model } from '../../../model/model';
import type { ProviderId } from '../../../model/platform/providers';

const NEEDS: Record<ProviderId, (cluster: AssessedCluster) => boolean> = {
  core: () => true,
  // Its admission webhook guards every Cluster, on a stack or not.
  cso: () => true,
  controlPlane: ({ controlPlane }) => controlPlane !== undefined && isKubeadm(controlPlane),
  bootstrap: hasMachinesToRoll,
  capo: ({ infraRef }) => infraRef?.kind.kind === 'OpenStackCluster',
  cspo: ({ release }) => release?.providerRef !== undefined && !release.ready,
};

/** The clusters whose outstanding change cannot go on without a provider. */
export function clustersNeeding(id: ProviderId | undefined, model: Model): AssessedCluster[] {
  return id ? model.clusters.filter((cluster) => isChanging(cluster) && NEEDS[id](cluster)) : [];
}
