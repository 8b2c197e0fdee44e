// The static Pods of the control plane.
import { readEtcd } from '../../../../model/cluster/etcd';
import { preflightConditions } from '../../../../model/cluster/groups';
import { hasReadyNode, type Machine } from '../../../../model/cluster/machine';
import { unlessTrue, type Condition } from '../../../../model/conditions';
import { conditions } from '../../../../model/evidence';
import { machinesNamed, quoteOf } from '../../../../model/messages';
import type { AssessedCluster } from '../../../../model/model';
import { groupBy, present } from '../../../../util/collections';
import type { Context } from '../../../check';
import { etcdHealth } from '../../../kit/advice';
import { knownIssue } from '../../../kit/known-issues';
import { failingSince, type ControlPlaneSubject, type ControlPlaneSymptom } from './subject';

export const COMPONENT_REASONS = {
  'new-machine-failing':
    'A static Pod crashes only on the new Machine, so the new configuration or version is at fault.',
  'component-crashing': 'A static Pod crashes on a Machine that used to work, or on all of them.',
  'component-image': "A static Pod's image cannot be pulled.",
  'component-missing': 'A static Pod does not exist.',
  'component-not-ready': 'A static Pod runs, but does not become ready.',
  'component-unknown': 'The provider cannot tell the state of a static Pod.',
};
type ComponentFault = ControlPlaneSymptom<keyof typeof COMPONENT_REASONS>;
type PodState = Exclude<keyof typeof COMPONENT_REASONS, 'new-machine-failing'>;

/** Each comes before those that need it. */
const COMPONENTS = [
  { type: 'EtcdPodHealthy', title: 'etcd', pod: 'etcd' },
  { type: 'APIServerPodHealthy', title: 'the API server', pod: 'kube-apiserver' },
  { type: 'ControllerManagerPodHealthy', title: 'the controller manager', pod: 'kube-controller-manager' },
  { type: 'SchedulerPodHealthy', title: 'the scheduler', pod: 'kube-scheduler' },
];

interface FailingPod {
  machine: Machine;
  component: (typeof COMPONENTS)[number];
  condition: Condition;
  state: PodState;
}

const listPods = () => ['get', 'pods', '-l', 'tier=control-plane', '-o', 'wide'];

const STATES: Record<PodState, { verb: string; help: string; inspect: (pod: string) => string[] }> = {
  'component-crashing': {
    verb: 'is crashing',
    help: "The Pod's previous log says why. On a Machine that used to work, look for an expired certificate, a full disk or too little memory.",
    inspect: (pod) => ['logs', pod, '--previous', '--tail=50'],
  },
  'component-image': {
    verb: 'cannot pull its image',
    help: "Check that the class's imageRepository has this Kubernetes version, and that the Node can reach that registry.",
    inspect: (pod) => ['describe', 'pod', pod],
  },
  'component-missing': {
    verb: 'has no Pod',
    help: 'Check its manifest in /etc/kubernetes/manifests on the Node, and the logs of cloud-init and the kubelet. An admission webhook that is down can also keep the mirror Pod from being created.',
    inspect: listPods,
  },
  'component-not-ready': {
    verb: 'does not become ready',
    help: "The Pod's log and events show which probe fails.",
    inspect: (pod) => ['logs', pod, '--tail=50'],
  },
  'component-unknown': {
    verb: 'cannot be inspected',
    help: "The provider cannot read the Pod or its Node. Check the workload cluster's API, and the provider's log.",
    inspect: listPods,
  },
};

function stateOf({ status, reason, message }: Condition): PodState {
  if (status !== 'False' || message === 'Missing Node') return 'component-unknown';
  if (/ImagePull|ErrImage|InvalidImageName/.test(message)) return 'component-image';
  if (/DoesNotExist|Missing/.test(reason)) return 'component-missing';
  return reason.includes('Failed') || message.includes('CrashLoopBackOff')
    ? 'component-crashing'
    : 'component-not-ready';
}

/** The first failing Pod of a Machine. The others usually fail because of it. */
function failingPod(machine: Machine, types: string[]): FailingPod | undefined {
  if (machine.stage !== 'ready' && machine.stage !== 'unhealthy') return undefined;
  const failing = COMPONENTS.flatMap((component) => {
    const condition = types.includes(component.type) ? unlessTrue(machine.object, component.type) : undefined;
    return condition ? [{ machine, component, condition, state: stateOf(condition) }] : [];
  });
  const broken = failing.find(({ state }) => state === 'component-crashing' || state === 'component-image');
  // A Node that is not ready has a finding of its own. Only a Pod that fails on a live kubelet adds to it.
  return hasReadyNode(machine) ? (broken ?? failing[0]) : broken;
}

function newConfigurationHelp(pod: string, cluster: AssessedCluster, { model }: Context): string {
  const issue = pod === 'kube-apiserver' && knownIssue('cloud-provider-flag', cluster, model);
  const cause = issue
    ? `Known issue: ${issue.summary}. ${issue.help}`
    : "The Pod's previous log usually names the flag or file. Correct it in the class or its variables.";
  return `The old Machines work, so the new configuration or version is at fault. ${cause} If the rollout does not resume then, delete the failing Machine, never an old one.`;
}

function describePods(
  pods: [FailingPod, ...FailingPod[]],
  { cluster, group, context }: ControlPlaneSubject,
): ComponentFault {
  const [{ machine, component, condition, state }] = pods;
  const machines = pods.map((pod) => pod.machine);
  const old = [...group.outdated];
  const isOnlyNew =
    state === 'component-crashing' && old.length > 0 && old.every((other) => !failingPod(other, [component.type]));
  const etcd = component.pod === 'etcd' ? readEtcd(group) : undefined;
  const podName = `${component.pod}-${machine.nodeName ?? machine.name}`;
  const where = `on ${isOnlyNew ? 'the new ' : ''}${machinesNamed(machines)}`;
  const { verb, help, inspect } = STATES[state];
  return {
    reason: isOnlyNew ? 'new-machine-failing' : state,
    cause: present([`${component.title} ${verb} ${where}: ${quoteOf(condition)}`, etcd && etcdHealth(etcd)]).join('; '),
    waitsFor: `waiting for ${component.title} on ${machinesNamed(machines)}`,
    help: isOnlyNew ? newConfigurationHelp(component.pod, cluster, context) : help,
    since: failingSince(pods),
    machines,
    evidence: conditions(...pods.map((pod) => pod.condition)),
    inspect: context.commands.workload(cluster, [...inspect(podName), '-n', 'kube-system']),
  };
}

/** The failing static Pods on these Machines. */
export function podFaults(machines: Machine[], subject: ControlPlaneSubject): ComponentFault[] {
  const types = preflightConditions(subject.group);
  const pods = present(machines.map((machine) => failingPod(machine, types)));
  const byKind = groupBy(pods, ({ component, state }) => `${component.type} ${state}`);
  return [...byKind.values()].map((same) => describePods(same, subject));
}
