import { present } from '../../common/collections';
import type { Cluster } from '../../model/cluster/cluster';
import { failureOf, isOnOpenStack, layersOf, type Machine } from '../../model/cluster/machine';
import { allConditions, condition, whenFalse } from '../../model/conditions';
import { text } from '../../snapshot/fields';
import { createdAt, hasStatus } from '../../snapshot/object';
import type { Context, Evidence } from '../check';
import { conditions, fact, field, gist, warnings } from '../evidence';
import { logsOf } from '../logs';
import type { Trouble } from './trouble';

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
      return { cause: gist(failing.message || failing.reason), since: failing.since, evidence: conditions(failing) };
    }
    const failure = failureOf(level);
    if (failure) return { cause: gist(failure.message), evidence: [fact(level, failure.field, failure.message)] };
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

const NOT_PROVISIONED: Pick<Trouble, 'code' | 'state'> = {
  code: 'machine-not-provisioned',
  state: ['has no server', 'have no server'],
};

export function provisioningTrouble(machine: Machine, cluster: Cluster, context: Context): Trouble {
  const { object, infra, server, infraRef } = machine;
  const error = providerError(machine);
  if (error) {
    const isFinal =
      text(server, 'status.instanceState') === 'ERROR' || present([infra, object]).some((level) => failureOf(level));
    const help = `Mend what the error names.${isFinal ? ' The provider does not try this server again, so delete the Machine afterwards, and a new one is made.' : ''}`;
    return { ...NOT_PROVISIONED, ...error, isFault: true, selfEvident: true, help };
  }
  const events = machineWarnings(machine, context);
  const noBootstrap = whenFalse(object, 'BootstrapConfigReady') ?? whenFalse(object, 'BootstrapReady');
  if (noBootstrap) {
    return {
      ...NOT_PROVISIONED,
      cause: 'the bootstrap data is missing',
      since: createdAt(object),
      help: "The bootstrap provider's log says why.",
      evidence: [...conditions(noBootstrap), ...events],
      inspect: logsOf('bootstrap', context),
    };
  }
  // An OpenStackMachine keeps outdated reasons, so its server speaks for it.
  const deepest = server ?? infra;
  const waiting =
    deepest && allConditions(deepest).findLast(({ status, type }) => status === 'False' && type !== 'Paused');
  return {
    ...NOT_PROVISIONED,
    cause: waiting?.message ? gist(waiting.message) : undefined,
    since: createdAt(object),
    help: isOnOpenStack(machine)
      ? "No object names an error. Bad cloud credentials and a missing image or flavor look alike here; CAPO's log tells them apart."
      : "The infrastructure provider's conditions and log say why.",
    evidence: [
      ...conditions(waiting ?? condition(object, 'InfrastructureReady')),
      ...(server && !waiting ? [fact(server, 'status', hasStatus(server) ? 'has no conditions' : 'empty')] : []),
      ...events,
    ],
    inspect: isOnOpenStack(machine)
      ? logsOf('capo', context)
      : infraRef && context.commands.kubectl(['describe', infraRef.kind.resource, infraRef.name], cluster.namespace),
  };
}
