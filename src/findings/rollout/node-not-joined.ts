import { createdAt } from '../../inventory/object';
import type { Machine } from '../../model/cluster/machine';
import { whenTrue } from '../../model/conditions';
import { latest } from '../../util/time';
import type { Context } from '../check';
import { defineFinding } from '../finding';
import { conditions } from '../shared/evidence';
import { machineCheck } from './machine/machine-check';
import { healthCheck, machineWarnings, providerError } from './machine/provider-error';
import type { Trouble } from './machine/trouble';

export function joiningTrouble(machine: Machine, context: Context): Trouble {
  const error = providerError(machine);
  return {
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

export const nodeNotJoined = defineFinding({
  code: 'node-not-joined',
  title: 'A server is up, and no Node appears',
  cause:
    'The Machine is provisioned and has no nodeRef. Either kubeadm did not join, or the Node joined and the cloud controller manager did not give it a providerID. The management cluster cannot tell these apart.',
  help: "List the workload cluster's Nodes. If the Node is there, read the cloud controller manager's log. If not, read the server's console log.",
  reasons: {},
  rank: 270,
  explains: [],
  symptomOfOutage: ['core'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: { cluster: machineCheck('joining', (machine, _, context) => joiningTrouble(machine, context)) },
  repair: null,
});
