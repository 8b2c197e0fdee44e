import { ANNOTATION } from '../../inventory/keys';
import { KINDS, qualifiedResource } from '../../inventory/kinds';
import { kindOf, nameOf, titleOf, type KubeObject } from '../../inventory/object';
import { groupOfMachine, type Cluster } from '../../model/cluster/cluster';
import { endlessRollout } from '../../model/cluster/endless-rollout';
import { holdsMember, isOnlyUnhealthyMember, quorumOf, readEtcd, type Etcd } from '../../model/cluster/etcd';
import { hasReadyNode, type Machine } from '../../model/cluster/machine';
import { controlPlaneObjection, isReplaceable, replaceability } from '../../model/cluster/replaceable';
import { PROVIDERS, type ProviderId } from '../../model/platform/providers';
import { formatTime, MINUTE } from '../../util/time';
import { plural } from '../../util/words';
import type { Context } from '../check';
import { remediationLoop } from './remediation-loop';

export interface Advice {
  help: string;
  manual: string[];
  retryWithin?: number;
}

export const NORMAL_WAIT = 'Nothing to do yet. This usually passes by itself, and is reported if it lasts.';

export function etcdHealth({ healthy, voters, alarms, isKnown }: Etcd): string {
  // A member with an alarm still votes.
  const lacksQuorum = isKnown && voters > 1 && healthy < quorumOf(voters) && !alarms.length;
  const count = `${healthy} of ${plural(voters, 'etcd member')} ${healthy === 1 ? 'is' : 'are'} healthy`;
  return lacksQuorum ? `${count}, too few for a quorum` : count;
}

function withQuorum(help: string, machine: Machine, { controlPlane }: Cluster): string {
  const etcd = controlPlane?.machines.includes(machine) ? readEtcd(controlPlane) : undefined;
  if (etcd && holdsMember(etcd, machine) === 'no') return `${help} It is no etcd member, so quorum is not affected.`;
  return etcd?.healthy ? `${help} ${etcdHealth(etcd)}, so quorum survives that.` : help;
}

/** For a Machine that will never come up. */
export function replaceAdvice(machine: Machine, cluster: Cluster, context: Context): Advice {
  const { commands } = context;
  const loop = remediationLoop(machine, cluster, context);
  if (loop) return { help: loop.help, manual: [] };
  const group = groupOfMachine(cluster, machine);
  if (group && endlessRollout(group, context.model.now)) {
    return { help: 'Do not replace the Machine: each new one is outdated right away.', manual: [] };
  }
  const answer = replaceability(machine, cluster);
  if (!answer.allowed) return { help: `Do not replace the Machine yet: ${answer.reason}.`, manual: [] };
  return {
    help: withQuorum('Then replace the Machine with `kubectl cso replace-machine`.', machine, cluster),
    manual: [commands.cso(['replace-machine', machine.name], cluster.namespace)],
  };
}

export const deleteCommand = (machine: Machine, cluster: Cluster, { commands }: Context): string =>
  commands.kubectl(['delete', qualifiedResource(KINDS.Machine), machine.name], cluster.namespace);

/** For a Machine that has joined, and may recover. */
export function deleteAdvice(machine: Machine, cluster: Cluster, context: Context): Advice {
  if (!machine.nodeName || isReplaceable(machine, cluster) || remediationLoop(machine, cluster, context)) {
    return replaceAdvice(machine, cluster, context);
  }
  const { controlPlane } = cluster;
  const objection = controlPlane?.machines.includes(machine) && controlPlaneObjection(machine, cluster, controlPlane);
  const etcd = readEtcd(controlPlane);
  // The member on a dead Node can never be inspected, and waiting for that would be no way out.
  const isExpendable =
    objection &&
    objection.code === 'etcd-unknown' &&
    !hasReadyNode(machine) &&
    etcd &&
    isOnlyUnhealthyMember(etcd, machine);
  if (objection && !isExpendable) return { help: `Do not delete the Machine yet: ${objection.reason}.`, manual: [] };
  return {
    help: withQuorum(
      'If it cannot be recovered, delete the Machine, and its owner creates a new one.',
      machine,
      cluster,
    ),
    manual: [deleteCommand(machine, cluster, context)],
  };
}

export function restartCommand(id: ProviderId, { model, commands }: Context): string {
  const { prefix } = PROVIDERS[id];
  const metadata = model.provider(id)?.deployment.metadata;
  const name = metadata?.name ?? `${prefix}-controller-manager`;
  return commands.kubectl(['rollout', 'restart', `deployment/${name}`], metadata?.namespace ?? `${prefix}-system`);
}

/** A controller reports nothing until its attempt has ended, and a cloud takes minutes to make a volume and a server. */
const LONGEST_ATTEMPT = 5 * MINUTE;

/** After an error a controller pauses, each time twice as long. Any change to the object ends the pause. */
export function wakeAdvice(object: KubeObject, controller: string, { commands, model }: Context): Advice {
  const stamp = `${ANNOTATION.nudge}=${formatTime(model.now)}`;
  const wasWoken = ANNOTATION.nudge in object.metadata.annotations;
  return {
    retryWithin: wasWoken ? LONGEST_ATTEMPT : undefined,
    help: `Then wake ${controller} with an annotation on ${titleOf(object)}, or it waits up to 17 minutes before it retries.${wasWoken ? ' If you have just done so, wait: the old error stays until the new attempt has ended.' : ''}`,
    manual: [
      commands.kubectl(
        ['annotate', qualifiedResource(kindOf(object)), nameOf(object), stamp, '--overwrite'],
        object.metadata.namespace,
      ),
    ],
  };
}
