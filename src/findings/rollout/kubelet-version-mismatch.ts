import { KINDS } from '../../inventory/kinds';
import { isDeleting, refOf } from '../../inventory/object';
import { hasWrongKubelet } from '../../model/cluster/group-progress';
import { awaitsVersion } from '../../model/cluster/groups';
import { groupBy, present } from '../../util/collections';
import { earliest } from '../../util/time';
import { unverified, type ClusterCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { fact } from '../shared/evidence';
import { errorOnlyIf, faultTiming } from '../shared/timing';

const check: ClusterCheck = {
  applies: (cluster) => !isDeleting(cluster.object),
  requires: () => [KINDS.Machine],
  run(cluster, context) {
    const wrong = cluster.groups.flatMap((group) =>
      group.machines.filter((machine) => hasWrongKubelet(machine, group)).map((machine) => ({ ...machine, group })),
    );
    const unproven = present(cluster.progress.groups.map((group) => group.unverified));
    const drafts: FindingDraft[] = [
      ...groupBy(wrong, ({ version, kubeletVersion }) => [version, kubeletVersion].join()).values(),
    ].map((machines) => {
      const [{ name, object, version = '', kubeletVersion = '' }] = machines;
      // A machine that the upgrade has yet to replace does not make its result wrong.
      const isResult = machines.some(({ group }) => group.managed && !awaitsVersion(group));
      return {
        ...errorOnlyIf(isResult, faultTiming(context, earliest(machines.map(({ nodeHealthy }) => nodeHealthy?.since)))),
        object: refOf(object),
        summary: `${machines.length === 1 ? `Machine ${name} runs` : `${machines.length} machines run`} kubelet ${kubeletVersion}, not ${version}`,
        help: 'The node image holds another Kubernetes version. Correct the image, or the variable that names it, and replace these machines.',
        evidence: machines.map((machine) =>
          fact(machine.object, 'status.nodeInfo.kubeletVersion', `${kubeletVersion}, while spec.version is ${version}`),
        ),
      };
    });
    return [...drafts, ...unproven.map((message) => unverified('nodes', message))];
  },
};

export const kubeletVersionMismatch = defineFinding({
  code: 'kubelet-version-mismatch',
  title: 'A new machine runs the wrong kubelet',
  cause:
    "The Machine asks for one Kubernetes version and its Node reports another, because the node image holds another. Cluster API compares only what was asked for, so every condition is green. A vendor's suffix is no mismatch.",
  help: 'Correct the node image, or the variable that names it, and replace those machines.',
  reasons: {},
  rank: 320,
  explains: [],
  symptomOfOutage: [],
  steps: ['machines'],
  beforeUpgrade: 'unchanged',
  checks: { cluster: check },
  repair: null,
});
