import { present } from '../../common/collections';
import { whenFalse } from '../../model/conditions';
import { crashLoopOf } from '../../model/platform/crash-loop';
import { PROVIDERS, type Provider } from '../../model/platform/providers';
import { count, list, text } from '../../snapshot/fields';
import { KINDS } from '../../snapshot/kinds';
import { nameOf, namespaceOf, refOf, type KubeObject } from '../../snapshot/object';
import type { Context, Draft, Evidence, PlatformCheck } from '../check';
import { conditions, fact, field } from '../evidence';
import { logsOf } from '../logs';
import { errorOnlyIf, fault } from '../timing';
import { clustersNeeding } from './dependents';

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

function describe(provider: Provider, context: Context): Draft | undefined {
  const { id, deployment, pods } = provider;
  const crashes = present(pods.map((pod) => crashEvidence(pod, context.model.now)));
  const available = count(deployment, 'status.availableReplicas') ?? 0;
  // A manifest that was never applied says nothing about what runs.
  if (!deployment.status || (available > 0 && !crashes.length)) return undefined;
  const name = nameOf(deployment);
  const namespace = namespaceOf(deployment);
  const scaledToZero = count(deployment, 'spec.replicas') === 0;
  const unavailable = whenFalse(deployment, 'Available');
  const hasSoundPod =
    available > 0 && pods.some((pod) => !crashLoopOf(pod, context.model.now) && !whenFalse(pod, 'Ready'));
  const state = scaledToZero ? 'is scaled to zero' : crashes.length ? 'restarts in a loop' : 'has no available replica';
  return {
    code: 'controller-down',
    ...errorOnlyIf(!hasSoundPod, fault(context, crashes.length || scaledToZero ? undefined : unavailable?.since)),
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
    selfEvident: scaledToZero,
    provider: id,
    stops: clustersNeeding(id, context.model),
  };
}

export const controllerDown: PlatformCheck = {
  codes: ['controller-down'],
  needs: () => [KINDS.Deployment],
  uses: () => [KINDS.Pod],
  run: (model, context) => present(model.providers.map((provider) => describe(provider, context))),
};
