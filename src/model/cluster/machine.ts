import { at, flag, text, time } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { condition, unlessTrue, whenFalse, whenTrue, type Condition } from '../conditions';
import { readReference, type Reference } from '../references';

export type MachineStage = 'provisioning' | 'joining' | 'unhealthy' | 'ready' | 'deleting';

export interface Machine {
  object: KubeObject;
  name: string;
  stage: MachineStage;
  version?: string;
  nodeName?: string;
  kubeletVersion?: string;
  nodeHealthy?: Condition;
  certificatesExpireAt?: number;
  bootstrapRef?: Reference;
  infraRef?: Reference;
  /** Its bootstrap configuration, the provider's machine, and for OpenStack its server. They are read only for a cluster in trouble. */
  bootstrap?: KubeObject;
  infra?: KubeObject;
  server?: KubeObject;
}

function stageOf(object: KubeObject, nodeHealthy: Condition | undefined): MachineStage {
  if (isDeleting(object)) return 'deleting';
  if (text(object, 'status.nodeRef.name')) return nodeHealthy?.status === 'True' ? 'ready' : 'unhealthy';
  const provisioned =
    flag(object, 'status.infrastructureReady') ||
    flag(object, 'status.initialization.infrastructureProvisioned') ||
    whenTrue(object, 'InfrastructureReady');
  return provisioned ? 'joining' : 'provisioning';
}

/** The steps that come before the server's deletion: each reason of `Deleting`, with the older condition for it. */
export const DELETION_STEPS = {
  WaitingForPreDrainHook: 'PreDrainDeleteHookSucceeded',
  DrainingNode: 'DrainingSucceeded',
  WaitingForVolumeDetach: 'VolumeDetachSucceeded',
  WaitingForPreTerminateHook: 'PreTerminateDeleteHookSucceeded',
};

export function deletionStep(object: KubeObject): { step: string; shown?: Condition } {
  const deleting = whenTrue(object, 'Deleting');
  if (deleting) return { step: deleting.reason, shown: deleting };
  // A step that timed out stays False, so the last False one is the current step.
  const [step = '', type = ''] = Object.entries(DELETION_STEPS).findLast(([, name]) => whenFalse(object, name)) ?? [];
  return { step, shown: whenFalse(object, type) };
}

export const isDraining = ({ object, stage }: Machine): boolean =>
  stage === 'deleting' && deletionStep(object).step === 'DrainingNode';

/** Its Node is Ready, and counts as unhealthy only because it is short of disk, memory or PIDs. */
export function hasOnlyPressure({ object, stage, nodeHealthy }: Machine): boolean {
  if (stage !== 'unhealthy' || nodeHealthy?.status !== 'False' || unlessTrue(object, 'NodeReady')) return false;
  return nodeHealthy.message.includes('Pressure') && !/Node\.Ready|condition Ready/.test(nodeHealthy.message);
}

export const hasReadyNode = (machine: Machine): boolean => machine.stage === 'ready' || hasOnlyPressure(machine);

export const isUnwell = ({ stage, object }: Machine): boolean =>
  stage !== 'ready' || ['HealthCheckSucceeded', 'InfrastructureReady'].some((type) => whenFalse(object, type));

/** The condition that shows that Cluster API cannot see the Machine's Node, because it has no connection. */
export function outOfSight({ object, nodeHealthy }: Machine): Condition | undefined {
  if (nodeHealthy?.reason === 'ConnectionDown') return nodeHealthy;
  // For the first minutes without a connection it keeps the last message, even one that has become untrue.
  const provisioned = text(object, 'spec.providerID') && whenTrue(object, 'InfrastructureReady');
  const isStale = provisioned && nodeHealthy?.message.endsWith('to report spec.providerID');
  return nodeHealthy && isStale ? { ...nodeHealthy, since: provisioned.since } : undefined;
}

/** Its kubelet has stopped reporting. */
export function isNodeUnreachable({ object, nodeHealthy }: Machine): boolean {
  return (
    condition(object, 'NodeReady')?.reason === 'NodeReadyUnknown' ||
    /stopped posting|condition Ready is Unknown/.test(nodeHealthy?.message ?? '')
  );
}

/** Cluster API changes it in place, or waits for its kubelet to report the right version. It is not replaced. */
export const isUpdating = ({ object }: Machine): boolean => whenFalse(object, 'UpToDate')?.reason === 'Updating';

/** Whether the provider's objects can explain its state. A deletion reaches them only after the drain and the hooks. */
export function dependsOnProvider({ object, stage }: Pick<Machine, 'object' | 'stage'>): boolean {
  return stage === 'deleting' ? !Object.hasOwn(DELETION_STEPS, deletionStep(object).step) : stage !== 'ready';
}

export function readMachine(object: KubeObject, snapshot: Snapshot): Machine {
  const nodeHealthy = condition(object, 'NodeHealthy');
  const infraRef = readReference(at(object, 'spec.infrastructureRef'));
  const bootstrapRef = readReference(at(object, 'spec.bootstrap.configRef'));
  const stage = stageOf(object, nodeHealthy);
  return {
    object,
    name: nameOf(object),
    stage,
    version: text(object, 'spec.version'),
    nodeName: text(object, 'status.nodeRef.name'),
    kubeletVersion: text(object, 'status.nodeInfo.kubeletVersion'),
    nodeHealthy,
    certificatesExpireAt: stage === 'deleting' ? undefined : time(object, 'status.certificatesExpiryDate'),
    bootstrapRef,
    infraRef,
    bootstrap: bootstrapRef && snapshot.get(bootstrapRef.kind, namespaceOf(object), bootstrapRef.name),
    infra: infraRef && snapshot.get(infraRef.kind, namespaceOf(object), infraRef.name),
    server:
      infraRef?.kind === KINDS.OpenStackMachine
        ? snapshot.get(KINDS.OpenStackServer, namespaceOf(object), infraRef.name)
        : undefined,
  };
}

/** A Machine and the providers' objects below it, the deepest last. */
export const layersOf = ({ object, bootstrap, infra, server }: Machine): KubeObject[] =>
  present([object, bootstrap, infra, server]);

export const isOnOpenStack = (machine: Machine): boolean => machine.infraRef?.kind === KINDS.OpenStackMachine;

/** A terminal failure, wherever the API version keeps it. */
export function failureOf(object: KubeObject | undefined): { field: string; message: string } | undefined {
  for (const prefix of ['status', 'status.deprecated.v1beta1']) {
    for (const field of [`${prefix}.failureMessage`, `${prefix}.failureReason`]) {
      const message = text(object, field);
      if (message) return { field, message };
    }
  }
  return undefined;
}

/** The condition by which a Machine says that it has no bootstrap data. A provider creates no server without that. */
export function missingBootstrapData({ object, stage, server }: Machine): Condition | undefined {
  if (stage !== 'provisioning' || server) return undefined;
  return condition(object, 'BootstrapConfigReady')
    ? unlessTrue(object, 'BootstrapConfigReady')
    : unlessTrue(object, 'BootstrapReady');
}

/** Whether kubeadm may have run for it. A provider can fail to report a server that is long up. */
export function mayHaveBooted(machine: Machine): boolean {
  const { stage, server } = machine;
  if (stage !== 'provisioning') return true;
  return server ? text(server, 'status.instanceID') !== undefined : !missingBootstrapData(machine);
}
