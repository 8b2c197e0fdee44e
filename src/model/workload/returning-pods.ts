// Pods whose replacement can land on the Node that is being drained, so that the drain never finds it empty.
import { list, record, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { WORKLOAD_LABEL } from '../../inventory/workload';
import { isFinished, isPodOf, isReplicated, nodeNameOf } from './pods';

const CORDON_TAINT = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };

export interface Return {
  /** The object and the field that let it come back. */
  object: KubeObject;
  field: string;
  /** The replacement cannot run on any other Node. */
  isPinned: boolean;
}

/** The Node that a workload's Pod template names. Such Pods bypass the scheduler, and so the cordon. */
export const pinnedNode = (workload: KubeObject): string | undefined => text(workload, 'spec.template.spec.nodeName');

function toleratesCordon(toleration: unknown): boolean {
  const { key, effect } = CORDON_TAINT;
  const matchesValue = text(toleration, 'operator') === 'Exists' || !text(toleration, 'value');
  return matchesValue && (text(toleration, 'key') ?? key) === key && (text(toleration, 'effect') ?? effect) === effect;
}

/** Returns a function that says how a Pod's replacement can come back to a cordoned Node, if it can. */
export function returnPredictor(inside: Snapshot): (pod: KubeObject) => Return | undefined {
  const pinning = [...inside.all(KINDS.Deployment), ...inside.all(KINDS.StatefulSet)].filter(pinnedNode);
  return (pod) => {
    if (!isReplicated(pod) || isFinished(pod)) return undefined;
    const owner = pinning.find((workload) => isPodOf(workload, pod) && pinnedNode(workload) === nodeNameOf(pod));
    if (owner) return { object: owner, field: 'spec.template.spec.nodeName', isPinned: true };
    if (!list(pod, 'spec.tolerations').some(toleratesCordon)) return undefined;
    const isPinned = WORKLOAD_LABEL.hostname in record(pod, 'spec.nodeSelector');
    return { object: pod, field: 'spec.tolerations', isPinned };
  };
}
