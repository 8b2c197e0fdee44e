import type { Evidence } from '../../../contract/common';
import { list, numberAt, text } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import { keyOf, nameOf, namespaceOf, refOf, type KubeObject } from '../../../inventory/object';
import { whenFalse } from '../../../model/conditions';
import { conditions, fact, field } from '../../../model/evidence';
import { errorTail } from '../../../model/messages';
import { crashLoopOf } from '../../../model/platform/crash-loop';
import { clustersStoppedBy } from '../../../model/platform/dependents';
import { PROVIDERS, type Provider } from '../../../model/platform/providers';
import { present } from '../../../util/collections';
import { unverified, type Context, type PlatformCheck } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { errorOnlyIf, faultTiming } from '../../kit/timing';
import { lastWordsOf } from './last-words';

const reasons = {
  'scaled-to-zero': 'Someone scaled the Deployment to zero.',
  'crash-loop': 'Its container keeps exiting. The log of the previous container says why.',
  'out-of-memory': 'Its container keeps being killed at its memory limit.',
  'not-available': 'No Pod is ready, for example because none can be scheduled or the image cannot be pulled.',
};
type Reason = keyof typeof reasons;
type Cause = Pick<FindingDraft<Reason>, 'reason' | 'help' | 'evidence' | 'inspect' | 'needsLog' | 'since'> & {
  state: string;
};

function whyNotStarting(pod: KubeObject): Evidence[] {
  const waits = present(list(pod, 'status.containerStatuses').map((status) => text(status, 'state.waiting.reason')));
  return [
    ...conditions(whenFalse(pod, 'PodScheduled')),
    ...waits.map((reason) => fact(pod, 'status.containerStatuses', reason)),
  ];
}

function crashCause({ id, pods }: Provider, context: Context): Cause | undefined {
  const loops = pods.flatMap((pod) => {
    const loop = crashLoopOf(pod, context.model.now);
    return loop ? [{ pod, ...loop }] : [];
  });
  if (!loops.length) return undefined;
  const evidence = loops.map(({ pod, container, description }) =>
    fact(pod, `status.containerStatuses[${container}]`, description),
  );
  if (loops.some(({ exit }) => exit === 'OOMKilled')) {
    return {
      reason: 'out-of-memory',
      state: 'keeps running out of memory',
      help: "Raise its container's memory limit.",
      evidence,
    };
  }
  const log = lastWordsOf(id, context);
  return {
    reason: 'crash-loop',
    state: present(['restarts in a loop', log.match && errorTail(log.match.text, 160)]).join(': '),
    help: log.match
      ? 'Fix the error that it logged before it exited.'
      : "The Pod's events and the log of its previous container say why.",
    evidence: [...evidence, ...log.evidence],
    inspect: log.inspect,
    needsLog: log.needsLog,
  };
}

/** Undefined if the provider runs. */
function causeOf(provider: Provider, context: Context): Cause | undefined {
  const { deployment, pods } = provider;
  // A manifest that was never applied says nothing about what runs.
  if (!deployment.status) return undefined;
  const crash = crashCause(provider, context);
  if (numberAt(deployment, 'status.availableReplicas')) return crash;
  const inspect = context.commands.kubectl(['describe', 'deployment', nameOf(deployment)], namespaceOf(deployment));
  if (numberAt(deployment, 'spec.replicas') === 0) {
    return {
      reason: 'scaled-to-zero',
      state: 'is scaled to zero',
      help: 'Find out why it was stopped, and scale it up again.',
      evidence: [field(deployment, 'spec.replicas')],
      inspect,
    };
  }
  return (
    crash ?? {
      reason: 'not-available',
      state: 'has no available replica',
      help: 'The events of the Deployment and its Pods say why.',
      evidence: [field(deployment, 'status.availableReplicas'), ...pods.flatMap(whyNotStarting)],
      inspect,
      since: whenFalse(deployment, 'Available')?.since,
    }
  );
}

function describe(provider: Provider, context: Context): FindingDraft<Reason> | undefined {
  const found = causeOf(provider, context);
  if (!found) return undefined;
  const { state, since, evidence, ...cause } = found;
  const { id, deployment, pods } = provider;
  const isSound = (pod: KubeObject) => !crashLoopOf(pod, context.model.now) && !whenFalse(pod, 'Ready');
  const isServing = (numberAt(deployment, 'status.availableReplicas') ?? 0) > 0 && pods.some(isSound);
  return {
    ...cause,
    ...errorOnlyIf(!isServing, faultTiming(context, since)),
    object: refOf(deployment),
    summary: `${PROVIDERS[id].title} ${isServing ? 'has a failing Pod' : 'is down'}: Deployment ${keyOf(deployment)} ${state}`,
    evidence: [...conditions(whenFalse(deployment, 'Available')), ...evidence],
    hasOwnCause: cause.reason === 'scaled-to-zero',
    provider: id,
    isOutage: true,
  };
}

const check: PlatformCheck<Reason> = {
  requires: () => [KINDS.Deployment],
  optional: () => [KINDS.Pod],
  run(model, context) {
    const outages = present(model.providers.map((provider) => describe(provider, context)));
    const down = present(outages.map(({ severity, provider }) => severity === 'error' && provider));
    // They may run outside the cluster, or under a name and image that do not identify them.
    const unfound = (['core', 'cso'] as const).filter((id) => !model.provider(id)).map((id) => PROVIDERS[id].title);
    return present([
      ...outages.map((outage) => ({ ...outage, affects: clustersStoppedBy(outage.provider, down, model) })),
      unfound.length > 0 && unverified(KINDS.Deployment.resource, `no Deployment of ${unfound.join(' or ')} was found`),
    ]);
  },
};

export const controllerDown = defineFinding({
  code: 'controller-down',
  title: "A provider's controller is not running",
  cause:
    "The provider's Deployment has no available replica, or its Pod keeps restarting. Its webhooks and hooks fail with it, and the status of its objects is stale.",
  help: 'Scale it up if it was scaled to zero. Otherwise read the events of its Pod and the log of the previous container, which the plugin quotes if it may read it.',
  reasons,
  checks: { platform: check },
});
