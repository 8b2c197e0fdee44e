import type { Evidence } from '../../../contract/common';
import { text } from '../../../inventory/fields';
import { KINDS } from '../../../inventory/kinds';
import { createdAt, nameOf, namespaceOf } from '../../../inventory/object';
import { machineController } from '../../../model/cluster/chain';
import { droppedServer } from '../../../model/cluster/dropped-server';
import { hasOnlyPressure, isNodeUnreachable, outOfSight, type Machine } from '../../../model/cluster/machine';
import { providerError } from '../../../model/cluster/provider-error';
import { condition } from '../../../model/conditions';
import { conditions, fact } from '../../../model/evidence';
import { pointsToLog, quoteOf, shapeOf } from '../../../model/messages';
import type { AssessedCluster } from '../../../model/model';
import { cniProblem } from '../../../model/workload/nodes';
import { insideOf } from '../../../model/workload/workload';
import { latest, MINUTE } from '../../../util/time';
import type { Context } from '../../check';
import { defineFinding } from '../../finding';
import { deleteAdvice } from '../../kit/advice';
import { withOwnersError } from '../../kit/controller-error';
import { withOrphans } from '../../kit/orphans';
import { isOverdue, type Symptom } from '../../kit/symptom';
import { inWorkload } from '../../workload/workload-check';
import { failedServer, SERVER_STATE_REASONS, withNovasAnswer } from './failed-server';
import { machineCheck } from './machine-check';
import { healthCheck, NODE_OUT_OF_SIGHT } from './node-symptoms';

const reasons = {
  pressure: 'The Node is Ready, but short of disk, memory or PIDs. That does not stop a rollout.',
  ...SERVER_STATE_REASONS,
  'node-deleted': 'The Node was deleted while its Machine still exists.',
  'node-unreachable': 'The kubelet has stopped reporting. The server is down, or cut off from the API server.',
  'cni-not-ready': 'The Node has no working network, because the CNI does not run on it.',
  'new-node-not-ready': 'A new Node has joined, and has never become ready.',
};
type Cause = Omit<Symptom<keyof typeof reasons>, 'since' | 'evidence'> & { evidence?: Evidence[] };

/** A Node whose health last changed this soon after its Machine's creation has most likely never been ready. */
const STARTUP = 15 * MINUTE;

function deadNode(machine: Machine, cluster: AssessedCluster, context: Context): Cause | undefined {
  const error = providerError(machine);
  const isDeleted = /NodeDeleted|NodeNotFound/.test(machine.nodeHealthy?.reason ?? '');
  if (error) return { ...failedServer(error, machine, cluster, context), reason: 'server-failed' };
  if (!isDeleted && !isNodeUnreachable(machine)) return undefined;
  const { help, manual } = deleteAdvice(machine, cluster, context);
  const waits = cluster.controlPlane?.machines.includes(machine)
    ? ' The control plane does not roll until it is back or gone.'
    : '';
  const dead = (cause: Cause): Cause => ({
    ...cause,
    waitsFor: cause.cause,
    help: `${cause.help}${waits} ${help}`,
    manual,
  });
  if (isDeleted) {
    return dead({
      reason: 'node-deleted',
      cause: 'the Node has been deleted',
      help: 'If the server still runs, restart its kubelet, which registers the Node again.',
    });
  }
  return dead({
    reason: 'node-unreachable',
    cause: 'its kubelet has stopped reporting',
    help: `${text(machine.server, 'status.instanceState') === 'ACTIVE' ? 'The OpenStackServer still says ACTIVE, which may be stale: CAPO does not poll a running server. ' : ''}Check whether the server runs, with --cloud or in the cloud, and restart it or its kubelet.`,
  });
}

function cniInside(machine: Machine, cluster: AssessedCluster, { commands }: Context): Cause | undefined {
  const inside = insideOf(cluster);
  const problem = inside && cniProblem(machine, inside);
  if (!problem) return undefined;
  const { daemonSet, trouble } = problem;
  const common = {
    reason: 'cni-not-ready',
    key: nameOf(daemonSet),
    help: 'Fix the CNI in the workload cluster. A new Machine would fail in the same way.',
  } as const;
  if (!trouble) {
    return {
      ...common,
      cause: `the CNI's DaemonSet ${nameOf(daemonSet)} has no Pod on it`,
      inspect: commands.workload(cluster, ['describe', 'daemonset', nameOf(daemonSet), '-n', namespaceOf(daemonSet)]),
    };
  }
  const { pod, description, field, value } = trouble;
  return {
    ...common,
    cause: `CNI Pod ${nameOf(pod)} ${description}`,
    evidence: [inWorkload(fact(pod, field, value))],
    inspect: commands.workload(cluster, ['describe', 'pod', nameOf(pod), '-n', namespaceOf(pod)]),
  };
}

