// Which steps of a rollout a webhook stands in the way of.
import { stringMap } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { isKubeadm } from '../cluster/groups';
import { addonWorkloads, isAddonWorkload, isAppliedByOperator, isCni } from './addons';
import {
  applyRequest,
  catches,
  companionRequests,
  nodeRequests,
  removalRequests,
  startRequests,
  type AdmissionRequest,
  type AdmissionWebhook,
} from './admission';
import { nodeNameOfMachine } from './nodes';
import { isReplicated } from './pods';
import type { DrainedPod, Rollout } from './rollout';

export interface Impact {
  step: 'addons' | 'nodes' | 'node-pods' | 'evictions' | 'replacement-pods';
  /** An object whose request the webhook catches. */
  example: KubeObject;
  /** Whether the rollout cannot get past that request. */
  stopsRollout: boolean;
}

/** kubeadm's labels on the API server's mirror Pod, without which a control plane Machine is never healthy. */
const API_SERVER_POD = { namespace: 'kube-system', labels: { component: 'kube-apiserver', tier: 'control-plane' } };

/** The steps of a rollout that need this webhook, the most serious first. */
export function impactOf(
  webhook: AdmissionWebhook,
  { replacements, appliesAddons }: Rollout,
  drained: DrainedPod[],
  inside: Snapshot,
): Impact[] {
  const catchesOneOf = (requests: AdmissionRequest[]) => requests.some((request) => catches(webhook, request, inside));
  const rolling = new Set(replacements.map(({ machine }) => nodeNameOfMachine(machine)));
  const node = inside.all(KINDS.Node).find((item) => rolling.has(nameOf(item)) && catchesOneOf(nodeRequests(item)));

  const daemonSet = inside
    .all(KINDS.DaemonSet)
    .filter((item) => isAddonWorkload(item) || isCni(item))
    .find((item) =>
      catchesOneOf(
        startRequests({ namespace: namespaceOf(item), labels: stringMap(item, 'spec.template.metadata.labels') }),
      ),
    );
  const controlPlane = replacements.find(({ group }) => isKubeadm(group))?.group.object;
  const neededByNode = daemonSet ?? (catchesOneOf(startRequests(API_SERVER_POD)) ? controlPlane : undefined);

  const evicted = drained.filter(({ behavior }) => behavior === 'evict');
  const held = evicted.filter(({ pod }) => catchesOneOf(removalRequests(pod.metadata)));
  const heldWithoutEnd = held.find(({ replacement }) => replacement.isCertain && !replacement.drainTimeout);
  const heldPod = (heldWithoutEnd ?? held[0])?.pod;
  const lostPod = evicted.find(({ pod }) => isReplicated(pod) && catchesOneOf(startRequests(pod.metadata)))?.pod;

  const addons = appliesAddons === 'no' ? [] : addonWorkloads(inside).filter(isAppliedByOperator);
  const refused = addons.find((item) => catchesOneOf([applyRequest(item)]));
  const addon = refused ?? addons.find((item) => catchesOneOf(companionRequests(item)));

  const rolls = replacements.some(({ isCertain }) => isCertain);
  return present<Impact>([
    node && { step: 'nodes', example: node, stopsRollout: rolls },
    neededByNode && replacements.length > 0 && { step: 'node-pods', example: neededByNode, stopsRollout: rolls },
    heldPod && { step: 'evictions', example: heldPod, stopsRollout: heldWithoutEnd !== undefined },
    addon && { step: 'addons', example: addon, stopsRollout: refused !== undefined && appliesAddons === 'yes' },
    lostPod && { step: 'replacement-pods', example: lostPod, stopsRollout: false },
  ]);
}
