import type { AssessedCluster, Model } from '../../model/model';
import type { KnownIssue } from '../../model/platform/support';
import { knownIssuesAhead } from '../platform/version-unsupported';

/** A known issue, if the versions of the control plane and of its provider have it. */
export function knownIssue(
  reason: KnownIssue['reason'],
  cluster: AssessedCluster,
  model: Model,
): KnownIssue | undefined {
  const version = cluster.controlPlane?.version ?? cluster.version;
  return knownIssuesAhead(cluster, version, model).find((issue) => issue.reason === reason);
}
