import type { Evidence } from '../../../contract/common';
import { text, time } from '../../../inventory/fields';
import { qualifiedResource } from '../../../inventory/kinds';
import { deletedAt, kindOf, nameOf, titleOf, type KubeObject } from '../../../inventory/object';
import { deletionLink, foreignFinalizers, foreignHooks } from '../../../model/cluster/chain';
import { droppedServer } from '../../../model/cluster/dropped-server';
import { DELETION_STEPS, type Machine } from '../../../model/cluster/machine';
import { providerError } from '../../../model/cluster/provider-error';
import { lastTransition, type Condition } from '../../../model/conditions';
import { conditions, fact, field } from '../../../model/evidence';
import { captures, quoteOf } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { present } from '../../../util/collections';
import { latest } from '../../../util/time';
import { listOf } from '../../../util/words';
import type { Context } from '../../check';
import { defineFinding } from '../../finding';
import { restartCommand } from '../../kit/advice';
import { withOwnersError } from '../../kit/controller-error';
import { withOrphans } from '../../kit/orphans';
import { isOverdue, type Symptom } from '../../kit/symptom';
import { SERVER_DELETION_REASONS, withNovasAnswer } from './failed-server';
import { lockedServer } from './locked-server';
import { machineCheck } from './machine-check';
import { timeoutEnd } from './timeout';
import { withCloudsError } from './unresolved-server';

const reasons = {
  'deletion-hook': 'Another controller holds the deletion with a pre-drain or pre-terminate annotation.',
  'foreign-finalizer': "Another program's finalizer holds the Machine, or one of the objects below it.",
  'etcd-member-not-removed': "The control plane provider has not removed the Machine's etcd member.",
  'volumes-attached': 'Volumes are still attached to the Node.',
  'server-not-deleted': 'The infrastructure provider has not deleted the server.',
  'not-started': 'The Machine controller has not begun the deletion.',
  ...SERVER_DELETION_REASONS,
};
type Wait = Omit<Symptom<keyof typeof reasons>, 'evidence'> & { evidence?: Evidence[] };

function hookWait(machine: Machine, phase: string, { commands }: Context): Wait {
  const { object } = machine;
  const hooks = foreignHooks(machine, phase);
  const cause = `it waits for ${listOf(hooks) || `a ${phase} hook`}`;
  return {
    reason: 'deletion-hook',
    cause,
    waitsFor: cause,
    key: hooks.join(),
    hasOwnCause: true,
    help: "The controller that set this annotation removes it when its work is done, and the annotation's value usually names it. Check that controller. Only if it is gone, or its work is not needed, remove the annotation.",
    evidence: hooks.map((key) =>
      fact(object, `metadata.annotations[${key}]`, text(object.metadata.annotations[key], '') ?? 'set'),
    ),
    manual: hooks.map((key) =>
      commands.kubectl(
        ['annotate', qualifiedResource(kindOf(object)), machine.name, `${key}-`],
        object.metadata.namespace,
      ),
    ),
  };
}

