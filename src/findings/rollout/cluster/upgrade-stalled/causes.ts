// The stalls that have no failing Machine. Each function answers only for its own kind.
import { refOf, titleOf } from '../../../../inventory/object';
import { isKubeadm, isRolling, replacesOnDelete, type Group } from '../../../../model/cluster/groups';
import { hasOnlyPressure, isUpdating } from '../../../../model/cluster/machine';
import { allConditions, whenFalse, whenTrue } from '../../../../model/conditions';
import { conditions, fact } from '../../../../model/evidence';
import { ANY_ERROR, errorTail, machinesNamed, quoteOf } from '../../../../model/messages';
import type { AssessedCluster } from '../../../../model/model';
import { PROVIDERS } from '../../../../model/platform/providers';
import { LONGEST_BACKOFF } from '../../../../model/platform/recovery';
import { sameVersion } from '../../../../model/versions';
import { present } from '../../../../util/collections';
import { latest } from '../../../../util/time';
import { plural } from '../../../../util/words';
import type { Context } from '../../../check';
import type { FindingDraft } from '../../../finding';
import { deleteCommand, restartCommand } from '../../../kit/advice';
import { warningsSince } from '../../../kit/events';
import { warnings } from '../../../kit/evidence';
import { logsOf, searchLog } from '../../../kit/logs';
import { deepestProblem } from './deepest-condition';

export const STALL_REASONS = {
  'kubelet-version-suffix':
    "Cluster API 1.14 compares the kubelet's version with the Machine's as text, so a vendor's suffix never matches.",
  'machine-not-up-to-date':
    'An in-place update of a Machine does not finish. The finding quotes what the Machine waits for.',
  'on-delete-strategy': 'The MachineDeployment replaces a Machine only after someone deletes it.',
  'scaling-blocked':
    'A preflight check of a MachineSet or of the control plane keeps it from creating or deleting a Machine.',
  'gate-lifted': 'The annotation that held the upgrade has been removed, and the Cluster still reports it.',
  'controller-error': 'The controller fails in every attempt, and says so only in its log or in an event.',
  'controller-idle': 'All Machines are healthy and nothing blocks the next step, but the controller does not take it.',
};
export type StallCause = Omit<FindingDraft<keyof typeof STALL_REASONS>, 'severity'>;

interface Stall {
  group: Group;
  cluster: AssessedCluster;
  since: number | undefined;
  context: Context;
}

function stillUpdating({ group, context }: Stall): StallCause | undefined {
  const machines = group.machines.filter(isUpdating);
  const [first] = machines;
  const stated = whenFalse(first?.object, 'UpToDate');
  if (!first || !stated) return undefined;
  const common = {
    object: refOf(first.object),
    evidence: conditions(...machines.map(({ object }) => whenFalse(object, 'UpToDate'))),
  };
  const { kubeletVersion, version } = first;
  if (kubeletVersion && version && stated.message.includes('kubeletVersion') && sameVersion(kubeletVersion, version)) {
    return {
      ...common,
      reason: 'kubelet-version-suffix',
      summary: `Cluster API does not count ${machinesNamed(machines)} as up to date, because kubelet ${kubeletVersion} differs from ${version} by a suffix`,
      help: 'Known issue: Cluster API 1.14.0 and 1.14.1 compare these versions as text. The Machines run the right version, and replacing them does not help. Use a node image whose kubelet reports the plain version, or a Cluster API release that fixes the comparison.',
    };
  }
  return {
    ...common,
    reason: 'machine-not-up-to-date',
    summary: `the update of ${machinesNamed(machines)} does not finish: ${quoteOf(stated)}`,
    help: "Cluster API does not replace a Machine that it updates in place. Check the extension that performs the update, and Cluster API's log.",
    inspect: logsOf('core', context),
  };
}

function onDelete({ group, cluster, context }: Stall): StallCause | undefined {
  const [next] = group.outdated;
  if (!next || !replacesOnDelete(group)) return undefined;
  return {
    reason: 'on-delete-strategy',
    object: refOf(group.object),
    summary: `${titleOf(group.object)} has the strategy OnDelete, and waits for you to delete ${plural(group.outdated.size, 'old Machine')}`,
    help: 'Delete the old Machines one at a time, or change the strategy to RollingUpdate.',
    evidence: [fact(group.object, 'spec', 'its strategy is OnDelete')],
    manual: [deleteCommand(next, cluster, context)],
  };
}