function fromCondition(machine: Machine, cluster: AssessedCluster, { commands }: Context): Cause {
  if (outOfSight(machine)) return NODE_OUT_OF_SIGHT;
  const { object, nodeHealthy, nodeName = machine.name } = machine;
  const common = {
    cause: nodeHealthy && quoteOf(nodeHealthy),
    key: shapeOf(nodeHealthy?.message ?? ''),
    inspect: commands.workload(cluster, ['describe', 'node', nodeName]),
  };
  if (hasOnlyPressure(machine)) {
    return {
      ...common,
      reason: 'pressure',
      waitsFor: common.cause,
      isHarmless: true,
      help: 'This does not stop a rollout, but the kubelet evicts Pods. Free disk or memory on the Node, or use a larger flavor.',
    };
  }
  if (/NetworkPluginNotReady|cni /i.test(nodeHealthy?.message ?? '')) {
    return {
      ...common,
      reason: 'cni-not-ready',
      help: "Check the CNI's Pod on this Node, which --workload names. A new Machine would fail in the same way.",
    };
  }
  const isNew = nodeHealthy?.status === 'False' && (nodeHealthy.since ?? Infinity) - (createdAt(object) ?? 0) < STARTUP;
  return isNew
    ? {
        ...common,
        reason: 'new-node-not-ready',
        help: 'This Node is new, so a replacement would probably fail too. Look first at the CNI, and at the container runtime in the node image.',
      }
    : {
        ...common,
        help: "The Node's conditions and events say more. Then check the kubelet and the container runtime on it.",
      };
}

function describe(machine: Machine, cluster: AssessedCluster, context: Context): Symptom<keyof typeof reasons> {
  const { object, nodeHealthy } = machine;
  const cause = hasOnlyPressure(machine)
    ? fromCondition(machine, cluster, context)
    : (deadNode(machine, cluster, context) ??
      cniInside(machine, cluster, context) ??
      fromCondition(machine, cluster, context));
  const symptom = {
    ...cause,
    since: latest([createdAt(object), (nodeHealthy ?? condition(object, 'Ready'))?.since]),
    evidence: [...conditions(nodeHealthy), ...(cause.evidence ?? []), ...healthCheck(machine)],
  };
  // Then the Node may be fine, and Cluster API fails to read or update it.
  if (nodeHealthy && pointsToLog(nodeHealthy)) {
    const wait = { ...symptom, cause: 'Cluster API cannot inspect it', isUnusual: isOverdue(symptom.since, context) };
    return withOwnersError(
      { ...wait, help: "Only Cluster API's log says why." },
      machineController(machine),
      cluster,
      context,
    );
  }
  return withNovasAnswer(symptom, SERVER_STATE_REASONS, machine, cluster, context);
}

const check = machineCheck({
  selects: (machine, cluster, { model }) => machine.stage === 'unhealthy' && !droppedServer(machine, cluster, model),
  normal: ['is waiting for its Node to become healthy', 'are waiting for their Nodes to become healthy'],
  problem: ['has an unhealthy Node', 'have unhealthy Nodes'],
  readsInside: [KINDS.Node, KINDS.Pod, KINDS.DaemonSet],
  describe,
});

export const nodeNotReady = defineFinding({
  code: 'node-not-ready',
  title: 'A Node is not healthy',
  cause:
    "The Machine's NodeHealthy condition is not True. It is an error if a rollout waits for this Node, and a warning otherwise. Pressure alone is never more than a warning.",
  help: 'For a new Node, look first at the CNI and the container runtime, since a replacement would fail too. For a Node that has died, restart its server or delete its Machine. The finding says whether etcd keeps its quorum.',
  reasons,
  symptomOfOutage: ['core'],
  steps: ['machines'],
  beforeUpgrade: { pressure: 'unchanged', otherwise: 'blocks' },
  checks: withOrphans(check),
});
