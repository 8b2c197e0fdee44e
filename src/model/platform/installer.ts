import type { Installer } from '../../contract/providers';
import type { KubeObject } from '../../inventory/object';
import { gitOpsMarker } from '../gitops';

const OPERATOR_KINDS = ['CoreProvider', 'BootstrapProvider', 'ControlPlaneProvider', 'InfrastructureProvider'];

/** The object of the Cluster API operator that a provider's object belongs to. */
export const operatorOwnerOf = ({ metadata }: KubeObject) =>
  metadata.ownerReferences.find(({ kind }) => OPERATOR_KINDS.includes(kind));

/** clusterctl sees, moves and prunes only the objects that have its label. */
export const hasClusterctlLabel = ({ metadata }: KubeObject): boolean =>
  'clusterctl.cluster.x-k8s.io' in metadata.labels;

/** The tool that has applied a provider's Deployment or CRD. The others may apply a manifest with clusterctl's label. */
export function installerOf(object: KubeObject): Installer {
  if (operatorOwnerOf(object)) return 'cluster-api-operator';
  const marker = gitOpsMarker(object);
  // Kubebuilder puts that label into every manifest.
  if (marker && marker.key !== 'app.kubernetes.io/instance') return marker.owner;
  return hasClusterctlLabel(object) ? 'clusterctl' : 'manifests';
}
