// A Machine comes up in a fixed order, and leaves in one. What holds it is the first link that is not done.
import { flag, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, type KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import { allConditions, hasNewConditions, whenFalse, whenTrue, type Condition } from '../conditions';
import type { ProviderId } from '../platform/providers';
import type { Cluster } from './cluster';
import { deletionStep, isOnOpenStack, layersOf, missingBootstrapData, type Machine } from './machine';

/** Who has to act next. */
export interface Owner {
  /** Absent if the plugin does not know that controller. */
  provider?: ProviderId;
  /** The objects that it reconciles for this step, the one that it acts on last. */
  objects: KubeObject[];
}

export interface Link<Name extends string> extends Owner {
  name: Name;
  /** The condition that shows the wait. */
  shown?: Condition;
}

export const machineController = ({ object }: Machine): Owner => ({ provider: 'core', objects: [object] });

const bootstrapProvider = ({ bootstrapRef, bootstrap }: Machine): Owner => ({
  provider: !bootstrapRef || bootstrapRef.kind === KINDS.KubeadmConfig ? 'bootstrap' : undefined,
  objects: present([bootstrap]),
});

const infrastructureProvider = (machine: Machine): Owner => ({
  provider: isOnOpenStack(machine) ? 'capo' : undefined,
  objects: present([machine.infra, machine.server]),
});

/** The condition by which a Machine says that an object made from one of its templates is gone. */
const lostObject = ({ object }: Machine) =>
  present(['BootstrapConfigReady', 'InfrastructureReady'].map((type) => whenFalse(object, type))).find(({ reason }) =>
    /^(Object)?(DoesNotExist|Deleted)$/.test(reason),
  );

/** The Cluster's own condition can lag behind what the provider's machine says. */
const waitForInfrastructure = ({ infra }: Machine) =>
  infra &&
  allConditions(infra).find(({ status, reason }) => status === 'False' && reason === 'WaitingForClusterInfrastructure');

/** A provider's object that reports its step as done, while the Machine still waits for that step. */
function aheadOfMachine(machine: Machine): KubeObject | undefined {
  const { bootstrap, infra } = machine;
  if (flag(infra, 'status.ready')) return infra;
  return missingBootstrapData(machine) && whenTrue(bootstrap, 'DataSecretAvailable') ? bootstrap : undefined;
}

/** Whether a Machine gets no server because the cluster's networks or load balancer are not ready. */
export const awaitsInfrastructure = (cluster: Cluster): boolean =>
  cluster.machines.some(
    (machine) =>
      machine.stage === 'provisioning' && provisioningLink(machine, cluster).name === 'cluster-infrastructure',
  );

/** The links before a Machine has its provider ID. The Node and its readiness follow, as stages of the Machine. */
export function provisioningLink(machine: Machine, cluster: Cluster) {
  const { server } = machine;
  const lost = lostObject(machine);
  if (lost) return { name: 'objects', shown: lost, ...machineController(machine) } as const;
  const done = aheadOfMachine(machine);
  if (done) return { name: 'machine-status', done, ...machineController(machine) } as const;
  const network = server
    ? undefined
    : (whenFalse(cluster.object, 'InfrastructureReady') ?? waitForInfrastructure(machine));
  const data = missingBootstrapData(machine);
  // The bootstrap provider waits for the infrastructure only while the cluster is new.
  if (network && !(data && cluster.initialized)) {
    return {
      ...infrastructureProvider(machine),
      name: 'cluster-infrastructure',
      shown: network,
      objects: present([cluster.infra]),
    } as const;
  }
  if (data) return { name: 'bootstrap', shown: data, ...bootstrapProvider(machine) } as const;
  if (flag(server, 'status.ready') || text(server, 'status.instanceState') === 'ACTIVE') {
    return { name: 'provider-id', ...infrastructureProvider(machine), objects: present([machine.infra]) } as const;
  }
  return { name: 'server', ...infrastructureProvider(machine) } as const;
}

/** The finalizers that neither Cluster API, one of its providers nor Kubernetes itself has set. */
export const foreignFinalizers = ({ metadata }: KubeObject): string[] =>
  metadata.finalizers.filter((name) => !/(^|\.)x-k8s\.io(\/|$)|^(foregroundDeletion|orphan)$/.test(name));

/** Its own controller is done with it, and another program is not. */
function isHeldByOthers(object: KubeObject): boolean {
  const foreign = foreignFinalizers(object).length;
  return isDeleting(object) && foreign > 0 && foreign === object.metadata.finalizers.length;
}

/** The control plane's own hook always runs last, so any other hook is the one that blocks. */
export const foreignHooks = ({ object }: Machine, phase: string): string[] =>
  hooksOf(object, phase).filter((key) => !key.endsWith('/kcp-cleanup'));

const hooksOf = ({ metadata }: KubeObject, phase: string) =>
  Object.keys(metadata.annotations).filter((key) => key.startsWith(`${phase}.delete.hook.machine.cluster.x-k8s.io`));

type DeletionLinkName =
  | 'finalizer'
  | 'pre-drain'
  | 'drain'
  | 'volumes'
  | 'pre-terminate'
  | 'etcd-member'
  | 'server'
  | 'other'
  | 'not-started';

export function deletionLink(machine: Machine, cluster: Cluster): Link<DeletionLinkName> {
  const { step, shown } = deletionStep(machine.object);
  const link = (name: DeletionLinkName, owner = machineController(machine)) => ({ name, shown, ...owner });
  const held = layersOf(machine).findLast(isHeldByOthers);
  // An object below the Machine is waited for only at the end, even if someone has deleted it earlier.
  if (held === machine.object) return link('finalizer', { objects: [held] });
  if (step === 'WaitingForPreDrainHook') return link('pre-drain', { objects: [] });
  if (step === 'DrainingNode') return link('drain');
  if (step === 'WaitingForVolumeDetach') return link('volumes');
  if (step === 'WaitingForPreTerminateHook') {
    const isOwn = hooksOf(machine.object, 'pre-terminate').length > 0 && !foreignHooks(machine, 'pre-terminate').length;
    return isOwn
      ? link('etcd-member', { provider: 'controlPlane', objects: present([cluster.controlPlane?.object]) })
      : link('pre-terminate', { objects: [] });
  }
  if (held) return link('finalizer', { objects: [held] });
  // Cluster API 1.8 has no condition for the server's deletion.
  if (step === 'WaitingForInfrastructureDeletion' || !hasNewConditions(machine.object)) {
    return link('server', infrastructureProvider(machine));
  }
  return link(shown ? 'other' : 'not-started');
}
