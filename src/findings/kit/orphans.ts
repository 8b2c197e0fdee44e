// Files often hold only the Machine or control plane that someone pasted. The usual checks run on those too.
import { GROUP } from '../../inventory/kind';
import { KINDS } from '../../inventory/kinds';
import { nameOf, splitKey, toKubeObject, type KubeObject } from '../../inventory/object';
import { clusterKeyOf, clusterReader } from '../../model/cluster/cluster';
import { assessProgress } from '../../model/cluster/progress';
import { missingClusters } from '../../model/missing-clusters';
import type { AssessedCluster, Model } from '../../model/model';
import { groupBy, present } from '../../util/collections';
import type { ClusterCheck, PlatformCheck } from '../check';

/** A Cluster without a topology, which says no more than that its control plane is up. */
function standIn(key: string, controlPlane: KubeObject | undefined): KubeObject | undefined {
  const controlPlaneRef = controlPlane && {
    apiVersion: controlPlane.apiVersion,
    kind: controlPlane.kind,
    name: nameOf(controlPlane),
  };
  return toKubeObject({
    apiVersion: `${GROUP.capi}/v1beta1`,
    kind: KINDS.Cluster.kind,
    metadata: splitKey(key),
    spec: { controlPlaneRef },
    status: { controlPlaneReady: true },
  });
}

function readOrphans(model: Model): AssessedCluster[] {
  const keys = missingClusters(model);
  if (!keys.length) return [];
  const { snapshot } = model;
  const controlPlanes = groupBy(snapshot.all(KINDS.KubeadmControlPlane), clusterKeyOf);
  return present(keys.map((key) => standIn(key, controlPlanes.get(key)?.[0])))
    .map(clusterReader(snapshot, new Map()))
    .map((cluster) => ({ ...cluster, unread: [], progress: assessProgress(cluster, snapshot) }));
}

const orphansByModel = new WeakMap<Model, AssessedCluster[]>();

function orphansOf(model: Model): AssessedCluster[] {
  const orphans = orphansByModel.get(model) ?? readOrphans(model);
  orphansByModel.set(model, orphans);
  return orphans;
}

/** Runs a check on every cluster, and also on the members of a Cluster that the files lack. */
export function withOrphans<Reason extends string>(
  check: ClusterCheck<Reason>,
): { cluster: ClusterCheck<Reason>; platform: PlatformCheck<Reason> } {
  const platform: PlatformCheck<Reason> = {
    run: (model, context) =>
      orphansOf(model)
        .filter((cluster) => check.applies?.(cluster, model) !== false)
        .flatMap((cluster) => check.run(cluster, context)),
  };
  return { cluster: check, platform };
}
