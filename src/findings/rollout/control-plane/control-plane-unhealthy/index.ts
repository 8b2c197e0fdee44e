import { KINDS } from '../../../../inventory/kinds';
import { isDeleting, refOf } from '../../../../inventory/object';
import { quorumOf, readEtcd } from '../../../../model/cluster/etcd';
import { isKubeadm, type Group } from '../../../../model/cluster/groups';
import { hasReadyNode } from '../../../../model/cluster/machine';
import { isChanging } from '../../../../model/cluster/progress';
import { whenFalse } from '../../../../model/conditions';
import { conditions } from '../../../../model/evidence';
import { quoteOf } from '../../../../model/messages';
import { present } from '../../../../util/collections';
import { SECOND } from '../../../../util/time';
import type { ClusterCheck } from '../../../check';
import { defineFinding, type FindingDraft } from '../../../finding';
import { NORMAL_WAIT } from '../../../kit/advice';
import { controlPlaneKind } from '../../../kit/inputs';
import { logsOf } from '../../../kit/logs';
import { withOrphans } from '../../../kit/orphans';
import { judge } from '../../../kit/symptom';
import { COMPONENT_REASONS, podFaults } from './component-faults';
import { ETCD_REASONS, etcdFaults } from './etcd-faults';
import { UNREACHABLE_REASONS, unreachableFault } from './etcd-unreachable';
import { NODE_REASONS, nodeFaults } from './node-faults';
import { PROVIDER_REASONS, providerFault } from './provider-fault';
import type { ControlPlaneSubject, ControlPlaneSymptom } from './subject';

const reasons = { ...PROVIDER_REASONS, ...ETCD_REASONS, ...UNREACHABLE_REASONS, ...COMPONENT_REASONS, ...NODE_REASONS };
type Reason = keyof typeof reasons;

/** The provider inspects an unhealthy control plane again every 20 seconds, and a connection can take 10 more. */
const NEXT_INSPECTION = 40 * SECOND;

/** What the control plane says of itself, where its Machines show nothing. */
function overallFault({ group, context }: ControlPlaneSubject): ControlPlaneSymptom<Reason> | undefined {
  if (!group.machines.every(hasReadyNode)) return undefined;
  const types = isKubeadm(group) ? ['EtcdClusterHealthy', 'ControlPlaneComponentsHealthy'] : ['Available', 'Ready'];
  const failing = present(types.map((type) => whenFalse(group.object, type)));
  const [first] = failing;
  return (
    first && {
      cause: `the control plane reports ${first.type}=False: ${quoteOf(first)}`,
      waitsFor: 'waiting for the control plane to report healthy',
      help: "The control plane provider's log has the details. Delete no control plane Machine to get past this: etcd can lose its quorum.",
      since: first.since,
      machines: [],
      evidence: conditions(...failing),
      inspect: isKubeadm(group) ? logsOf('controlPlane', context) : undefined,
    }
  );
}

function findFaults(subject: ControlPlaneSubject): ControlPlaneSymptom<Reason>[] {
  const first = providerFault(subject);
  if (first) return [first];
  const etcd = readEtcd(subject.group);
  const unreachable = etcd && unreachableFault(etcd, subject);
  const ofEtcd = unreachable ? [unreachable] : etcd ? etcdFaults(etcd, subject) : [];
  // On a Machine whose member is missing or cut off, etcd and the API server crash because of that.
  const explained = new Set(
    ofEtcd.flatMap(({ reason, machines }) =>
      reason === 'etcd-member-unhealthy' || reason === 'etcd-unreachable' ? [] : machines,
    ),
  );
  const faults = [
    ...ofEtcd,
    ...podFaults(
      subject.group.machines.filter((machine) => !explained.has(machine)),
      subject,
    ),
    ...nodeFaults(subject),
  ];
  return faults.length ? faults : present([overallFault(subject)]);
}

/** The cluster's API is down or cannot write, which is an error also outside an upgrade. */
function isDown({ reason }: ControlPlaneSymptom<Reason>, group: Group): boolean {
  const working = (type: string) => group.machines.filter(({ object }) => !whenFalse(object, type)).length;
  const etcd = readEtcd(group);
  if (!group.machines.length) return false;
  const hasLostQuorum = etcd !== undefined && working('EtcdPodHealthy') < quorumOf(etcd.voters);
  return reason === 'etcd-no-quorum' || hasLostQuorum || working('APIServerPodHealthy') === 0;
}

function toDraft(symptom: ControlPlaneSymptom<Reason>, subject: ControlPlaneSubject): FindingDraft<Reason> | undefined {
  const { cluster, group, context } = subject;
  const blocks = (isChanging(cluster) || isDown(symptom, group)) && !cluster.progress.creating;
  const machine = symptom.machines.length === 1 ? symptom.machines[0] : undefined;
  const judged = judge(symptom, { cluster, objects: [group.object], machine, blocks }, context);
  if (!judged) return undefined;
  const { severity, since, dueAt, evidence, needsLog, waitsFor, cause = symptom.cause } = judged;
  const object = refOf(group.object);
  if (severity !== 'info') return { ...judged, object, summary: cause, retryWithin: NEXT_INSPECTION };
  if (!waitsFor) return undefined;
  return { severity, since, dueAt, evidence, needsLog, object, summary: waitsFor, help: NORMAL_WAIT };
}

const check: ClusterCheck<Reason> = {
  applies: (cluster) => cluster.initialized && !isDeleting(cluster.object),
  requires: (cluster) => [controlPlaneKind(cluster)],
  optional: () => [KINDS.Machine],
  run(cluster, context) {
    if (!cluster.controlPlane) return [];
    const subject = { cluster, group: cluster.controlPlane, context };
    const drafts = present(findFaults(subject).map((symptom) => toDraft(symptom, subject)));
    const lasting = drafts.filter(({ severity }) => severity !== 'info');
    // A join fails several checks for a while, and one line is enough for that.
    return lasting.length ? lasting : drafts.slice(0, 1);
  },
};

export const controlPlaneUnhealthy = defineFinding({
  code: 'control-plane-unhealthy',
  title: 'etcd or a control plane component is not healthy',
  cause:
    'Before each step of a rollout, the kubeadm control plane provider requires a healthy API server, controller manager and scheduler on every Machine, and with stacked etcd a healthy member too. An etcd alarm is an error immediately, also outside an upgrade. Anything else can be part of a normal join, and is reported once it has lasted. Outside an upgrade it is then a warning, unless etcd has lost its quorum or no API server runs.',
  help: 'The finding names the component, says how many etcd members are healthy, and prints the commands for its cause. Delete a control plane Machine only where it says that quorum survives.',
  reasons,
  symptomOfOutage: ['core', 'controlPlane'],
  steps: ['machines'],
  beforeUpgrade: ({ reason }) => (reason !== undefined && reason in NODE_REASONS ? 'unchanged' : 'blocks'),
  checks: withOrphans(check),
});
