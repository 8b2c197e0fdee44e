import { text } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { isDeleting, nameOf, ownerName } from '../../inventory/object';
import { groupOfMachine, type Cluster } from './cluster';
import { holdsMember, memberOn, quorumOf, quorumSurvivesLossOf, readEtcd } from './etcd';
import { isKubeadm, type Group } from './groups';
import { failureOf, hasReadyNode, layersOf, type Machine } from './machine';

/** Why a Machine will not come up. */
export type WhyItFailed = 'server-error' | 'no-node' | 'no-etcd-member';

export interface Objection {
  code?: 'etcd-unknown';
  reason: string;
  help: string;
}

export type Replaceability = { allowed: true; failure: WhyItFailed; owner: Group } | ({ allowed: false } & Objection);

const hasFailedServer = (machine: Machine) =>
  layersOf(machine).some((layer) => text(layer, 'status.instanceState') === 'ERROR' || failureOf(layer));

function whyItFailed(machine: Machine, cluster: Cluster): WhyItFailed | undefined {
  const etcd = readEtcd(cluster.controlPlane);
  if (etcd && memberOn(etcd, machine)?.state === 'missing') return 'no-etcd-member';
  if (hasReadyNode(machine)) return undefined;
  if (hasFailedServer(machine)) return 'server-error';
  return machine.nodeName ? undefined : 'no-node';
}

/** The control plane or MachineDeployment that creates a Machine in this one's place. */
function replacingOwner(machine: Machine, cluster: Cluster): Group | undefined {
  const group = groupOfMachine(cluster, machine);
  if (!group || isDeleting(group.object) || group.desired === 0) return undefined;
  const isOwned =
    group.role === 'control-plane'
      ? ownerName(machine.object, group.object.kind) === nameOf(group.object)
      : group.role === 'deployment' && ownerName(machine.object, KINDS.MachineSet.kind) !== undefined;
  return isOwned ? group : undefined;
}

/** Why deleting a control plane Machine could take the control plane down, if it could. */
export function controlPlaneObjection(machine: Machine, cluster: Cluster, controlPlane: Group): Objection | undefined {
  const restoreFirst = 'Restore the other control plane Machines first. `kubectl cso doctor` says what is wrong.';
  if (!isKubeadm(controlPlane)) {
    const reason = `the state of etcd is unknown under a ${controlPlane.object.kind}`;
    return { reason, help: "Follow that control plane provider's procedure." };
  }
  const others = controlPlane.machines.filter(({ name }) => name !== machine.name);
  const leaving = others.find(({ stage }) => stage === 'deleting');
  if (leaving) {
    return { reason: `control plane Machine ${leaving.name} is being deleted`, help: 'Wait until it is gone.' };
  }
  // A control plane that has never come up has no data to lose.
  if (!cluster.initialized && !controlPlane.machines.some(({ nodeName }) => nodeName)) return undefined;
  if (!others.some(hasReadyNode)) {
    return { reason: 'no other control plane Machine has a healthy Node', help: restoreFirst };
  }
  const etcd = readEtcd(controlPlane);
  if (!etcd) return undefined;
  const survives = quorumSurvivesLossOf(etcd, machine);
  if (survives === undefined || (machine.nodeName && holdsMember(etcd, machine) === 'maybe')) {
    return {
      code: 'etcd-unknown',
      reason: 'the state of etcd is unknown, because the control plane provider cannot inspect every member',
      help: 'Restore its access to etcd first. `kubectl cso doctor` says what is wrong.',
    };
  }
  if (survives) return undefined;
  const reason = `etcd could lose quorum: it needs ${quorumOf(etcd.voters)} of ${etcd.voters} members, and fewer are healthy on the other Machines`;
  return { reason, help: restoreFirst };
}

/** Whether `replace-machine` deletes this Machine. */
export function replaceability(machine: Machine, cluster: Cluster): Replaceability {
  const refused = (reason: string, help: string): Replaceability => ({ allowed: false, reason, help });
  const title = `Machine ${machine.name}`;
  if (machine.stage === 'deleting') {
    return refused(`${title} is already being deleted`, '`kubectl cso doctor` says whether the deletion is blocked.');
  }
  const failure = whyItFailed(machine, cluster);
  if (!failure) {
    const help = 'This command is only for a Machine that will never come up.';
    return hasReadyNode(machine)
      ? refused(`${title} has a healthy Node`, help)
      : refused(`${title} has joined, and its Node may recover`, `${help} Find out why the Node is not healthy.`);
  }
  const owner = replacingOwner(machine, cluster);
  if (!owner) {
    return refused(
      `${title} has no control plane or MachineDeployment that would replace it`,
      'If you no longer need it, delete it with kubectl.',
    );
  }
  if (cluster.pausedBy ?? owner.paused) {
    return refused(
      `${cluster.pausedBy ? `Cluster ${cluster.name}` : `${owner.object.kind} ${nameOf(owner.object)}`} is paused`,
      'Nothing would replace the Machine. Find out who paused it; the plugin never unpauses anything.',
    );
  }
  const objection = owner.role === 'control-plane' && controlPlaneObjection(machine, cluster, owner);
  return objection ? { allowed: false, ...objection } : { allowed: true, failure, owner };
}

export const isReplaceable = (machine: Machine, cluster: Cluster): boolean => replaceability(machine, cluster).allowed;
