import { at, flag, text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import type { Snapshot } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { condition, whenFalse, whenTrue, type Condition } from '../conditions';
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
  infraRef?: Reference;
  /** The provider's machine, and for OpenStack the server behind it, where they were read. */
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

/** The steps of a deletion: the newer reason of `Deleting`, and the older condition that is False meanwhile. */
export const DELETION_STEPS = {
  WaitingForPreDrainHook: 'PreDrainDeleteHookSucceeded',
  DrainingNode: 'DrainingSucceeded',
  WaitingForVolumeDetach: 'VolumeDetachSucceeded',
  WaitingForPreTerminateHook: 'PreTerminateDeleteHookSucceeded',
};

export function deletionStep(object: KubeObject): { step: string; shown?: Condition } {
  const deleting = whenTrue(object, 'Deleting');
  if (deleting) return { step: deleting.reason, shown: deleting };
  // A step that timed out stays False, so the last one counts.
  const [step = '', type = ''] = Object.entries(DELETION_STEPS).findLast(([, name]) => whenFalse(object, name)) ?? [];
  return { step, shown: whenFalse(object, type) };
}

/** Whether the provider's objects can say why it is not ready. Before its server's turn, a deletion is not theirs. */
export function dependsOnProvider({ object, stage }: Pick<Machine, 'object' | 'stage'>): boolean {
  return stage === 'deleting' ? !Object.hasOwn(DELETION_STEPS, deletionStep(object).step) : stage !== 'ready';
}

export function readMachine(object: KubeObject, snapshot: Snapshot): Machine {
  const nodeHealthy = condition(object, 'NodeHealthy');
  const infraRef = readReference(at(object, 'spec.infrastructureRef'));
  const stage = stageOf(object, nodeHealthy);
  const below = dependsOnProvider({ object, stage }) ? infraRef : undefined;
  return {
    object,
    name: nameOf(object),
    stage,
    version: text(object, 'spec.version'),
    nodeName: text(object, 'status.nodeRef.name'),
    kubeletVersion: text(object, 'status.nodeInfo.kubeletVersion'),
    nodeHealthy,
    infraRef,
    infra: below && snapshot.get(below.kind, namespaceOf(object), below.name),
    server:
      below?.kind === KINDS.OpenStackMachine
        ? snapshot.get(KINDS.OpenStackServer, namespaceOf(object), below.name)
        : undefined,
  };
}

/** A Machine and the provider's objects below it, the deepest last. */
export const layersOf = ({ object, infra, server }: Pick<Machine, 'object' | 'infra' | 'server'>): KubeObject[] =>
  present([object, infra, server]);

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
