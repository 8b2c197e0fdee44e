import { text } from '../../../inventory/fields';
import { failureOf, layersOf, type Machine } from '../../../model/cluster/machine';
import { allConditions, whenFalse } from '../../../model/conditions';
import type { Context } from '../../check';
import type { Evidence } from '../../finding';
import { conditions, errorTail, fact, field, warnings } from '../../shared/evidence';

const CLOUD_ERRORS =
  /^(InstanceCreateFailed|InstanceStateError|InstanceNotFound|InstanceDeleted|InstanceDeleteFailed|OpenStackError|DependencyFailed|FloatingIPError|LoadBalancerMemberError|OpenStackAuthenticationFailed|InvalidMachineSpec)$/;

export interface ProviderError {
  cause: string;
  since?: number;
  evidence: Evidence[];
}

/** The provider's own error about a machine, from the deepest object that has one. */
export function providerError(machine: Pick<Machine, 'server' | 'infra' | 'object'>): ProviderError | undefined {
  for (const level of layersOf(machine).toReversed()) {
    const failing = allConditions(level).findLast(
      ({ status, reason }) => status === 'False' && CLOUD_ERRORS.test(reason),
    );
    if (failing) {
      return {
        cause: errorTail(failing.message || failing.reason),
        since: failing.since,
        evidence: conditions(failing),
      };
    }
    const failure = failureOf(level);
    if (failure) return { cause: errorTail(failure.message), evidence: [fact(level, failure.field, failure.message)] };
    if (text(level, 'status.instanceState') === 'ERROR') {
      return { cause: 'the server is in state ERROR', evidence: [field(level, 'status.instanceState')] };
    }
  }
  return undefined;
}

export function machineWarnings(machine: Machine, { model }: Context): Evidence[] {
  return warnings(
    layersOf(machine)
      .toReversed()
      .flatMap((level) => model.warningsAbout(level)),
  );
}

export const healthCheck = ({ object }: Machine) =>
  conditions(whenFalse(object, 'HealthCheckSucceeded'), whenFalse(object, 'OwnerRemediated'));
