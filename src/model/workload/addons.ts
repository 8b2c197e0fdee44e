// The workloads that a cluster needs in order to work: its addons, the cloud controller, CoreDNS and kube-proxy.
import { flag, list, numberAt, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, nameOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { WORKLOAD_LABEL } from '../../inventory/workload';

const KUBEADM_APPS = ['kube-dns', 'coredns', 'kube-proxy'];

export const isAppliedByOperator = ({ metadata }: KubeObject): boolean =>
  metadata.labels[WORKLOAD_LABEL.addon] === 'owned';

export function isAddonWorkload(workload: KubeObject): boolean {
  const { labels, name, namespace } = workload.metadata;
  if (isAppliedByOperator(workload)) return true;
  if (namespace !== 'kube-system') return false;
  // No Node is initialized without the cloud controller, whoever has installed it.
  return isCloudController(workload) || KUBEADM_APPS.some((app) => app === name || app === labels[WORKLOAD_LABEL.app]);
}

export function addonWorkloads(inside: Snapshot): KubeObject[] {
  return [KINDS.DaemonSet, KINDS.Deployment, KINDS.StatefulSet]
    .flatMap((kind) => inside.all(kind))
    .filter((workload) => isAddonWorkload(workload) && !isDeleting(workload));
}

/** A CNI's DaemonSet installs its configuration on each Node. */
export function isCni(workload: KubeObject): boolean {
  const hostPaths = list(workload, 'spec.template.spec.volumes').map((volume) => text(volume, 'hostPath.path'));
  const installsConfig = hostPaths.some((path) => path?.includes('/cni/net.d'));
  return workload.kind === KINDS.DaemonSet.kind && (installsConfig || /\bcni\b/.test(nameOf(workload)));
}

export const isCloudController = (workload: KubeObject): boolean => /cloud-controller|\bccm\b/.test(nameOf(workload));

/** How far a workload's status is from its spec. */
export interface Shortfall {
  desired: number;
  available: number;
  /** The Pods of an older template that its controller will replace by itself. */
  outdated: number;
  isObserved: boolean;
}

function updatesByItself(workload: KubeObject): boolean {
  return (
    !flag(workload, 'spec.paused') &&
    text(workload, 'spec.updateStrategy.type') !== 'OnDelete' &&
    !numberAt(workload, 'spec.updateStrategy.rollingUpdate.partition')
  );
}

/** Undefined if the workload is rolled out and all its Pods are available. */
export function shortfallOf(workload: KubeObject): Shortfall | undefined {
  const count = (field: string) => numberAt(workload, `status.${field}`) ?? 0;
  const isDaemonSet = workload.kind === KINDS.DaemonSet.kind;
  const desired = isDaemonSet ? count('desiredNumberScheduled') : (numberAt(workload, 'spec.replicas') ?? 1);
  const available = count(isDaemonSet ? 'numberAvailable' : 'availableReplicas');
  const updated = count(isDaemonSet ? 'updatedNumberScheduled' : 'updatedReplicas');
  // A Deployment keeps an old Pod available beside a new one that fails.
  const outdated = updatesByItself(workload) ? Math.max(Math.max(desired, count('replicas')) - updated, 0) : 0;
  const isObserved = count('observedGeneration') >= (workload.metadata.generation ?? 0);
  return isObserved && available >= desired && outdated === 0
    ? undefined
    : { desired, available, outdated, isObserved };
}