function finalizerWait(held: KubeObject, { commands }: Context): Wait {
  const names = foreignFinalizers(held);
  const cause = `${titleOf(held)} waits for the finalizer ${listOf(names)}`;
  const removal = [
    { op: 'test', path: '/metadata/finalizers', value: names },
    { op: 'remove', path: '/metadata/finalizers' },
  ];
  return {
    reason: 'foreign-finalizer',
    cause,
    waitsFor: cause,
    key: names.join(),
    hasOwnCause: true,
    stopsEveryMachine: true,
    help: 'Cluster API and its providers are done with that object. Check the program that set this finalizer. Only if that is gone, or its work is not needed, remove the finalizer.',
    evidence: names.map((name) => fact(held, 'metadata.finalizers', name)),
    manual: [
      commands.kubectl(
        ['patch', qualifiedResource(kindOf(held)), nameOf(held), '--type=json', '-p', JSON.stringify(removal)],
        held.metadata.namespace,
      ),
    ],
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

function serverWait(machine: Machine): Wait {
  const error = providerError(machine);
  // How the server failed before says nothing about its deletion.
  const failure =
    error?.state !== 'deleted' && (error?.since ?? 0) >= (deletedAt(machine.object) ?? 0) ? error : undefined;
  return {
    reason: 'server-not-deleted',
    cause: failure?.cause ?? 'its server still exists',
    key: failure?.key,
    hasOwnCause: failure !== undefined,
    help: "The infrastructure provider has not finished deleting the server. Its log says why, and --cloud shows the server's state. Removing a finalizer would leave the server running.",
    evidence: failure?.evidence,
  };
}

function waitAt(
  link: ReturnType<typeof deletionLink>,
  machine: Machine,
  cluster: AssessedCluster,
  context: Context,
): Wait {
  const { name, shown, objects } = link;
  switch (name) {
    case 'finalizer':
      return finalizerWait(objects[0] ?? machine.object, context);
    case 'pre-drain':
    case 'pre-terminate':
      return hookWait(machine, name, context);
    case 'volumes':
      return volumeWait(machine, shown, cluster, context);
    case 'etcd-member':
      return {
        reason: 'etcd-member-not-removed',
        cause: 'the control plane provider has not removed its etcd member',
        help: 'The provider must reach etcd to move the leadership and remove the member. If etcd is healthy, restart the provider. Never remove the kcp-cleanup annotation: that leaves a dead member behind.',
      };
    case 'server':
      return serverWait(machine);
    case 'not-started':
      return {
        reason: 'not-started',
        cause: 'Cluster API has not begun its deletion',
        help: "The Machine controller does not act. Check Cluster API's log, and restart it.",
        manual: [restartCommand('core', context)],
      };
    default:
      return {
        cause: present([`Cluster API reports ${shown?.reason ?? ''}`, shown?.message && quoteOf(shown)]).join(': '),
        key: shown?.reason,
        help: "Cluster API's log has the details. Do not remove the finalizer: the server may still exist.",
      };
  }
}

function describe(machine: Machine, cluster: AssessedCluster, context: Context): Symptom<keyof typeof reasons> {
  const { object } = machine;
  const link = deletionLink(machine, cluster);
  const wait = waitAt(link, machine, cluster, context);
  // `Deleting` keeps its time through all steps. The older conditions show when the last one ended.
  const since = wait.since ?? latest([deletedAt(object), lastTransition(object, Object.values(DELETION_STEPS))]);
  const shown = link.shown ? conditions(link.shown) : [field(object, 'metadata.deletionTimestamp')];
  const symptom = {
    ...wait,
    since,
    isUnusual: isOverdue(since, context),
    evidence: [...(wait.evidence ?? []), ...shown],
  };
  if (link.name !== 'server') return wait.hasOwnCause ? symptom : withOwnersError(symptom, link, cluster, context);
  const logged = { ...withCloudsError(symptom, link, undefined, cluster, context), reason: wait.reason };
  return (
    lockedServer(logged, machine, cluster, context) ??
    withNovasAnswer(logged, SERVER_DELETION_REASONS, machine, cluster, context)
  );
}

const check = machineCheck({
  selects: (machine, cluster, { model }) =>
    machine.stage === 'deleting' &&
    deletionLink(machine, cluster).name !== 'drain' &&
    !droppedServer(machine, cluster, model),
  normal: ['is being deleted', 'are being deleted'],
  problem: ['is stuck in deletion', 'are stuck in deletion'],
  describe,
});

export const machineDeleteBlocked = defineFinding({
  code: 'machine-delete-blocked',
  title: 'A Machine cannot finish its deletion',
  cause:
    'The Machine waits for a deletion hook, for volumes to detach, for the provider to delete its server, or for a finalizer of another program. The hook that ends in /kcp-cleanup is on every control plane Machine, and is normal. Any other step is quoted as Cluster API reports it.',
  help: "Check the hook's controller, the CSI driver or the provider's log. Removing a provider's finalizer leaves the server behind, and removing /kcp-cleanup leaves a dead etcd member.",
  reasons,
  symptomOfOutage: ['core', 'controlPlane', 'capo'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: withOrphans(check),
});
