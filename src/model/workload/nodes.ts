// What the workload cluster knows about a Machine's Node.
import { text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { createdAt, nameOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import type { Machine } from '../cluster/machine';
import { whenFalse } from '../conditions';
import { addonTroubles, type AddonTrouble } from './addon-trouble';
import { isCloudController, isCni } from './addons';
import { podTrouble, type PodTrouble } from './pod-trouble';
import { isPodOf, isUninitialized, nodeNameOf } from './pods';

export type Arrival =
  | { state: 'never-came' }
  /** `controller` is set if the cloud controller's own workload is in trouble. */
  | { state: 'awaits-cloud-controller'; node: KubeObject; controller?: AddonTrouble }
  /** The Node is complete, and Cluster API has not matched it to the Machine. */
  | { state: 'registered'; node: KubeObject };

export const nodeNameOfMachine = ({ object }: Machine): string | undefined => text(object, 'status.nodeRef.name');

/** Without a nodeRef or a provider ID, only the host name links the two. It is the server's name, perhaps with a domain. */
function findNode(machine: Machine, inside: Snapshot): KubeObject | undefined {
  const providerId = text(machine.object, 'spec.providerID');
  const names = [nodeNameOfMachine(machine), machine.name, machine.infraRef?.name];
  return inside.all(KINDS.Node).find((node) => {
    const name = nameOf(node);
    const hasSameId = providerId !== undefined && text(node, 'spec.providerID') === providerId;
    return hasSameId || names.includes(name) || names.includes(name.replace(/\..*/, ''));
  });
}

/** How far the Node of a Machine without a nodeRef has come. Undefined if the Nodes do not tell. */
export function nodeArrival(machine: Machine, inside: Snapshot): Arrival | undefined {
  if (!inside.knows(KINDS.Node)) return undefined;
  const lacksProviderId = (candidate: KubeObject) => !text(candidate, 'spec.providerID');
  const node = findNode(machine, inside);
  if (!node) {
    // A Node without a provider ID that is younger than the Machine may be its Node under another name.
    const born = createdAt(machine.object) ?? 0;
    const hasCandidate = inside
      .all(KINDS.Node)
      .some((other) => lacksProviderId(other) && (createdAt(other) ?? 0) >= born);
    return hasCandidate ? undefined : { state: 'never-came' };
  }
  if (!lacksProviderId(node) && !isUninitialized(node)) return { state: 'registered', node };
  const controller = addonTroubles(inside).find(({ workload }) => isCloudController(workload));
  return { state: 'awaits-cloud-controller', node, controller };
}

/** What is wrong with the CNI on a Machine's Node. `trouble` is absent if the Node has no CNI Pod at all. */
export function cniProblem(
  machine: Machine,
  inside: Snapshot,
): { daemonSet: KubeObject; trouble?: PodTrouble } | undefined {
  const node = findNode(machine, inside);
  const isReporting = whenFalse(node, 'Ready') !== undefined;
  if (!node || !isReporting || !inside.knows(KINDS.Pod)) return undefined;
  const daemonSets = inside.all(KINDS.DaemonSet).filter(isCni);
  const onNode = inside.all(KINDS.Pod).filter((pod) => nodeNameOf(pod) === nameOf(node));
  const running = daemonSets.flatMap((daemonSet) =>
    onNode
      .filter((pod) => isPodOf(daemonSet, pod))
      .map((pod) => ({ daemonSet, trouble: podTrouble(pod, inside.contents.now) })),
  );
  if (running.length) return running.find(({ trouble }) => trouble);
  const [daemonSet] = daemonSets;
  return daemonSet && { daemonSet };
}
