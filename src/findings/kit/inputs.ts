import { KINDS, type Kind } from '../../inventory/kinds';
import type { Cluster } from '../../model/cluster/cluster';
import { unique } from '../../util/collections';

export const controlPlaneKind = ({ controlPlaneRef }: Cluster): Kind =>
  controlPlaneRef?.kind ?? KINDS.KubeadmControlPlane;

/** The kinds of the worker groups that the Cluster's topology declares. */
export const workerKinds = ({ workerEntries }: Cluster): Kind[] =>
  unique(workerEntries.map(({ role }) => (role === 'pool' ? KINDS.MachinePool : KINDS.MachineDeployment)));
