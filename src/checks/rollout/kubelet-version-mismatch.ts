import { groupBy } from '../../common/collections';
import { earliest } from '../../common/time';
import { hasWrongKubelet } from '../../model/cluster/group-progress';
import { awaitsVersion } from '../../model/cluster/groups';
import { KINDS } from '../../snapshot/kinds';
import { isDeleting, refOf } from '../../snapshot/object';
import type { ClusterCheck } from '../check';
import { fact } from '../evidence';
import { errorOnlyIf, fault } from '../timing';

export const kubeletVersionMismatch: ClusterCheck = {
  codes: ['kubelet-version-mismatch'],
  applies: (cluster) => !isDeleting(cluster.object),
  needs: () => [KINDS.Machine],
  run(cluster, context) {
    const wrong = cluster.groups.flatMap((group) =>
      group.machines.filter((machine) => hasWrongKubelet(machine, group)).map((machine) => ({ ...machine, group })),
    );
    return [...groupBy(wrong, ({ version, kubeletVersion }) => [version, kubeletVersion].join()).values()].map(
      (machines) => {
        const [{ name, object, version = '', kubeletVersion = '' }] = machines;
        // A machine that the upgrade has yet to replace does not make its result wrong.
        const isResult = machines.some(({ group }) => group.managed && !awaitsVersion(group));
        return {
          code: 'kubelet-version-mismatch',
          ...errorOnlyIf(isResult, fault(context, earliest(machines.map(({ nodeHealthy }) => nodeHealthy?.since)))),
          object: refOf(object),
          summary: `${machines.length === 1 ? `Machine ${name} runs` : `${machines.length} machines run`} kubelet ${kubeletVersion}, not ${version}`,
          help: 'The node image holds another Kubernetes version. Correct the image, or the variable that names it, and replace these machines.',
          evidence: machines.map((machine) =>
            fact(
              machine.object,
              'status.nodeInfo.kubeletVersion',
              `${kubeletVersion}, while spec.version is ${version}`,
            ),
          ),
        };
      },
    );
  },
};
