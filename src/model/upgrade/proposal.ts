import type { DryRun } from '../../inventory/dry-run';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { upgradePatch } from '../cluster/cluster';
import type { AssessedCluster, Model } from '../model';
import { findRelease, type Release } from '../stack/releases';
import { classSpelling, isNewer, parseStackName, sameFamily } from '../stack/stack-name';
import { latestOf } from '../stack/stacks';

/** An upgrade that has not been started. */
export interface Proposal {
  cluster: AssessedCluster;
  className: string;
  /** The Kubernetes version that goes with the class, if that can be told. */
  version?: string;
  release?: Release;
  clusterClass?: KubeObject;
  /** Absent for files. */
  dryRun?: DryRun;
}

function newestFor({ stack, releases, release }: AssessedCluster): string | undefined {
  if (!stack) return undefined;
  const own = releases.filter(({ id }) => sameFamily(id, stack) && id.minor === stack.minor);
  const newest = latestOf(own, stack.channel);
  // If the cluster's own release has turned unready, an older one is still no upgrade.
  return (newest && release && isNewer(release.id, newest.id) ? release : newest)?.id.className;
}

export function propose(cluster: AssessedCluster, wanted: string, model: Model): Proposal {
  const className = wanted === 'latest' ? (newestFor(cluster) ?? wanted) : classSpelling(wanted);
  const release = findRelease(cluster.releases, className);
  return {
    cluster,
    className,
    version: parseStackName(className) ? release?.kubernetesVersion : cluster.version,
    release,
    clusterClass: model.snapshot.get(KINDS.ClusterClass, cluster.classNamespace, className),
  };
}

/** The merge patch that starts the upgrade, unless the version is unknown or nothing would change. */
export function patchFor({ cluster, className, version }: Proposal): object | undefined {
  const changesAnything = className !== cluster.className || version !== cluster.version;
  return version && changesAnything ? upgradePatch(cluster, className, version) : undefined;
}
