import type { Evidence } from '../../../contract/common';
import { list, numberAt, text } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import { keyOf, nameOf, namespaceOf, refOf, type KubeObject } from '../../../inventory/object';
import { whenFalse } from '../../../model/conditions';
import { conditions, fact, field } from '../../../model/evidence';
import { crashLoopOf } from '../../../model/platform/crash-loop';
import { clustersStoppedBy } from '../../../model/platform/dependents';
import { PROVIDER_IDS, PROVIDERS, type Provider } from '../../../model/platform/providers';
import { present } from '../../../util/collections';
import { unverified, type Context, type PlatformCheck } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { errorOnlyIf, faultTiming } from '../../kit/timing';
import { coreWillNotStart } from '../ahead/extensions';
import { reasons, type Cause, type Reason } from './cause';
import { crashCause } from './crash';
import { describeInterrupted, describeMissing } from './missing';
import { interruptedUpgrade, missingProviders } from '../../../model/platform/missing-providers';

function whyNotStarting(pod: KubeObject): Evidence[] {
  const waits = present(list(pod, 'status.containerStatuses').map((status) => text(status, 'state.waiting.reason')));
  return [
    ...conditions(whenFalse(pod, 'PodScheduled')),
    ...waits.map((reason) => fact(pod, 'status.containerStatuses', reason)),
  ];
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

type Outage = FindingDraft<Reason> & Pick<Cause, 'waitsForOther'>;

function describe(provider: Provider, context: Context): Outage | undefined {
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

const WHAT_SHOWS_A_MISSING_ONE = [KINDS.CustomResourceDefinition, KINDS.KubeadmControlPlane];

const check: PlatformCheck<Reason> = {
  requires: () => [KINDS.Deployment],
  optional: (model) => [
    KINDS.Pod,
    ...(PROVIDER_IDS.some((id) => id !== 'cspo' && !model.provider(id)) ? WHAT_SHOWS_A_MISSING_ONE : []),
  ],
  run(model, context) {
    const missing = missingProviders(model);
    const upgrade = interruptedUpgrade(model, missing);
    const inUpgrade = upgrade ? [...upgrade.stopped, ...upgrade.missing] : [];
    const outages: Outage[] = present([
      ...missing.filter((each) => !inUpgrade.includes(each)).map((each) => describeMissing(each, context)),
      ...model.providers.filter((each) => !inUpgrade.includes(each)).map((each) => describe(each, context)),
    ]);
    const down = present(
      outages.map(({ severity, provider, waitsForOther }) => severity === 'error' && !waitsForOther && provider),
    );
    // They may run outside the cluster, or under a name and image that do not identify them.
    const unfound = (['core', 'cso'] as const)
      .filter((id) => !model.provider(id) && !missing.some((each) => each.id === id))
      .map((id) => PROVIDERS[id].title);
    return present([
      upgrade && describeInterrupted(upgrade, context),
      ...outages.map(({ waitsForOther, ...outage }) => ({
        ...outage,
        affects: waitsForOther ? [] : clustersStoppedBy(outage.provider, down, model),
      })),
      unfound.length > 0 && unverified(KINDS.Deployment.resource, `no Deployment of ${unfound.join(' or ')} was found`),
    ]);
  },
};

export const controllerDown = defineFinding({
  code: 'controller-down',
  title: "A provider's controller is not running",
  cause:
    "The provider's Deployment is gone or has no available replica, or its Pod keeps restarting. Its webhooks and hooks fail with it, and the status of its objects is stale.",
  help: 'Install it again if it is gone, and scale it up if it was scaled to zero. After an interrupted `clusterctl upgrade apply`, run the same command again instead. Otherwise read the events of its Pod and the log of the previous container, which the plugin quotes if it may read it.',
  reasons,
  checks: { platform: check, providers: coreWillNotStart },
});
