import type { Evidence } from '../../../contract/common';
import { time } from '../../../inventory/fields';
import { deletedAt, type KubeObject } from '../../../inventory/object';
import { droppedServer } from '../../../model/cluster/dropped-server';
import {
  DELETION_STEPS,
  deletionStep,
  isDraining,
  isOnOpenStack,
  layersOf,
  type Machine,
} from '../../../model/cluster/machine';
import { providerError } from '../../../model/cluster/provider-error';
import { hasNewConditions, lastTransition, type Condition } from '../../../model/conditions';
import { conditions, field } from '../../../model/evidence';
import { ANY_ERROR, captures, errorTail, quoteOf } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import type { ProviderId } from '../../../model/platform/providers';
import { present } from '../../../util/collections';
import { latest } from '../../../util/time';
import { listOf } from '../../../util/words';
import type { Context } from '../../check';
import { defineFinding } from '../../finding';
import { restartCommand } from '../../kit/advice';
import { logsOf, searchLog } from '../../kit/logs';
import { withOrphans } from '../../kit/orphans';
import type { Symptom } from '../../kit/symptom';
import { machineWarnings } from './evidence';
import { machineCheck } from './machine-check';
import { timeoutEnd } from './timeout';

const reasons = {
  'deletion-hook': 'Another controller holds the deletion with a pre-drain or pre-terminate annotation.',
  'etcd-member-not-removed': "The control plane provider has not removed the Machine's etcd member.",
  'volumes-attached': 'Volumes are still attached to the Node.',
  'server-not-deleted': 'The infrastructure provider has not deleted the server.',
  'not-started': 'The Machine controller has not begun the deletion.',
};
type Wait = Omit<Symptom<keyof typeof reasons>, 'evidence'> & { evidence?: Evidence[] };

/** Adds the last error that a provider has logged about these objects. */
function withLoggedError(
  wait: Wait,
  provider: ProviderId,
  about: (KubeObject | undefined)[],
  machine: Machine,
  context: Context,
): Wait {
  const since = deletedAt(machine.object);
  const log = searchLog(context, { provider, about, since, signatures: ANY_ERROR });
  const cause = present([wait.cause, log.match && errorTail(log.match.text, 160)]).join(': ');
  return { ...wait, cause, evidence: log.evidence, needsLog: log.needsLog, inspect: log.inspect };
}

function hookWait(machine: Machine, phase: string, cluster: AssessedCluster, context: Context): Wait {
  const hooks = Object.keys(machine.object.metadata.annotations).filter((key) =>
    key.startsWith(`${phase}.delete.hook.machine.cluster.x-k8s.io`),
  );
  // The control plane's own hook always runs last, so any other hook is the one that blocks.
  const foreign = hooks.filter((key) => !key.endsWith('/kcp-cleanup'));
  if (hooks.length > 0 && foreign.length === 0) {
    const wait: Wait = {
      reason: 'etcd-member-not-removed',
      cause: 'the control plane provider has not removed its etcd member',
      help: 'The provider must reach etcd to move the leadership and remove the member. If etcd is healthy, restart the provider. Never remove the kcp-cleanup annotation: that leaves a dead member behind.',
    };
    return withLoggedError(wait, 'controlPlane', [cluster.controlPlane?.object], machine, context);
  }
  const cause = `it waits for ${listOf(foreign) || `a ${phase} hook`}`;
  return {
    reason: 'deletion-hook',
    cause,
    waitsFor: cause,
    hasOwnCause: true,
    help: 'The controller that set this annotation removes it when its work is done. Check that controller.',
  };
}

function volumeWait(
  { object }: Machine,
  shown: Condition | undefined,
  cluster: AssessedCluster,
  { commands }: Context,
): Wait {
  const claims = shown ? captures(shown.message, /PersistentVolume(?:Claim)?s[^:\n]*: ([^\n*]+)/g) : [];
  const since = time(object, 'status.deletion.waitForNodeVolumeDetachStartTime');
  return {
    reason: 'volumes-attached',
    cause: present(['volumes are still attached', claims.join(', ')]).join(': '),
    key: 'volumes',
    ...(since && { since }),
    endsAt: timeoutEnd(object, 'nodeVolumeDetachTimeout', since ?? shown?.since),
    hasOwnCause: true,
    help: 'Check the CSI driver and the VolumeAttachments in the workload cluster. Skipping this wait can corrupt the volumes.',
    inspect: commands.workload(cluster, ['get', 'volumeattachments']),
  };
}

