import type { Cluster } from '../../model/cluster/cluster';
import { runningReleases } from '../../model/cluster/running-release';
import { listOf } from '../../util/words';
import { refuse, type Refusal } from '../engine/plan';

/** The class to write into spec.clusterStack. A wrong one makes the operator hang or prune the wrong objects. */
export function runningClass(cluster: Cluster): string | Refusal {
  const candidates = runningReleases(cluster).map(({ id }) => id.className);
  const [running, ...others] = candidates;
  if (running && !others.length) return running;
  const why = running
    ? `it could be any of ${listOf(candidates)}`
    : 'no ready release has the Kubernetes version of the machines';
  return refuse(
    `cannot tell which release the machines run: ${why}`,
    "Set the ClusterAddon's spec.clusterStack yourself, and only to a release that is in the registry.",
  );
}
