import type { Evidence } from '../../contract/common';
import { text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import type { KubeObject } from '../../inventory/object';
import { allConditions, type Condition } from '../conditions';
import { conditions, fact, field } from '../evidence';
import { errorTail, quoteOf } from '../messages';
import { failureOf, layersOf, type Machine } from './machine';

export interface ProviderError {
  cause: string;
  since?: number;
  evidence: Evidence[];
  /** The provider does not try again. */
  isFinal: boolean;
}

const WAITING = /^Waiting|Waiting(For\w+)?$|NotReady$|^NotPaused$|ing$/;
const FAILURE = /Fail|Error|Invalid|Unable|NotFound|InstanceDeleted/;
/** Nova's states in which a server stays until someone acts. */
const STOPPED = /^(ERROR|SHUTOFF|PAUSED|SUSPENDED|SHELVED\w*|(SOFT_)?DELETED|RESCUE)$/;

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

/** The error that one object of the infrastructure provider reports. */
export function errorOn(object: KubeObject): ProviderError | undefined {
  const state = text(object, 'status.instanceState');
  const stopped = state !== undefined && STOPPED.test(state) ? `the server is in state ${state}` : undefined;
  const failure = failureOf(object);
  const isFinal = state === 'ERROR' || failure !== undefined;
  const errors = allConditions(object).filter(isError);
  const failing = errors.findLast(({ message }) => message) ?? errors.at(-1);
  if (failing?.message) {
    return { cause: quoteOf(failing), since: failing.since, evidence: conditions(failing), isFinal };
  }
  const since = failing?.since;
  if (failure) {
    return {
      cause: errorTail(failure.message),
      since,
      evidence: [fact(object, failure.field, failure.message)],
      isFinal,
    };
  }
  if (stopped) {
    return {
      cause: stopped,
      since,
      evidence: [field(object, 'status.instanceState'), ...conditions(failing)],
      isFinal,
    };
  }
  return failing && { cause: failing.reason, since, evidence: conditions(failing), isFinal };
}

/** The provider's own error about a Machine, from the deepest object that has one. */
export function providerError(machine: Pick<Machine, 'server' | 'infra' | 'object'>): ProviderError | undefined {
  const errors = layersOf(machine).flatMap((layer) => errorOn(layer) ?? []);
  const deepest = errors.at(-1);
  return deepest && { ...deepest, isFinal: errors.some(({ isFinal }) => isFinal) };
}
