import { KINDS } from '../../inventory/kinds';
import { isDeleting, nameOf, refOf } from '../../inventory/object';
import { isKubeadm, preflightConditions, type Group } from '../../model/cluster/groups';
import { isChanging } from '../../model/cluster/progress';
import { condition, whenFalse, type Condition } from '../../model/conditions';
import { present, unique } from '../../util/collections';
import { earliest, latest } from '../../util/time';
import { listOf } from '../../util/words';
import type { ClusterCheck } from '../check';
import { defineFinding } from '../finding';
import { trapsAhead } from '../platform/version-unsupported';
import { conditions, warnings } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { errorOnlyIf, waitTiming } from '../shared/timing';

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

const check: ClusterCheck = {
  applies: (cluster) => cluster.initialized && !cluster.pausedBy && !isDeleting(cluster.object),
  requires: (cluster) => [cluster.controlPlaneRef?.kind ?? KINDS.KubeadmControlPlane],
  optional: () => [KINDS.Machine],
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
        ...errorOnlyIf(blocks, waitTiming(context, earliest(failing.map(({ since }) => since)), cluster)),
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

export const controlPlaneUnhealthy = defineFinding({
  code: 'control-plane-unhealthy',
  title: 'The control plane fails its preflight checks',
  cause:
    "Before each step, the kubeadm control plane provider needs the API server, controller manager and scheduler Pods, and with stacked etcd its Pod and member, to be healthy on every machine. One is not. The control plane's own conditions often name no blocker.",
  help: 'Look at that static Pod or etcd member on the Node. Do not delete control plane Machines to get past it: etcd can lose its quorum.',
  reasons: {},
  rank: 310,
  explains: [],
  symptomOfOutage: ['core', 'controlPlane'],
  steps: ['machines'],
  beforeUpgrade: 'blocks',
  checks: { cluster: check },
  repair: null,
});
