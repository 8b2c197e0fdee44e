import { time } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { createdAt, deletedAt, nameOf, refOf, titleOf } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { WORKLOAD_ANNOTATION } from '../../inventory/workload';
import { lastTransition } from '../../model/conditions';
import { fact } from '../../model/evidence';
import { serviceTitle } from '../../model/platform/webhooks';
import { failClosedWebhooks, type AdmissionWebhook } from '../../model/workload/admission';
import { podTrouble } from '../../model/workload/pod-trouble';
import { isFinished } from '../../model/workload/pods';
import { drainedPods, type Rollout } from '../../model/workload/rollout';
import { impactOf, type Impact } from '../../model/workload/webhook-impact';
import { isBehind, isExternal, webhookOutages, type WebhookOutage } from '../../model/workload/webhook-outages';
import { present } from '../../util/collections';
import { latest } from '../../util/time';
import type { CannotTell, Context } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { faultTiming, waitTiming, type Timing } from '../kit/timing';
import { inWorkload, predictionTiming, rolloutChecks } from './workload-check';

const reasons = {
  nodes: 'It catches Nodes, so a new Node cannot register or an old one cannot be cordoned.',
  'node-pods':
    "It catches Pods that a new Node needs: those of an addon's DaemonSet, or the control plane's mirror Pods.",
  evictions: 'It catches the eviction or deletion of Pods, so a drain cannot finish.',
  addons:
    "It catches the addons' workloads, or the kinds that their charts usually hold, so the operator cannot apply them.",
  'replacement-pods':
    'It catches only other Pods. The upgrade can go on, but the Pods that it evicts are not replaced.',
};
type Reason = keyof typeof reasons;

const CONSEQUENCES: Record<Reason, string> = {
  nodes: 'Nodes cannot join or be cordoned',
  'node-pods': 'the Pods that a new Node needs cannot start',
  evictions: 'Pods cannot be evicted',
  addons: "the operator's changes to the addons can be refused",
  'replacement-pods': 'evicted Pods cannot be replaced',
};

const EFFECTS = {
  nodes: ['node-not-joined', 'node-not-ready', 'drain-blocked'],
  'node-pods': ['node-not-joined', 'node-not-ready', 'control-plane-unhealthy', 'addon-unhealthy'],
  evictions: ['drain-blocked'],
  addons: ['addon-apply-failed', 'addon-stage-waiting'],
  'replacement-pods': [],
} as const;

function outageTiming(outage: WebhookOutage, inside: Snapshot, context: Context): Timing {
  const pods = inside.all(KINDS.Pod).filter((pod) => isBehind(outage, pod) && !isFinished(pod));
  // A drain moves the webhook's own Pods too. While one is on its way, that is a normal wait.
  if (pods.length) {
    const times = pods.map((pod) => podTrouble(pod, context.model.now)?.since ?? deletedAt(pod) ?? lastTransition(pod));
    return waitTiming(context, latest(times));
  }
  const changes = outage.slices.map((slice) =>
    time(slice.metadata.annotations[WORKLOAD_ANNOTATION.endpointsChanged], ''),
  );
  return faultTiming(context, latest([...changes, createdAt(outage.webhook.configuration)]));
}

function report(
  outage: WebhookOutage,
  impacts: Impact[],
  rollout: Rollout,
  inside: Snapshot,
  context: Context,
): FindingDraft<Reason> | undefined {
  const impact = impacts.find(({ stopsRollout }) => stopsRollout) ?? impacts[0];
  if (!impact) return undefined;
  const { webhook, address, service } = outage;
  const { configuration, name, hasMatchConditions } = webhook;
  const state = `${serviceTitle(address)} ${service ? 'has no ready endpoint' : 'does not exist'}`;
  const condition = hasMatchConditions ? ', unless its matchConditions exclude them' : '';
  const example = `${impact.example.kind} ${present([impact.example.metadata.namespace, nameOf(impact.example)]).join('/')}`;
  return {
    ...predictionTiming(rollout, impact.stopsRollout && !hasMatchConditions, outageTiming(outage, inside, context)),
    reason: impact.step,
    object: refOf(configuration),
    summary: `webhook ${name} fails closed and its ${state}, so ${CONSEQUENCES[impact.step]}${condition}`,
    help: `Bring back the Pods behind ${serviceTitle(address)}. If the webhook blocks its own Pods, set its failurePolicy to Ignore until they run. If it was uninstalled, delete ${titleOf(configuration)}.`,
    evidence: [
      fact(configuration, `webhooks[${name}].failurePolicy`, 'Fail'),
      fact(
        configuration,
        `webhooks[${name}].rules`,
        `match requests for ${example}${impact.step === 'addons' ? ' or its chart' : ''}`,
      ),
      fact(configuration, `webhooks[${name}].clientConfig.service`, state),
    ].map(inWorkload),
    inspect: context.commands.workload(rollout.cluster, ['get', 'pods,endpointslices', '-n', address.namespace]),
    explains: impacts.flatMap(({ step }) => EFFECTS[step]),
    place: impact.step === 'addons' ? 'workload-webhook-down before the addons' : undefined,
  };
}

function external({ name }: AdmissionWebhook, { cluster }: Rollout): CannotTell {
  const message = `webhook ${name} fails closed and runs outside the cluster, so no object shows whether it is up`;
  return { cannotTell: { resource: 'webhooks', reason: 'unverified', message, cluster: cluster.key } };
}

export const workloadWebhookDown = defineFinding({
  code: 'workload-webhook-down',
  title: 'A webhook in the workload cluster is down and fails closed',
  cause:
    'An admission webhook with failurePolicy Fail has no ready endpoint, so the API server refuses every request that the webhook matches. It is an error before and during an upgrade if those include Nodes, evictions, the addons that have yet to be applied, or the Pods that a new Node needs. It is a warning if matchConditions may exclude them, or if no upgrade is under way. It needs --workload.',
  help: "Bring the webhook's Pods back. If it blocks its own Pods, set its failurePolicy to Ignore until they run. If it was uninstalled, delete its configuration.",
  reasons,
  explains: Object.values(EFFECTS).flat(),
  steps: ['machines'],
  // The preflight check judges it again, for the Nodes that the proposed upgrade replaces.
  beforeUpgrade: 'irrelevant',
  checks: rolloutChecks<Reason>({
    requires: [KINDS.Service, KINDS.EndpointSlice, KINDS.Namespace],
    optional: [
      KINDS.MutatingWebhookConfiguration,
      KINDS.ValidatingWebhookConfiguration,
      KINDS.Node,
      KINDS.Pod,
      KINDS.DaemonSet,
      KINDS.Deployment,
      KINDS.StatefulSet,
    ],
    run(rollout, inside, context) {
      const drained = drainedPods(rollout, inside, context.model);
      const impacts = (webhook: AdmissionWebhook) => impactOf(webhook, rollout, drained, inside);
      const unknowable = failClosedWebhooks(inside).filter(
        (webhook) => isExternal(webhook, inside) && impacts(webhook).length > 0,
      );
      return present([
        ...webhookOutages(inside).map((outage) => report(outage, impacts(outage.webhook), rollout, inside, context)),
        ...unknowable.map((webhook) => external(webhook, rollout)),
      ]);
    },
  }),
});
