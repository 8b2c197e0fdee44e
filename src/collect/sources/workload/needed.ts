// Which objects a finding can be about. A healthy cluster has almost none, so a fleet's Pods are never held in memory.
import { LABEL } from '../../../inventory/keys';
import { KINDS, type KindSpec } from '../../../inventory/kinds';
import { isDeleting, nameOf, namespaceOf, type KubeObject } from '../../../inventory/object';
import type { Snapshot } from '../../../inventory/snapshot';
import { addonWorkloads, isAddonWorkload, shortfallOf } from '../../../model/workload/addons';
import { catchesAnyRequestFor, failClosedWebhooks } from '../../../model/workload/admission';
import { allowsDisruption, budgetIndex, missingReplicas } from '../../../model/workload/budgets';
import { mayBeAwaited, type DrainRule } from '../../../model/workload/drain-rules';
import { daemonSetOf, isPodOf, isReady, nodeNameOf } from '../../../model/workload/pods';
import { pinnedNode, returnPredictor } from '../../../model/workload/returning-pods';
import { isBehind, webhookOutages } from '../../../model/workload/webhook-outages';
import { present } from '../../../util/collections';

const isDeploymentNeeded = (deployment: KubeObject): boolean =>
  isAddonWorkload(deployment) || pinnedNode(deployment) !== undefined || missingReplicas(deployment) > 0;

/** Returns a test for the Services of the webhooks that fail closed, and for their EndpointSlices. */
function servesWebhook(inside: Snapshot): (object: KubeObject) => boolean {
  const services = present(failClosedWebhooks(inside).map(({ service }) => service));
  return (object) => {
    const serviceName = object.kind === KINDS.Service.kind ? nameOf(object) : object.metadata.labels[LABEL.service];
    return services.some(({ namespace, name }) => namespace === namespaceOf(object) && name === serviceName);
  };
}

/** Returns a test for the Pods to keep, given all other kinds. */
function podFilter(inside: Snapshot, rules: DrainRule[]): (pod: KubeObject) => boolean {
  const budgetsOf = budgetIndex(inside);
  const unsettledAddons = addonWorkloads(inside).filter((workload) => shortfallOf(workload));
  const unreadyNodes = new Set(
    inside
      .all(KINDS.Node)
      .filter((node) => !isReady(node))
      .map(nameOf),
  );
  const outages = webhookOutages(inside);
  const comesBack = returnPredictor(inside);

  const mayHoldDrain = (pod: KubeObject) => {
    const budgets = budgetsOf(pod);
    return (
      budgets.length > 1 ||
      budgets.some((budget) => !allowsDisruption(budget)) ||
      mayBeAwaited(pod, rules, inside) ||
      isDeleting(pod) ||
      comesBack(pod) !== undefined
    );
  };
  const showsAddonHealth = (pod: KubeObject) =>
    unsettledAddons.some((workload) => isPodOf(workload, pod)) ||
    (daemonSetOf(pod, inside) !== undefined && unreadyNodes.has(nodeNameOf(pod) ?? ''));
  const concernsOutage = (pod: KubeObject) =>
    outages.some((outage) => isBehind(outage, pod) || catchesAnyRequestFor(outage.webhook, pod, inside));

  return (pod) => mayHoldDrain(pod) || showsAddonHealth(pod) || concernsOutage(pod);
}

export interface Selection {
  kind: KindSpec;
  keep?: (object: KubeObject) => boolean;
}

/** What is listed after the Nodes. What one round has read decides what the next one keeps. */
export const ROUNDS: ((soFar: Snapshot, rules: DrainRule[]) => Selection[])[] = [
  () => [
    { kind: KINDS.Namespace },
    { kind: KINDS.PodDisruptionBudget },
    { kind: KINDS.MutatingWebhookConfiguration },
    { kind: KINDS.ValidatingWebhookConfiguration },
    { kind: KINDS.DaemonSet },
    { kind: KINDS.StatefulSet },
    { kind: KINDS.Deployment, keep: isDeploymentNeeded },
  ],
  (soFar) => [KINDS.Service, KINDS.EndpointSlice].map((kind) => ({ kind, keep: servesWebhook(soFar) })),
  (soFar, rules) => [{ kind: KINDS.Pod, keep: podFilter(soFar, rules) }],
];
