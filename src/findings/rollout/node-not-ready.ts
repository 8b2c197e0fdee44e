import { createdAt } from '../../inventory/object';
import type { Machine } from '../../model/cluster/machine';
import { condition } from '../../model/conditions';
import { latest } from '../../util/time';
import { defineFinding } from '../finding';
import { conditions, errorTail } from '../shared/evidence';
import { machineCheck } from './machine/machine-check';
import { healthCheck, providerError } from './machine/provider-error';
import type { Trouble } from './machine/trouble';

export function unhealthyTrouble(machine: Machine): Trouble {
  const { object, nodeHealthy } = machine;
  const error = providerError(machine);
  const message = nodeHealthy?.message.replace(/^\* /, '') || nodeHealthy?.reason;
  return {
    state: ['has a Node that is not healthy', 'have Nodes that are not healthy'],
    cause: error?.cause ?? (message ? errorTail(message) : undefined),
    since: latest([createdAt(object), (nodeHealthy ?? condition(object, 'Ready'))?.since]),
    hasOwnCause: error !== undefined,
    help: 'Describe the Node in the workload cluster. On a new Node, look first at the CNI and the container runtime.',
    evidence: [...conditions(nodeHealthy), ...(error?.evidence ?? []), ...healthCheck(machine)],
  };
}

export const nodeNotReady = defineFinding({
  code: 'node-not-ready',
  title: 'A Node is not healthy',
  cause:
    "The Machine's NodeHealthy condition is not True. It is an error if a rollout waits for this Node, and a warning otherwise.",
  help: 'Describe the Node in the workload cluster. On a new Node, look first at the CNI and the container runtime.',
  reasons: {},
  rank: 300,
  explains: [],
  symptomOfOutage: ['core'],
  steps: ['machines'],
  beforeUpgrade: 'blocks',
  checks: { cluster: machineCheck('unhealthy', unhealthyTrouble) },
  repair: null,
});
