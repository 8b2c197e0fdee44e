import { KINDS } from '../../inventory/kinds';
import { createdAt, deletedAt, isDeleting, keyOf, nameOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { earliest, latest } from '../../util/time';
import { plural } from '../../util/words';
import { lastTransition, whenTrue } from '../conditions';
import { addonWorkloads, isCloudController, isCni, shortfallOf, type Shortfall } from './addons';
import { podTrouble, type PodTrouble } from './pod-trouble';
import { isOnUnreachableNode, isPodOf, isReady, isUninitialized, nodeNameOf } from './pods';

export interface AddonTrouble extends Shortfall {
  workload: KubeObject;
  /** The Pods that are not ready for reasons of their own, the most telling first. */
  pods: PodTrouble[];
  since?: number;
}

/** A Pod says nothing about its addon while its Node is down, leaving or not set up, unless it is what the Node lacks. */
function isDueToNode({ pod, failingContainer }: PodTrouble, workload: KubeObject, inside: Snapshot): boolean {
  const nodeName = nodeNameOf(pod);
  if (nodeName === undefined) return false;
  const node = inside.get(KINDS.Node, undefined, nodeName);
  if (!node) return true;
  if (isOnUnreachableNode(pod, inside)) return true;
  if (isUninitialized(node)) return !isCloudController(workload);
  return !isReady(node) && !(isCni(workload) && failingContainer);
}

/** The last sign that its controller is at work. A DaemonSet has no conditions, so its Pods and the Nodes stand in. */
function lastChange(workload: KubeObject, pods: KubeObject[], inside: Snapshot): number | undefined {
  const nodes = workload.kind === KINDS.DaemonSet.kind ? inside.all(KINDS.Node) : [];
  return latest(
    [workload, ...pods, ...nodes].flatMap((object) => [
      createdAt(object),
      deletedAt(object),
      lastTransition(object, ['Ready', 'Available', 'Progressing', 'ReplicaFailure']),
    ]),
  );
}

const mostTellingFirst = (a: PodTrouble, b: PodTrouble) =>
  Number(!a.failingContainer) - Number(!b.failingContainer) || (a.since ?? 0) - (b.since ?? 0);

function troubleOf(workload: KubeObject, inside: Snapshot): AddonTrouble | undefined {
  const shortfall = shortfallOf(workload);
  if (!shortfall) return undefined;
  const all = inside.all(KINDS.Pod).filter((pod) => isPodOf(workload, pod));
  const unready = present(all.map((pod) => podTrouble(pod, inside.contents.now)));
  const pods = unready.filter((trouble) => !isDueToNode(trouble, workload, inside)).sort(mostTellingFirst);
  if (pods.length) return { ...shortfall, workload, pods, since: earliest(pods.map(({ since }) => since)) };

  const leavingDeadNodes = all.filter((pod) => isDeleting(pod) && isOnUnreachableNode(pod, inside));
  const dueToNodes = unready.length + leavingDeadNodes.length;
  if (dueToNodes > 0 && shortfall.available + dueToNodes >= shortfall.desired) return undefined;
  // Nothing shows when an edit was made that its controller has not seen.
  return { ...shortfall, workload, pods, since: shortfall.isObserved ? lastChange(workload, all, inside) : undefined };
}

/** The addon workloads that are not rolled out or not ready, other than because of a Node. */
export function addonTroubles(inside: Snapshot): AddonTrouble[] {
  return present(addonWorkloads(inside).map((workload) => troubleOf(workload, inside)));
}

/** Such as "DaemonSet kube-system/cilium has 1 of 2 Pods available: Pod cilium-x cannot be scheduled". */
export function describeAddonTrouble({ workload, desired, available, outdated, pods: [first] }: AddonTrouble): string {
  const rollout =
    outdated > 0 ? `has ${plural(outdated, 'Pod')} left to update` : 'has a change that is not rolled out';
  const state = available < desired ? `has ${available} of ${plural(desired, 'Pod')} available` : rollout;
  const cause = first ? `Pod ${nameOf(first.pod)} ${first.description}` : whenTrue(workload, 'ReplicaFailure')?.message;
  return present([`${workload.kind} ${keyOf(workload)} ${state}`, cause]).join(': ');
}
