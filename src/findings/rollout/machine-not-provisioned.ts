import { text } from '../../inventory/fields';
import { createdAt, hasStatus } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import { failureOf, isOnOpenStack, type Machine } from '../../model/cluster/machine';
import { allConditions, condition, whenFalse } from '../../model/conditions';
import { present } from '../../util/collections';
import type { Context } from '../check';
import { defineFinding } from '../finding';
import { conditions, errorTail, fact } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { machineCheck } from './machine/machine-check';
import { machineWarnings, providerError } from './machine/provider-error';
import type { Trouble } from './machine/trouble';

const NOT_PROVISIONED: Pick<Trouble, 'state'> = {
  state: ['has no server', 'have no server'],
};

export function provisioningTrouble(machine: Machine, cluster: Cluster, context: Context): Trouble {
  const { object, infra, server, infraRef } = machine;
  const error = providerError(machine);
  if (error) {
    const isFinal =
      text(server, 'status.instanceState') === 'ERROR' || present([infra, object]).some((level) => failureOf(level));
    const help = `Mend what the error names.${isFinal ? ' The provider does not try this server again, so delete the Machine afterwards, and a new one is made.' : ''}`;
    return { ...NOT_PROVISIONED, ...error, isFault: true, hasOwnCause: true, help };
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
    cause: waiting?.message ? errorTail(waiting.message) : undefined,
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

export const machineNotProvisioned = defineFinding({
  code: 'machine-not-provisioned',
  title: 'A machine gets no server',
  cause:
    "A Machine has no bootstrap data or no running server. The plugin follows it down to the provider's machine and the OpenStackServer. An error from the cloud is reported after a minute, silence after --stuck-after. Machines that are replaced in a loop count from the last time that the rollout got anywhere.",
  help: "Mend what the cloud names, such as a quota. A server in state ERROR stays there, so delete its Machine afterwards. If the objects are silent, the provider's log tells bad credentials from a missing image or flavor.",
  reasons: {},
  rank: 260,
  explains: [],
  symptomOfOutage: ['core', 'bootstrap', 'capo'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: { cluster: machineCheck('provisioning', provisioningTrouble) },
  repair: null,
});
