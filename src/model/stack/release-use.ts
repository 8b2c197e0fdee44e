// Which releases the clusters still need. The operator deletes a release once its ClusterStack stops listing it.
import { text } from '../../inventory/fields';
import type { Cluster } from '../cluster/cluster';
import { runningReleases } from '../cluster/running-release';
import type { Release } from './releases';
import { isLaterRelease } from '../upgrade/target';
import { sameFamily } from './stack-name';

/**
 * The releases other than its own that a cluster could be set back to: the one that its control plane still runs, or
 * else the last earlier one of the same Kubernetes version.
 */
export function waysBack(cluster: Cluster): Release[] {
  const { stack, release: own, releases, controlPlane } = cluster;
  if (!stack) return [];
  const running = runningReleases(cluster);
  if (own && running.length && !running.includes(own)) return running;
  const version = text(controlPlane?.object, 'status.version') ?? cluster.version;
  const isEarlier = (release: Release) => sameFamily(release.id, stack) && own && isLaterRelease(own, release);
  return releases.filter((release) => release.kubernetesVersion === version && isEarlier(release)).slice(-1);
}
