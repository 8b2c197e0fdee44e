import { KINDS } from '../../../inventory/kinds';
import { isDeleting, refOf } from '../../../inventory/object';
import { hasWrongKubelet } from '../../../model/cluster/group-progress';
import { awaitsVersion, type Group } from '../../../model/cluster/groups';
import type { Machine } from '../../../model/cluster/machine';
import { field } from '../../../model/evidence';
import type { AssessedCluster } from '../../../model/model';
import { groupBy, present } from '../../../util/collections';
import { earliest } from '../../../util/time';
import { unverified, type ClusterCheck, type Context } from '../../check';
import { defineFinding, type FindingDraft } from '../../finding';
import { controlPlaneKind, workerKinds } from '../../kit/inputs';
import { withOrphans } from '../../kit/orphans';
import { errorOnlyIf, faultTiming } from '../../kit/timing';

interface Mismatch {
  machine: Machine;
  group: Group;
  /** For example "kubelet v1.31.2, not v1.31.6". */
  versions: string;
}

function findMismatches({ groups }: AssessedCluster): Mismatch[] {
  return groups.flatMap((group) =>
    group.machines.flatMap((machine) => {
      const { version, kubeletVersion } = machine;
      if (!version || !kubeletVersion || !hasWrongKubelet(machine, group)) return [];
      return { machine, group, versions: `kubelet ${kubeletVersion}, not ${version}` };
    }),
  );
}

function describe(mismatches: [Mismatch, ...Mismatch[]], context: Context): FindingDraft {
  const [{ machine: first, versions }] = mismatches;
  const machines = mismatches.map(({ machine }) => machine);
  // A Machine that the upgrade has yet to replace does not make its result wrong.
  const isResult = mismatches.some(({ group }) => group.managed && !awaitsVersion(group));
  const subject = machines.length === 1 ? `Machine ${first.name} runs` : `${machines.length} machines run`;
  return {
    ...errorOnlyIf(isResult, faultTiming(context, earliest(machines.map(({ nodeHealthy }) => nodeHealthy?.since)))),
    object: refOf(first.object),
    summary: `${subject} ${versions}`,
    help: 'The node image holds another Kubernetes version. Correct the image, or the variable that names it. If that does not roll these Machines, delete them one at a time.',
    evidence: machines.flatMap(({ object }) => [
      field(object, 'status.nodeInfo.kubeletVersion'),
      field(object, 'spec.version'),
    ]),
  };
}

const check: ClusterCheck = {
  applies: (cluster) => !isDeleting(cluster.object),
  requires: () => [KINDS.Machine],
  optional: (cluster) => [controlPlaneKind(cluster), ...workerKinds(cluster)],
  run(cluster, context) {
    const byVersions = groupBy(findMismatches(cluster), ({ versions }) => versions);
    const unproven = present(cluster.progress.groups.map((group) => group.unverified));
    return [
      ...[...byVersions.values()].map((mismatches) => describe(mismatches, context)),
      ...unproven.map((message) => unverified('nodes', message)),
    ];
  },
};

export const kubeletVersionMismatch = defineFinding({
  code: 'kubelet-version-mismatch',
  title: 'A new Machine runs the wrong kubelet',
  cause:
    "The Machine asks for one Kubernetes version and its Node reports another, because the node image holds another. Up to 1.13, Cluster API does not compare the two, so every condition is green. A vendor's suffix that only the kubelet has is not a mismatch.",
  help: 'Correct the node image, or the variable that names it, and replace those machines.',
  steps: ['machines'],
  checks: withOrphans(check),
});