function scalingBlocked({ group }: Stall): StallCause | undefined {
  const blocked = [...group.sets, group.object]
    .flatMap(allConditions)
    .find(({ message }) => /blocked because|preflight (check )?failed/.test(message));
  if (!blocked) return undefined;
  return {
    reason: 'scaling-blocked',
    object: refOf(blocked.object),
    summary: `${titleOf(blocked.object)} does not scale: ${quoteOf(blocked)}`,
    help:
      group.role === 'control-plane'
        ? "The control plane takes no step until this is resolved. If its Machines all look healthy, the provider's log says what it still sees."
        : 'A MachineSet creates Machines only while the control plane is stable and their versions fit. Bring the control plane to its version first. The annotation machineset.cluster.x-k8s.io/skip-preflight-checks overrides a check, at the risk of a Node that cannot join.',
    evidence: conditions(blocked),
  };
}

function isUnblocked({ object, sets, machines, role }: Group): boolean {
  // The control plane's preflight checks do not look at pressure.
  const relevant = machines.filter((machine) => role !== 'control-plane' || !hasOnlyPressure(machine));
  const objects = [object, ...sets, ...relevant.map((machine) => machine.object)];
  return relevant.every(({ stage }) => stage === 'ready') && !deepestProblem(objects);
}

function controllerDoesNotAct({ group, since, context }: Stall): StallCause | undefined {
  if (!(isKubeadm(group) || group.role === 'deployment') || !isUnblocked(group)) return undefined;
  const provider = isKubeadm(group) ? 'controlPlane' : 'core';
  const { title } = PROVIDERS[provider];
  const objects = [group.object, ...group.sets];
  // An error that still happens recurs within the longest back-off.
  const recent = latest([since, context.model.now - LONGEST_BACKOFF]);
  const events = warningsSince(objects, recent, context);
  const log = searchLog(context, { provider, about: objects, since: recent, signatures: ANY_ERROR });
  const error = log.match?.text ?? events[0]?.message;
  const common = { object: refOf(group.object), needsLog: log.needsLog, inspect: log.inspect };
  if (error) {
    return {
      ...common,
      reason: 'controller-error',
      summary: `${title} keeps failing on ${titleOf(group.object)}: ${errorTail(error, 160)}`,
      help: 'Fix the cause of that error. The controller then tries again by itself.',
      evidence: [...log.evidence, ...warnings(events)],
    };
  }
  const [step] = present(['ScalingDown', 'ScalingUp', 'RollingOut'].map((type) => whenTrue(group.object, type)));
  const outdated = whenFalse([...group.outdated][0]?.object, 'UpToDate');
  return {
    ...common,
    reason: 'controller-idle',
    summary: `all Machines of ${titleOf(group.object)} are healthy and nothing blocks the next step, but ${title} does not take it`,
    help: `If its log shows no error for this cluster, the controller is hung: restart ${title}. That is safe during a rollout.`,
    evidence: step
      ? conditions(step, outdated)
      : [fact(group.object, 'status', `${group.upToDate} of ${group.replicas} replicas are up to date`)],
    manual: [restartCommand(provider, context)],
  };
}

/** Why the group whose turn it is does not move, where that can be told. */
export function stallCause(
  cluster: AssessedCluster,
  since: number | undefined,
  context: Context,
): StallCause | undefined {
  const stalls = cluster.groups
    .filter((group) => isRolling(group) && !group.paused)
    .map((group) => ({ group, cluster, since, context }));
  const causes = stalls.map(
    (stall) => stillUpdating(stall) ?? onDelete(stall) ?? scalingBlocked(stall) ?? controllerDoesNotAct(stall),
  );
  // The workers wait for the control plane, so its stall is the one that counts.
  return stalls[0]?.group.role === 'control-plane' ? causes[0] : present(causes)[0];
}
