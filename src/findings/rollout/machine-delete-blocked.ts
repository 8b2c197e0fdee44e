import { time } from '../../inventory/fields';
import { deletedAt } from '../../inventory/object';
import { DELETION_STEPS, deletionStep, isOnOpenStack, type Machine } from '../../model/cluster/machine';
import { lastTransition, type Condition } from '../../model/conditions';
import { latest } from '../../util/time';
import { listOf } from '../../util/words';
import type { Context } from '../check';
import { defineFinding } from '../finding';
import { conditions, field } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { captures, deadline } from './machine/deletion';
import { machineCheck } from './machine/machine-check';
import { machineWarnings, providerError } from './machine/provider-error';
import type { Trouble } from './machine/trouble';

type Wait = Pick<Trouble, 'cause' | 'help' | 'inspect' | 'since' | 'endsAt' | 'hasOwnCause'>;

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
    hasOwnCause: true,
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
    hasOwnCause: true,
    help: 'Check the CSI driver and the VolumeAttachments in the workload cluster. Skipping this wait can corrupt the volumes.',
  };
}

export function deletionTrouble(machine: Machine, context: Context): Trouble {
  const { object } = machine;
  const { step, shown } = deletionStep(object);
  const error = providerError(machine);
  const onServer = (): Wait => ({
    cause: error?.cause ?? 'its server is not gone',
    hasOwnCause: error !== undefined,
    help: "The infrastructure provider's log says why. Removing a finalizer would leave the server running.",
    inspect: isOnOpenStack(machine) ? logsOf('capo', context) : undefined,
  });
  const hookPhase = { WaitingForPreDrainHook: 'pre-drain', WaitingForPreTerminateHook: 'pre-terminate' }[step];
  return {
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

export const machineDeleteBlocked = defineFinding({
  code: 'machine-delete-blocked',
  title: 'A Machine cannot finish its deletion',
  cause:
    'The Machine waits for a deletion hook, for volumes to detach, or for the provider to delete its server. The hook that ends in /kcp-cleanup is on every control plane Machine, and is normal.',
  help: "Ask the hook's owner, check the CSI driver, or read the provider's log. Removing a finalizer leaves the server behind, and removing /kcp-cleanup leaves a dead etcd member.",
  reasons: {},
  rank: 290,
  explains: [],
  symptomOfOutage: ['core', 'controlPlane', 'capo'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: { cluster: machineCheck('deleting', (machine, _, context) => deletionTrouble(machine, context)) },
  repair: null,
});
