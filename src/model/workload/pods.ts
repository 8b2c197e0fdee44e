import { at, list, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { nameOf, namespaceOf, ownerName, type KubeObject } from '../../inventory/object';
import { readSelector, selects } from '../../inventory/selector';
import type { Snapshot } from '../../inventory/snapshot';
import { condition, whenTrue } from '../conditions';

export const UNINITIALIZED_TAINT = 'node.cloudprovider.kubernetes.io/uninitialized';

/** For a Pod or a Node. */
export const isReady = (object: KubeObject): boolean => whenTrue(object, 'Ready') !== undefined;

export const nodeNameOf = (pod: KubeObject): string | undefined => text(pod, 'spec.nodeName');

export const ownerKindOf = (pod: KubeObject): string | undefined => pod.metadata.ownerReferences[0]?.kind;

export function isFinished(pod: KubeObject): boolean {
  const phase = text(pod, 'status.phase');
  return phase === 'Succeeded' || phase === 'Failed';
}

/** Whether a built-in controller keeps it running, and replaces it when it is evicted. */
export function isReplicated(pod: KubeObject): boolean {
  return ['ReplicaSet', 'StatefulSet', 'ReplicationController'].some((kind) => kind === ownerKindOf(pod));
}

export function daemonSetOf(pod: KubeObject, inside: Snapshot): KubeObject | undefined {
  const name = ownerName(pod, KINDS.DaemonSet.kind);
  return name === undefined ? undefined : inside.get(KINDS.DaemonSet, namespaceOf(pod), name);
}

/** Whether a Deployment, DaemonSet or StatefulSet runs this Pod. Selectors can overlap, so the owner must fit too. */
export function isPodOf(workload: KubeObject, pod: KubeObject): boolean {
  if (namespaceOf(workload) !== namespaceOf(pod)) return false;
  if (workload.kind !== KINDS.Deployment.kind) return ownerName(pod, workload.kind) === nameOf(workload);
  return (
    ownerName(pod, 'ReplicaSet')?.replace(/-[^-]+$/, '') === nameOf(workload) &&
    selects(readSelector(at(workload, 'spec.selector')), pod.metadata.labels)
  );
}

export function isOnUnreachableNode(pod: KubeObject, inside: Snapshot): boolean {
  return condition(inside.get(KINDS.Node, undefined, nodeNameOf(pod)), 'Ready')?.status === 'Unknown';
}

/** The kubelet has registered the Node, and no cloud controller has completed it yet. */
export function isUninitialized(node: KubeObject): boolean {
  return list(node, 'spec.taints').some((taint) => text(taint, 'key') === UNINITIALIZED_TAINT);
}

export function namespaceLabels(namespace: string, inside: Snapshot): Record<string, string> {
  return inside.get(KINDS.Namespace, undefined, namespace)?.metadata.labels ?? {};
}
