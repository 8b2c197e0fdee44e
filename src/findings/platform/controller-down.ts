import { list, numberAt, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { nameOf, namespaceOf, refOf, type KubeObject } from '../../inventory/object';
import { whenFalse } from '../../model/conditions';
import { crashLoopOf } from '../../model/platform/crash-loop';
import { PROVIDERS, type Provider } from '../../model/platform/providers';
import { present } from '../../util/collections';
import { unverified, type Context, type PlatformCheck } from '../check';
import { defineFinding, type Evidence, type FindingDraft } from '../finding';
import { conditions, fact, field } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { errorOnlyIf, faultTiming } from '../shared/timing';
import { clustersNeeding } from './shared/dependents';

function crashEvidence(pod: KubeObject, now: number): Evidence | undefined {
  const loop = crashLoopOf(pod, now);
  return loop && fact(pod, `status.containerStatuses[${loop.container}]`, loop.description);
}

function whyNotStarting(pod: KubeObject): Evidence[] {
  const reasons = present(list(pod, 'status.containerStatuses').map((status) => text(status, 'state.waiting.reason')));
  return [
    ...conditions(whenFalse(pod, 'PodScheduled')),
    ...reasons.map((reason) => fact(pod, 'status.containerStatuses', reason)),
  ];
}

function describe(provider: Provider, context: Context): FindingDraft | undefined {
  const { id, deployment, pods } = provider;
  const crashes = present(pods.map((pod) => crashEvidence(pod, context.model.now)));
  const available = numberAt(deployment, 'status.availableReplicas') ?? 0;
  // A manifest that was never applied says nothing about what runs.
  if (!deployment.status || (available > 0 && !crashes.length)) return undefined;
  const name = nameOf(deployment);
  const namespace = namespaceOf(deployment);
  const scaledToZero = numberAt(deployment, 'spec.replicas') === 0;
  const unavailable = whenFalse(deployment, 'Available');
  const hasSoundPod =
    available > 0 && pods.some((pod) => !crashLoopOf(pod, context.model.now) && !whenFalse(pod, 'Ready'));
  const state = scaledToZero ? 'is scaled to zero' : crashes.length ? 'restarts in a loop' : 'has no available replica';
  return {
    ...errorOnlyIf(!hasSoundPod, faultTiming(context, crashes.length || scaledToZero ? undefined : unavailable?.since)),
    object: refOf(deployment),
    summary: `${PROVIDERS[id].title} ${hasSoundPod ? 'has a Pod that restarts in a loop' : 'is down'}: Deployment ${namespace}/${name} ${state}`,
    help: scaledToZero
      ? 'Find out why it was stopped, and scale it up again.'
      : "Its Pod's events and the log of its last run say why.",
    evidence: [
      field(deployment, scaledToZero ? 'spec.replicas' : 'status.availableReplicas'),
      ...conditions(unavailable),
      ...(crashes.length ? crashes : pods.flatMap(whyNotStarting)),
    ],
    inspect: crashes.length
      ? logsOf(id, context, '--previous')
      : context.commands.kubectl(['describe', 'deployment', name], namespace),
    hasOwnCause: scaledToZero,
    provider: id,
    isOutage: true,
    affects: clustersNeeding(id, context.model),
  };
}

const check: PlatformCheck = {
  requires: () => [KINDS.Deployment],
  optional: () => [KINDS.Pod],
  run(model, context) {
    // They may run outside the cluster, or under a name and image that do not identify them.
    const unfound = (['core', 'cso'] as const).filter((id) => !model.provider(id)).map((id) => PROVIDERS[id].title);
    return present([
      ...model.providers.map((provider) => describe(provider, context)),
      unfound.length > 0 && unverified(KINDS.Deployment.resource, `no Deployment of ${unfound.join(' or ')} was found`),
    ]);
  },
};

export const controllerDown = defineFinding({
  code: 'controller-down',
  title: "A provider's controller is not running",
  cause:
    "The provider's Deployment has no available replica, or its Pod keeps restarting. Its webhooks and hooks fail with it, and the status of its objects is stale.",
  help: 'Scale it up if it was scaled to zero. Otherwise read the events of its Pod, and the log of the last run.',
  reasons: {},
  rank: 30,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { platform: check },
  repair: null,
});
