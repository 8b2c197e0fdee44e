import type { Verdict } from '../../diagnosis/state';
import { runningReleases } from '../../model/cluster/running-release';
import { listOf } from '../../util/words';
import { specWrite } from './addon-writes';
import { untouchable } from './guards';
import { nothingToDo, refuse, targetOf, type Decision } from './plan';

export function decideAddonSpec({ cluster, findings }: Verdict): Decision {
  const { addon, stack } = cluster;
  const isInvalid = findings.some(
    (finding) => finding.code === 'addon-spec-invalid' && finding.cluster?.key === cluster.key,
  );
  if (!addon || !stack || !isInvalid) return nothingToDo('spec.clusterStack is no longer empty');
  const guard = untouchable(cluster.object, addon.object);
  if (guard) return guard;
  const candidates = runningReleases(cluster).map(({ id }) => id.className);
  const [running] = candidates;
  if (!running || candidates.length > 1) {
    const reason = running
      ? `the machines may run ${listOf(candidates)}`
      : "no ready release has the machines' Kubernetes version";
    return refuse(
      `the running release cannot be established: ${reason}`,
      'Set spec.clusterStack yourself, and only to a release that is in the registry.',
    );
  }
  return {
    kind: 'plan',
    plan: {
      code: 'addon-spec-invalid',
      cluster: cluster.key,
      title: 'give the addon its running release back',
      target: targetOf(addon.object),
      ...specWrite(addon, { clusterStack: running }),
      consequences: addon.hook
        ? [
            'The operator stops crashing and runs the stages of the hook, which apply, delete and prune in the workload cluster.',
          ]
        : ['Nothing changes in the workload cluster yet.'],
      irreversible: 'this write, because an empty spec.clusterStack crashes the operator',
      inverse: null,
      goals: [addon.hook ? { type: 'addon-applied', className: stack.className } : { type: 'stack-set' }],
      nudge: [],
    },
  };
}
