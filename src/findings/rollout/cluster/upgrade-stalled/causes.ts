// The stalls that have no failing Machine. Each function answers only for its own kind.
import { refOf, titleOf } from '../../../../inventory/object';
import { abnormalConditions, isSummary } from '../../../../model/cluster/abnormal';
import { isKubeadm, isRolling, replacesOnDelete, type Group } from '../../../../model/cluster/groups';
import { hasOnlyPressure, isUpdating } from '../../../../model/cluster/machine';
import { whenFalse } from '../../../../model/conditions';
import { conditions, fact } from '../../../../model/evidence';
import { machinesNamed, quoteOf } from '../../../../model/messages';
import type { AssessedCluster } from '../../../../model/model';
import { sameVersion } from '../../../../model/versions';
import { present } from '../../../../util/collections';
import { plural } from '../../../../util/words';
import type { Context } from '../../../check';
import type { FindingDraft } from '../../../finding';
import { deleteCommand } from '../../../kit/advice';
import { logsOf } from '../../../kit/logs';
import { GROUP_REASONS, whyGroupWaits } from '../group-obstacle';

export const STALL_REASONS = {
  'kubelet-version-suffix':
    "Cluster API 1.14 compares the kubelet's version with the Machine's as text, so a vendor's suffix never matches.",
  'machine-not-up-to-date':
    'An in-place update of a Machine does not finish. The finding quotes what the Machine waits for.',
  'on-delete-strategy': 'The MachineDeployment replaces a Machine only after someone deletes it.',
  'gate-lifted': 'The annotation that held the upgrade has been removed, and the Cluster still reports it.',
  ...GROUP_REASONS,
};
export type StallCause = Omit<FindingDraft<keyof typeof STALL_REASONS>, 'severity'> & { isFault?: boolean };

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

function isUnblocked({ object, sets, machines, role }: Group): boolean {
  // The control plane's preflight checks do not look at pressure.
  const relevant = machines.filter((machine) => role !== 'control-plane' || !hasOnlyPressure(machine));
  const objects = [object, ...sets, ...relevant.map((machine) => machine.object)];
  return relevant.every(({ stage }) => stage === 'ready') && objects.flatMap(abnormalConditions).every(isSummary);
}

function obstacle({ group, cluster, since, context }: Stall): StallCause | undefined {
  const found = whyGroupWaits(group, since, cluster, context);
  const isKnownController = isKubeadm(group) || group.role === 'deployment';
  if (found.reason === 'controller-idle' && !(isKnownController && isUnblocked(group))) return undefined;
  return { ...found, object: refOf(group.object), summary: found.cause };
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
  const causes = stalls.map((stall) => stillUpdating(stall) ?? onDelete(stall) ?? obstacle(stall));
  // The workers wait for the control plane, so its stall is the one that counts.
  return stalls[0]?.group.role === 'control-plane' ? causes[0] : present(causes)[0];
}
