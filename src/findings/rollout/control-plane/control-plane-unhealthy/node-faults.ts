import { hasReadyNode } from '../../../../model/cluster/machine';
import { whenFalse } from '../../../../model/conditions';
import { conditions } from '../../../../model/evidence';
import { captures, machinesNamed } from '../../../../model/messages';
import { present } from '../../../../util/collections';
import { listOf } from '../../../../util/words';
import { failingSince, type ControlPlaneSubject, type ControlPlaneSymptom } from './subject';

export const NODE_REASONS = {
  'node-taint-missing':
    'A control plane Node lacks its taint or label. From Cluster API 1.13 on, its Machine is then never Ready.',
  'node-without-machine': 'The workload cluster has a control plane Node that belongs to no Machine.',
};
type NodeFault = ControlPlaneSymptom<keyof typeof NODE_REASONS>;

const ROLE = 'node-role.kubernetes.io/control-plane';

function missingTaints({ cluster, group, context: { commands } }: ControlPlaneSubject): NodeFault | undefined {
  const unset = group.machines.filter(hasReadyNode).flatMap((machine) => {
    const condition = whenFalse(machine.object, 'NodeKubeadmLabelsAndTaintsSet');
    return condition && machine.nodeName ? [{ machine, condition, node: machine.nodeName }] : [];
  });
  if (!unset.length) return undefined;
  const lacking = (part: string) =>
    unset.filter(({ condition }) => condition.message.includes(` ${part}`)).map(({ node }) => node);
  const [withoutLabel, withoutTaint] = [lacking('label'), lacking('taint')];
  const parts = present([withoutLabel.length && 'label', withoutTaint.length && 'taint']);
  const machines = unset.map(({ machine }) => machine);
  return {
    reason: 'node-taint-missing',
    cause: `the Node of ${machinesNamed(machines)} lacks the control plane ${listOf(parts) || 'role'}, so Cluster API does not count it as Ready`,
    help: "Either someone removed it, or kubeadm did not finish: check the server's cloud-init log, and then set it again. If the control plane should run workloads, set nodeRegistration.taints to [] in the class instead.",
    isHarmless: true,
    since: failingSince(unset),
    machines,
    evidence: conditions(...unset.map(({ condition }) => condition)),
    manual: [
      ...withoutLabel.map((node) => commands.workload(cluster, ['label', 'node', node, `${ROLE}=`])),
      ...withoutTaint.map((node) => commands.workload(cluster, ['taint', 'node', node, `${ROLE}:NoSchedule`])),
    ],
  };
}

function nodesWithoutMachine({ cluster, group, context: { commands } }: ControlPlaneSubject): NodeFault | undefined {
  const condition = whenFalse(group.object, 'ControlPlaneComponentsHealthy');
  const nodes = condition
    ? captures(condition.message, /Control plane Node (\S+) does not have a corresponding Machine/gi)
    : [];
  if (!nodes.length) return undefined;
  return {
    reason: 'node-without-machine',
    cause: `control plane Node ${listOf(nodes)} has no Machine`,
    help: 'It is usually left from a Machine that was deleted. Make sure that its server is gone, and then delete the Node.',
    isHarmless: true,
    since: condition?.since,
    machines: [],
    evidence: conditions(condition),
    inspect: commands.workload(cluster, ['get', 'nodes', '-l', ROLE, '-o', 'wide']),
    manual: nodes.map((node) => commands.workload(cluster, ['delete', 'node', node])),
  };
}

export const nodeFaults = (subject: ControlPlaneSubject): NodeFault[] =>
  present([missingTaints(subject), nodesWithoutMachine(subject)]);
