import type { Evidence } from '../../contract/common';
import { text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import { oneLine } from '../../util/words';
import { allConditions, unlessTrue, whenTrue, type Condition } from '../conditions';
import { conditions, fact, field } from '../evidence';
import { errorTail, shapeOf } from '../messages';
import { failureOf, type Machine } from './machine';

export interface ProviderError {
  object: KubeObject;
  /** As the provider wrote it. */
  message: string;
  /** The words of it that matter. */
  cause: string;
  /** The same for the same error on another Machine. */
  key: string;
  /** What has become of the server, if there was one. */
  state?: 'deleted' | 'stopped' | 'error';
  since?: number;
  evidence: Evidence[];
  /** The provider does not try again. */
  isFinal: boolean;
}

const WAITING = /^Waiting|Waiting(For\w+)?$|NotReady$|^NotPaused$|ing$/;
const FAILURE = /Fail|Error|Invalid|Unable|NotFound|InstanceDeleted/;
/** Nova's states in which a server stays until someone acts. */
const STOPPED = /^(SHUTOFF|PAUSED|SUSPENDED|SHELVED\w*|RESCUE)$/;

function isError({ object, type, status, reason, severity }: Condition): boolean {
  if (status !== 'False' || severity === 'Info') return false;
  // A Machine mirrors its provider's reason in this one condition.
  if (object.kind === KINDS.Machine.kind) {
    return type === 'InfrastructureReady' && FAILURE.test(reason) && reason !== 'InternalError';
  }
  if (FAILURE.test(reason)) return true;
  // CAPO names its waits, so any other reason is an error. Of other providers that is not known.
  return reason !== '' && !WAITING.test(reason) && (object.kind.startsWith('OpenStack') || severity === 'Error');
}

function serverStateOf(object: KubeObject, failing: Condition | undefined): ProviderError['state'] {
  const state = text(object, 'status.instanceState') ?? '';
  if (/^Instance(NotFound|Deleted)$/.test(failing?.reason ?? '') || state.endsWith('DELETED')) return 'deleted';
  // CAPO also writes ERROR when the cloud has refused to create the server.
  if (failing?.reason === 'InstanceCreateFailed') return undefined;
  if (state === 'ERROR' || failing?.reason === 'InstanceStateError') return 'error';
  return STOPPED.test(state) ? 'stopped' : undefined;
}

/** The error that one object of the infrastructure provider reports. */
export function errorOn(object: KubeObject): ProviderError | undefined {
  const errors = allConditions(object).filter(isError);
  const failing = errors.findLast(({ message }) => message) ?? errors.at(-1);
  const failure = failureOf(object);
  const state = serverStateOf(object, failing);
  if (!failing && !failure && !state) return undefined;
  const instanceState = text(object, 'status.instanceState');
  const stated = state && `the server is in state ${instanceState ?? 'ERROR'}`;
  const message = failing?.message || (failure?.message ?? stated ?? failing?.reason ?? '');
  return {
    object,
    message,
    cause: state === 'deleted' ? 'the server was deleted in the cloud' : errorTail(oneLine(message)),
    key: shapeOf(message),
    state,
    since: (failing ?? unlessTrue(object, 'InstanceReady'))?.since,
    evidence: present([
      state && state !== 'deleted' && instanceState && field(object, 'status.instanceState'),
      ...conditions(failing),
      failure && !failing?.message && fact(object, failure.field, failure.message),
    ]),
    isFinal: instanceState === 'ERROR' || state === 'deleted' || state === 'error' || failure !== undefined,
  };
}

/** The infrastructure provider's error about a Machine. The deepest object is right, and those above it may lag. */
export function providerError({ object, infra, server }: Machine): ProviderError | undefined {
  // The usual case, in which a fleet's conditions need not be read.
  if (!infra && !server && whenTrue(object, 'InfrastructureReady') && !failureOf(object)) return undefined;
  const isRunning = whenTrue(server, 'InstanceReady') !== undefined;
  const errors = present([object, infra, server].map((layer) => layer && errorOn(layer))).filter(
    (error) => error.object === server || !isRunning || !error.state || failureOf(error.object),
  );
  const deepest = errors.at(-1);
  return deepest && { ...deepest, isFinal: errors.some(({ isFinal }) => isFinal) };
}
