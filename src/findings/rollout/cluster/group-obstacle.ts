// Why a control plane or MachineDeployment does not create or delete its next Machine.
import { titleOf } from '../../../inventory/object';
import type { Owner } from '../../../model/cluster/chain';
import type { Cluster } from '../../../model/cluster/cluster';
import {
  awaitsVersion,
  isCurrentSet,
  isKubeadm,
  missingTemplate,
  scalingBlock,
  type Group,
} from '../../../model/cluster/groups';
import { whenTrue, type Condition } from '../../../model/conditions';
import { conditions, fact } from '../../../model/evidence';
import { isPreflightMessage, quoteOf } from '../../../model/messages';
import { present } from '../../../util/collections';
import type { Context } from '../../check';
import { restartCommand } from '../../kit/advice';
import { adviceOnRefusal } from '../../kit/api-error-advice';
import { explainError, lastError, titleOfOwner, whereToLook } from '../../kit/controller-error';
import type { Symptom } from '../../kit/symptom';

export const GROUP_REASONS = {
  'scaling-blocked':
    'A preflight check of a MachineSet or of the control plane keeps it from creating or deleting a Machine.',
  'controller-error': 'The controller fails in every attempt. The finding quotes the error from its log or an event.',
  'controller-idle': 'All Machines are healthy and nothing blocks the next step, but the controller does not take it.',
};
export type GroupObstacle = Symptom<keyof typeof GROUP_REASONS> & { cause: string };

/** Once a MachineDeployment has its new MachineSet, that one creates the Machines. */
export function ownerOfGroup(group: Group): Owner {
  const [current, old] = [true, false].map((wanted) =>
    group.sets.filter((set) => isCurrentSet(set, group.object) === wanted),
  );
  const controlPlane = isKubeadm(group) ? 'controlPlane' : undefined;
  return {
    provider: group.role === 'control-plane' ? controlPlane : 'core',
    objects: [...(old ?? []), group.object, ...(current ?? [])],
  };
}

function preflightHelp(group: Group, blocked: Condition): string {
  if (group.role === 'control-plane' || !isPreflightMessage(blocked.message)) {
    return 'The controller takes no step until this is resolved. If the Machines all look healthy, its log says what it still sees.';
  }
  const wayOn =
    group.deferredBy && awaitsVersion(group)
      ? `These workers get no Machine of their old version, so remove the annotation ${group.deferredBy} from the Cluster's spec.topology.workers, and let them roll.`
      : 'Bring the control plane to its version first.';
  return `A MachineSet creates Machines only while the control plane is stable and their versions fit. ${wayOn} The annotation machineset.cluster.x-k8s.io/skip-preflight-checks overrides a check, at the risk of a Node that cannot join.`;
}

export function whyGroupWaits(
  group: Group,
  since: number | undefined,
  cluster: Cluster,
  context: Context,
): GroupObstacle {
  const owner = ownerOfGroup(group);
  const title = titleOfOwner(owner);
  const error = lastError(owner, since, cluster, context);
  const blocked = scalingBlock(group);
  if (error && (error.persists || !blocked)) {
    const explained = explainError(error, owner, cluster, context);
    return {
      ...explained,
      reason: 'controller-error',
      cause: `${title} keeps failing on ${titleOf(group.object)}: ${explained.cause}`,
    };
  }
  const template = blocked && missingTemplate(blocked);
  if (template) {
    const { kind, name } = template;
    const words = `${titleOf(blocked.object)} cannot create a Machine, because ${kind.kind} ${name} does not exist`;
    const advice = adviceOnRefusal({ kind: 'missing', resource: kind.resource, name, words }, cluster, context);
    return { ...advice, reason: 'scaling-blocked', isFault: true, evidence: conditions(blocked) };
  }
  if (blocked) {
    return {
      ...whereToLook(owner, context),
      reason: 'scaling-blocked',
      cause: `${titleOf(blocked.object)} does not scale: ${quoteOf(blocked)}`,
      help: preflightHelp(group, blocked),
      evidence: conditions(blocked),
    };
  }
  const [step] = present(['ScalingDown', 'ScalingUp', 'RollingOut'].map((type) => whenTrue(group.object, type)));
  return {
    ...whereToLook(owner, context),
    reason: 'controller-idle',
    cause: `no object names an obstacle, but ${title} does not take the next step for ${titleOf(group.object)}`,
    help: `If its log shows no error for this cluster, the controller is hung: restart ${title}. That is safe during a rollout.`,
    evidence: step
      ? conditions(step)
      : [fact(group.object, 'status', `${group.upToDate} of ${group.replicas} replicas are up to date`)],
    manual: owner.provider && [restartCommand(owner.provider, context)],
  };
}