function serverWait(machine: Machine, context: Context): Wait {
  const error = providerError(machine);
  const wait: Wait = {
    reason: 'server-not-deleted',
    cause: error?.cause ?? 'its server still exists',
    hasOwnCause: error !== undefined,
    help: 'Fix what keeps the infrastructure provider from deleting the server. Removing a finalizer would leave the server running.',
    evidence: error?.evidence,
  };
  return error || !isOnOpenStack(machine) ? wait : withLoggedError(wait, 'capo', layersOf(machine), machine, context);
}

/** A step that needs no explanation of ours, or that a newer Cluster API has added. */
function otherWait(machine: Machine, shown: Condition, context: Context): Wait {
  const wait = {
    cause: present([`Cluster API reports ${shown.reason}`, shown.message && quoteOf(shown)]).join(': '),
    help: "Cluster API's log has the details. Do not remove the finalizer: the server may still exist.",
  };
  return withLoggedError(wait, 'core', [machine.object], machine, context);
}

function currentWait(machine: Machine, cluster: AssessedCluster, context: Context): Wait {
  const { step, shown } = deletionStep(machine.object);
  if (step === 'WaitingForPreDrainHook') return hookWait(machine, 'pre-drain', cluster, context);
  if (step === 'WaitingForPreTerminateHook') return hookWait(machine, 'pre-terminate', cluster, context);
  if (step === 'WaitingForVolumeDetach') return volumeWait(machine, shown, cluster, context);
  // Cluster API 1.8 has no condition for the server's deletion.
  if (step === 'WaitingForInfrastructureDeletion' || !hasNewConditions(machine.object)) {
    return serverWait(machine, context);
  }
  if (shown) return otherWait(machine, shown, context);
  return {
    reason: 'not-started',
    cause: 'Cluster API has not begun its deletion',
    help: "The Machine controller does not act. Check Cluster API's log, and restart it.",
    inspect: logsOf('core', context),
    manual: [restartCommand('core', context)],
  };
}

function describe(machine: Machine, cluster: AssessedCluster, context: Context): Symptom<keyof typeof reasons> {
  const { object } = machine;
  const { shown } = deletionStep(object);
  const wait = currentWait(machine, cluster, context);
  return {
    // `Deleting` keeps its time through all steps. The older conditions show when the last one ended.
    since: latest([deletedAt(object), lastTransition(object, Object.values(DELETION_STEPS))]),
    ...wait,
    evidence: [
      ...(shown ? conditions(shown) : [field(object, 'metadata.deletionTimestamp')]),
      ...(wait.evidence ?? []),
      ...machineWarnings(machine, deletedAt(object), context),
    ],
  };
}

const check = machineCheck({
  selects: (machine, cluster, { model }) =>
    machine.stage === 'deleting' && !isDraining(machine) && !droppedServer(machine, cluster, model),
  normal: ['is being deleted', 'are being deleted'],
  problem: ['is stuck in deletion', 'are stuck in deletion'],
  describe,
});

export const machineDeleteBlocked = defineFinding({
  code: 'machine-delete-blocked',
  title: 'A Machine cannot finish its deletion',
  cause:
    'The Machine waits for a deletion hook, for volumes to detach, or for the provider to delete its server. The hook that ends in /kcp-cleanup is on every control plane Machine, and is normal. Any other step is quoted as Cluster API reports it.',
  help: "Check the hook's controller, the CSI driver or the provider's log. Removing a finalizer leaves the server behind, and removing /kcp-cleanup leaves a dead etcd member.",
  reasons,
  symptomOfOutage: ['core', 'controlPlane', 'capo'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: withOrphans(check),
});
