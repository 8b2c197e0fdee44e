import { KINDS } from '../../../inventory/kinds';
import { createdAt, nameOf } from '../../../inventory/object';
import { serverInCloud } from '../../../model/cloud/server';
import { machineController } from '../../../model/cluster/chain';
import { droppedServer } from '../../../model/cluster/dropped-server';
import { isNamedAfter, readEtcd, straysOf, strayTitle } from '../../../model/cluster/etcd';
import { outOfSight, type Machine } from '../../../model/cluster/machine';
import { providerError } from '../../../model/cluster/provider-error';
import { whenTrue } from '../../../model/conditions';
import { conditions, field } from '../../../model/evidence';
import type { AssessedCluster } from '../../../model/model';
import { describeAddonTrouble } from '../../../model/workload/addon-trouble';
import { nodeArrival } from '../../../model/workload/nodes';
import { insideOf } from '../../../model/workload/workload';
import { present } from '../../../util/collections';
import { latest } from '../../../util/time';
import { listOf } from '../../../util/words';
import type { Context } from '../../check';
import { defineFinding } from '../../finding';
import { replaceAdvice } from '../../kit/advice';
import { lastError, withOwnersError } from '../../kit/controller-error';
import { knownIssue } from '../../kit/known-issues';
import { withOrphans } from '../../kit/orphans';
import type { Symptom } from '../../kit/symptom';
import { inWorkload } from '../../workload/workload-check';
import { etcdctlFor, removalCommands } from '../control-plane/etcdctl';
import { failedServer, SERVER_STATE_REASONS, withNovasAnswer } from './failed-server';
import { machineCheck, type MachineSymptom } from './machine-check';
import { healthCheck, NODE_OUT_OF_SIGHT } from './node-symptoms';

const reasons = {
  'etcd-member-not-started':
    'An etcd member was added for this Machine or an earlier one, and never started. No Machine can join until it is removed.',
  'provider-id-missing': 'kubeadm has joined, but the cloud controller manager has not given the Node its providerID.',
  'provider-id-mismatch': 'The Node is complete, but Cluster API has not matched it to the Machine.',
  'node-never-registered': 'The workload cluster has no Node for the server, so kubeadm did not join.',
  ...SERVER_STATE_REASONS,
};
type Cause = Omit<Symptom<keyof typeof reasons>, 'since'>;

const CONSOLE_LOG =
  "The server's console log has the output of cloud-init and kubeadm: --cloud shows it, and so does `openstack console log show`.";

const cloudControllerLog = (cluster: AssessedCluster, { commands }: Context) =>
  commands.workload(cluster, [
    'logs',
    '-n',
    'kube-system',
    '-l',
    'app=openstack-cloud-controller-manager',
    '--prefix',
    '--tail=50',
  ]);

function awaitingProviderId(cause: string, cluster: AssessedCluster, context: Context): Omit<Cause, 'evidence'> {
  return {
    reason: 'provider-id-missing',
    cause,
    key: 'providerID',
    waitsFor: 'its Node waits for the cloud controller',
    help: "Check the cloud controller manager's Pods, their log and their cloud credentials. A new Machine would wait in the same way.",
    inspect: cloudControllerLog(cluster, context),
  };
}

function fromEtcd(machine: Machine, cluster: AssessedCluster, context: Context): Cause | undefined {
  const etcd = cluster.controlPlane?.machines.includes(machine) ? readEtcd(cluster.controlPlane) : undefined;
  if (!etcd) return undefined;
  const strays = straysOf(etcd, machine);
  const evidence = conditions(etcd.condition);
  if (strays.some((stray) => isNamedAfter(stray, machine))) {
    const cause = 'its etcd member has started, so kubeadm has joined, but no Node has its providerID';
    return { ...awaitingProviderId(cause, cluster, context), waitsFor: undefined, evidence };
  }
  const unstarted = strays.filter(({ name }) => !name);
  if (!unstarted.length) return undefined;
  const isOlder = (etcd.condition?.since ?? Infinity) < (createdAt(machine.object) ?? 0);
  const replace = replaceAdvice(machine, cluster, context);
  return {
    reason: 'etcd-member-not-started',
    cause: `${listOf(unstarted.map(strayTitle))} was added${isOlder ? ' for an earlier Machine' : ''} and never started`,
    help: `No Machine can join while that member exists. Look for the cause in the server's console log: often port 2380 is closed, or etcd's image cannot be pulled. Remove the member with \`etcdctl member remove ID\`. ${replace.help}`,
    manual: [...removalCommands(unstarted, etcdctlFor(etcd, cluster, context)), ...replace.manual],
    evidence,
  };
}

function notRegistered(machine: Machine, cluster: AssessedCluster, context: Context): Pick<Cause, 'help' | 'manual'> {
  const issue =
    cluster.controlPlane?.machines.includes(machine) && knownIssue('kubelet-local-mode', cluster, context.model);
  const { help, manual } = replaceAdvice(machine, cluster, context);
  const cause = issue ? `Known issue: ${issue.summary}. ${issue.help}` : `${CONSOLE_LOG} Fix what it shows.`;
  return { help: `${cause} ${help}`, manual };
}

