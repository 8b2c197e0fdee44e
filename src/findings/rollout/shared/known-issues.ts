import type { AssessedCluster, Model } from '../../../model/model';
import type { Trap } from '../../../model/platform/support';
import { trapsAhead } from '../../platform/version-unsupported';

/** A known issue, if the versions of the control plane and of its provider have it. */
export function knownIssue(reason: Trap['reason'], cluster: AssessedCluster, model: Model): Trap | undefined {
  const version = cluster.controlPlane?.version ?? cluster.version;
  return trapsAhead(cluster, version, model).find((issue) => issue.reason === reason);
}
