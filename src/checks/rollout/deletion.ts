import { unique } from '../../common/collections';
import { latest, parseDuration, SECOND } from '../../common/time';
import { listOf } from '../../common/words';
import { DELETION_STEPS, deletionStep, isOnOpenStack, type Machine } from '../../model/cluster/machine';
import { lastTransition, type Condition } from '../../model/conditions';
import { count, text, time } from '../../snapshot/fields';
import { deletedAt, type KubeObject } from '../../snapshot/object';
import type { Context } from '../check';
import { conditions, field } from '../evidence';
import { logsOf } from '../logs';
import { machineWarnings, providerError } from './provisioning';
import type { Trouble } from './trouble';

/** When Cluster API gives up on a step, if the Machine has a timeout for it. */
function deadline(object: KubeObject, name: string, start: number | undefined): number | undefined {
  const timeout =
    (count(object, `spec.deletion.${name}Seconds`) ?? 0) * SECOND || parseDuration(text(object, `spec.${name}`) ?? '');
  return timeout && start ? start + timeout : undefined;
}

const captures = (message: string, pattern: RegExp) =>
  unique([...message.matchAll(pattern)].map(([, found = '']) => found));

function drainTrouble({ object }: Machine, shown: Condition | undefined, context: Context): Trouble {
  const message = shown?.message ?? '';
  const pods = captures(message, /\* Pods? ([^:]+):/g);
  const budgets = captures(message, /The disruption budget (\S+) /g);
  const since = time(object, 'status.deletion.nodeDrainStartTime') ?? shown?.since ?? deletedAt(object);
  const keeper = budgets.length ? `disruption budget ${listOf(budgets)}` : 'a disruption budget';
  const byBudget = message.includes('disruption budget');
  return {
    code: 'drain-blocked',
    state: ['cannot be drained', 'cannot be drained'],
    cause: !pods.length
      ? undefined
      : byBudget
        ? `${keeper} keeps Pod ${listOf(pods)}`
        : `Pod ${listOf(pods)} does not leave`,
    since,
    endsAt: deadline(object, 'nodeDrainTimeout', since),
    selfEvident: pods.length > 0,
    help: byBudget
      ? 'In the workload cluster, scale the workload up or relax the budget, so that the Pod may move. Skipping the drain can lose data.'
      : 'Find out in the workload cluster why the Pods do not end. Skipping the drain can lose data.',
    evidence: conditions(shown),
    inspect: pods.length ? undefined : logsOf('core', context),
  };
}

type Wait = Pick<Trouble, 'cause' | 'help' | 'inspect' | 'since' | 'endsAt' | 'selfEvident'>;

function hookWait({ object }: Machine, phase: string, context: Context): Wait {
  const hooks = Object.keys(object.metadata.annotations).filter((key) =>
    key.startsWith(`${phase}.delete.hook.machine.cluster.x-k8s.io`),
  );
  // The control plane's own hook always goes last, so any other is the one that holds.
  const foreign = hooks.filter((key) => !key.endsWith('/kcp-cleanup'));
  if (hooks.length > 0 && foreign.length === 0) {
    return {
      cause: 'the control plane provider has not removed its etcd member yet',
      help: "Check etcd's health and the provider's log. Never remove the kcp-cleanup annotation: that leaves a dead member.",
      inspect: logsOf('controlPlane', context),
    };
  }
  return {
    cause: `it waits for ${listOf(foreign) || `a ${phase} hook`}`,
    selfEvident: true,
    help: "The hook's owner removes the annotation when its work is done. Ask why it has not.",
  };
}

function volumeWait({ object }: Machine, shown: Condition | undefined): Wait {
  const claims = captures(shown?.message ?? '', /PersistentVolume(?:Claim)?s[^:\n]*: ([^\n*]+)/g).map((claim) =>
    claim.trim(),
  );
  const since = time(object, 'status.deletion.waitForNodeVolumeDetachStartTime');
  return {
    cause: `volumes are still attached${claims.length ? `: ${claims.join(', ')}` : ''}`,
    ...(since && { since }),
    endsAt: deadline(object, 'nodeVolumeDetachTimeout', since ?? shown?.since),
    selfEvident: true,
    help: 'Check the CSI driver and the VolumeAttachments in the workload cluster. Skipping this wait can corrupt the volumes.',
  };
}

export function deletionTrouble(machine: Machine, context: Context): Trouble {
  const { object } = machine;
  const { step, shown } = deletionStep(object);
  if (step === 'DrainingNode') return drainTrouble(machine, shown, context);
  const error = providerError(machine);
  const onServer = (): Wait => ({
    cause: error?.cause ?? 'its server is not gone',
    selfEvident: error !== undefined,
    help: "The infrastructure provider's log says why. Removing a finalizer would leave the server running.",
    inspect: isOnOpenStack(machine) ? logsOf('capo', context) : undefined,
  });
  const hookPhase = { WaitingForPreDrainHook: 'pre-drain', WaitingForPreTerminateHook: 'pre-terminate' }[step];
  return {
    code: 'machine-delete-blocked',
    state: ['is not gone yet', 'are not gone yet'],
    // `Deleting` keeps its time through all steps; the older conditions show when the last one ended.
    since: latest([deletedAt(object), lastTransition(object, Object.values(DELETION_STEPS))]),
    ...(hookPhase
      ? hookWait(machine, hookPhase, context)
      : step === 'WaitingForVolumeDetach'
        ? volumeWait(machine, shown)
        : onServer()),
    evidence: [
      ...(shown ? conditions(shown) : [field(object, 'metadata.deletionTimestamp')]),
      ...(error?.evidence ?? []),
      ...machineWarnings(machine, context),
    ],
  };
}