function fromWorkload(machine: Machine, cluster: AssessedCluster, context: Context): Cause | undefined {
  const inside = insideOf(cluster);
  const arrival = inside && nodeArrival(machine, inside);
  if (!arrival) return undefined;
  if (arrival.state === 'never-came') {
    const cause = 'the workload cluster has no Node for it, so kubeadm did not join';
    return { reason: 'node-never-registered', cause, evidence: [], ...notRegistered(machine, cluster, context) };
  }
  const node = nameOf(arrival.node);
  const evidence = [inWorkload(field(arrival.node, 'spec.providerID'))];
  if (arrival.state === 'registered') {
    return {
      reason: 'provider-id-mismatch',
      cause: `Node ${node} exists, but Cluster API has not matched it by its providerID`,
      help: 'The two providerIDs must be equal. If they differ by a region, configure CAPO and the cloud controller manager alike. If they are equal, restart Cluster API.',
      evidence: [...evidence, field(machine.object, 'spec.providerID')],
    };
  }
  const cause = present([
    `Node ${node} has joined, but the cloud controller has not initialized it with a providerID`,
    arrival.controller && describeAddonTrouble(arrival.controller),
  ]).join('; ');
  return { ...awaitingProviderId(cause, cluster, context), evidence };
}

function undecided(machine: Machine, cluster: AssessedCluster, context: Context): Cause {
  const { help, manual } = notRegistered(machine, cluster, context);
  return {
    help: `Either kubeadm did not join, or the Node got no providerID; --workload tells these apart. If the Node is listed, read the cloud controller manager's log. If not: ${help}`,
    inspect: context.commands.workload(cluster, [
      'get',
      'nodes',
      '-o',
      'custom-columns=NAME:.metadata.name,PROVIDER-ID:.spec.providerID',
    ]),
    manual,
    evidence: [],
  };
}

function fromNode(machine: Machine, ofEtcd: Cause | undefined, cluster: AssessedCluster, context: Context): Cause {
  if (outOfSight(machine)) return NODE_OUT_OF_SIGHT;
  const shown = fromWorkload(machine, cluster, context) ?? ofEtcd;
  if (shown) return shown;
  if (!serverInCloud(machine, cluster, context.model)?.hasJoined) return undecided(machine, cluster, context);
  const cause = 'its console log shows that kubeadm has joined, but no Node has its providerID';
  return { ...awaitingProviderId(cause, cluster, context), evidence: [] };
}

function describe(machine: Machine, cluster: AssessedCluster, context: Context): MachineSymptom<keyof typeof reasons> {
  const since = latest([createdAt(machine.object), whenTrue(machine.object, 'InfrastructureReady')?.since]);
  const complete = (cause: Cause) => ({
    since,
    ...cause,
    evidence: [...cause.evidence, ...conditions(machine.nodeHealthy), ...healthCheck(machine)],
  });
  const ofEtcd = fromEtcd(machine, cluster, context);
  // Whatever else has failed, that member has to go first.
  if (ofEtcd?.reason === 'etcd-member-not-started') {
    return withNovasAnswer<keyof typeof reasons, never>(complete(ofEtcd), {}, machine, cluster, context);
  }
  const error = providerError(machine);
  const owner = machineController(machine);
  const symptom = error
    ? complete({ ...failedServer(error, machine, cluster, context), reason: 'server-failed' })
    : lastError(owner, since, cluster, context)?.persists
      ? withOwnersError(complete({ help: '', evidence: [] }), owner, cluster, context)
      : { needsLog: owner.provider, ...complete(fromNode(machine, ofEtcd, cluster, context)) };
  const answered = withNovasAnswer(symptom, SERVER_STATE_REASONS, machine, cluster, context);
  return answered.reason === 'server-failed' ? { ...answered, problem: ['has no Node', 'have no Node'] } : answered;
}

const check = machineCheck({
  selects: (machine, cluster, { model }) => machine.stage === 'joining' && !droppedServer(machine, cluster, model),
  normal: ['is joining', 'are joining'],
  problem: ['has a server but no Node', 'have a server but no Node'],
  readsInside: [KINDS.Node],
  describe,
});

export const nodeNotJoined = defineFinding({
  code: 'node-not-joined',
  title: 'A server is up, but no Node appears',
  cause:
    "The Machine is provisioned and has no nodeRef. Either kubeadm did not join, or the Node joined and the cloud controller manager did not give it a providerID. With --workload the plugin tells these apart. On a control plane Machine, etcd's member list often does too.",
  help: "If the Node exists, read the cloud controller manager's log. If not, read the server's console log, fix the cause, and replace the Machine with `kubectl cso replace-machine`.",
  reasons,
  symptomOfOutage: ['core'],
  steps: ['machines'],
  beforeUpgrade: 'blocks-once-lasted',
  checks: withOrphans(check),
});
