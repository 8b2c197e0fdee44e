import { present, unique } from '../../common/collections';
import { earliest, latest } from '../../common/time';
import { listOf } from '../../common/words';
import { isKubeadm, preflightConditions, type Group } from '../../model/cluster/groups';
import { isChanging } from '../../model/cluster/progress';
import { condition, whenFalse, type Condition } from '../../model/conditions';
import { KINDS } from '../../snapshot/kinds';
import { isDeleting, nameOf, refOf } from '../../snapshot/object';
import type { ClusterCheck } from '../check';
import { conditions, warnings } from '../evidence';
import { logsOf } from '../logs';
import { trapsAhead } from '../platform/versions';
import { errorOnlyIf, wait } from '../timing';

/** A machine without a healthy Node fails these too, and has a finding of its own. */
function failingOnMachines(group: Group): Condition[] {
  return group.machines
    .filter(({ stage }) => stage === 'ready')
    .flatMap(({ object, nodeHealthy }) =>
      present(preflightConditions(group).map((type) => condition(object, type)))
        .filter(({ status }) => status !== 'True')
        .map((failing) => ({ ...failing, since: latest([failing.since, nodeHealthy?.since]) })),
    );
}

function failingOnGroup(group: Group): Condition[] {
  const types = isKubeadm(group) ? ['EtcdClusterHealthy', 'ControlPlaneComponentsHealthy'] : ['Available', 'Ready'];
  const explainedByMachine = group.machines.some(({ stage }) => stage !== 'ready');
  return explainedByMachine ? [] : present(types.map((type) => whenFalse(group.object, type)));
}

export const controlPlaneUnhealthy: ClusterCheck = {
  codes: ['control-plane-unhealthy'],
  applies: (cluster) => cluster.initialized && !cluster.pausedBy && !isDeleting(cluster.object),
  needs: (cluster) => [cluster.controlPlaneRef?.kind ?? KINDS.KubeadmControlPlane],
  uses: () => [KINDS.Machine],
  run(cluster, context) {
    const group = cluster.controlPlane;
    if (!group || group.paused) return [];
    const onMachines = failingOnMachines(group);
    const failing = onMachines.length ? onMachines : failingOnGroup(group);
    if (!failing.length) return [];
    const blocks = isChanging(cluster) && !cluster.progress.creating;
    const [trap] = blocks ? trapsAhead(cluster, cluster.version, context.model) : [];
    const types = unique(failing.map(({ type }) => type));
    const places = unique(failing.map(({ object }) => nameOf(object)));
    return [
      {
        code: 'control-plane-unhealthy',
        ...errorOnlyIf(blocks, wait(context, earliest(failing.map(({ since }) => since)), cluster)),
        object: refOf(group.object),
        summary: `the control plane is not healthy: ${listOf(types)} on ${listOf(places)}`,
        help: trap
          ? `A known trap fits: ${trap.summary}. ${trap.help}`
          : 'Look at that component in the workload cluster. Do not delete control plane Machines to get past it: etcd can lose its quorum.',
        evidence: [...conditions(...failing), ...warnings(context.model.warningsAbout(group.object))],
        inspect: isKubeadm(group) ? logsOf('controlPlane', context) : undefined,
      },
    ];
  },
};
