import { KINDS } from '../../../inventory/kinds';
import { createdAt, nameOf } from '../../../inventory/object';
import { droppedServer } from '../../../model/cluster/dropped-server';
import { isNamedAfter, readEtcd, straysOf, strayTitle } from '../../../model/cluster/etcd';
import type { Machine } from '../../../model/cluster/machine';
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
import { knownIssue } from '../../kit/known-issues';
import { withOrphans } from '../../kit/orphans';
import type { Symptom } from '../../kit/symptom';
import { inWorkload } from '../../workload/workload-check';
import { etcdctlFor, removalCommands } from '../control-plane/etcdctl';
import { healthCheck, machineWarnings } from './evidence';
import { machineCheck } from './machine-check';

const reasons = {
  'etcd-member-not-started':
    'An etcd member was added for this Machine or an earlier one, and never started. No Machine can join until it is removed.',
  'provider-id-missing': 'kubeadm has joined, but the cloud controller manager has not given the Node its providerID.',
  'provider-id-mismatch': 'The Node is complete, but Cluster API has not matched it to the Machine.',
  'node-never-registered': 'The workload cluster has no Node for the server, so kubeadm did not join.',
  'server-failed': 'The server has stopped or failed since it was created.',
};
type Cause = Omit<Symptom<keyof typeof reasons>, 'since'>;

const CONSOLE_LOG = "The server's console log (`openstack console log show`) has the output of cloud-init and kubeadm.";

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

function failedServer(machine: Machine, cluster: AssessedCluster, context: Context): Cause | undefined {
  const error = providerError(machine);
  if (!error) return undefined;
  const { help, manual } = replaceAdvice(machine, cluster, context);
  return {
    reason: 'server-failed',
    cause: error.cause,
    evidence: error.evidence,
    isFault: error.isFinal,
    help: `Find out in the cloud what happened to the server. ${help}`,
    manual,
  };
}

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

function describe(machine: Machine, cluster: AssessedCluster, context: Context): Symptom<keyof typeof reasons> {
  const since = latest([createdAt(machine.object), whenTrue(machine.object, 'InfrastructureReady')?.since]);
  const ofEtcd = fromEtcd(machine, cluster, context);
  const cause =
    (ofEtcd?.reason === 'etcd-member-not-started' ? ofEtcd : undefined) ??
    failedServer(machine, cluster, context) ??
    fromWorkload(machine, cluster, context) ??
    ofEtcd ??
    undecided(machine, cluster, context);
  return {
    ...cause,
    since,
    evidence: [
      ...conditions(machine.nodeHealthy),
      ...cause.evidence,
      ...healthCheck(machine),
      ...machineWarnings(machine, since, context),
    ],
  };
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
