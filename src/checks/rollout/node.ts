import { latest } from '../../common/time';
import type { Machine } from '../../model/cluster/machine';
import { condition, whenFalse, whenTrue } from '../../model/conditions';
import { createdAt } from '../../snapshot/object';
import type { Context } from '../check';
import { conditions, gist } from '../evidence';
import { machineWarnings, providerError } from './provisioning';
import type { Trouble } from './trouble';

const healthCheck = ({ object }: Machine) =>
  conditions(whenFalse(object, 'HealthCheckSucceeded'), whenFalse(object, 'OwnerRemediated'));

export function joiningTrouble(machine: Machine, context: Context): Trouble {
  const error = providerError(machine);
  return {
    code: 'node-not-joined',
    state: ['has a server, and no Node', 'have a server, and no Node'],
    cause: error?.cause,
    since: latest([createdAt(machine.object), whenTrue(machine.object, 'InfrastructureReady')?.since]),
    help: "Either kubeadm did not join, or the Node joined and got no providerID. If the workload cluster lists the Node, read its cloud controller manager's log; if not, the server's console log.",
    evidence: [
      ...conditions(machine.nodeHealthy),
      ...(error?.evidence ?? []),
      ...healthCheck(machine),
      ...machineWarnings(machine, context),
    ],
    inspect:
      'kubectl --kubeconfig WORKLOAD_KUBECONFIG logs -n kube-system -l component=controller-manager --prefix --since=1h',
  };
}

export function unhealthyTrouble(machine: Machine): Trouble {
  const { object, nodeHealthy } = machine;
  const error = providerError(machine);
  const message = nodeHealthy?.message.replace(/^\* /, '') || nodeHealthy?.reason;
  return {
    code: 'node-not-ready',
    state: ['has a Node that is not healthy', 'have Nodes that are not healthy'],
    cause: error?.cause ?? (message ? gist(message) : undefined),
    since: latest([createdAt(object), (nodeHealthy ?? condition(object, 'Ready'))?.since]),
    selfEvident: error !== undefined,
    help: 'Describe the Node in the workload cluster. On a new Node, look first at the CNI and the container runtime.',
    evidence: [...conditions(nodeHealthy), ...(error?.evidence ?? []), ...healthCheck(machine)],
  };
}
