import { parseStackName } from '../../model/stack/stack-name';
import { didYouMean } from '../../util/words';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { fact } from '../shared/evidence';
import { targetKinds, targetRef } from './shared';

const check: PreflightCheck = {
  requires: targetKinds,
  run(proposal, { commands }) {
    const { cluster, className, release, clusterClass } = proposal;
    if (release ?? (clusterClass && !parseStackName(className))) return [];
    const others = cluster.releases.map(({ id }) => id.className);
    const version = parseStackName(className)?.version;
    return [
      {
        severity: 'error',
        object: targetRef(proposal),
        summary:
          className === 'latest'
            ? "the cluster's stack has no ready release"
            : `there is no release ${className} in namespace ${cluster.classNamespace}`,
        help: version
          ? `Add ${version} to spec.versions of the ClusterStack, or choose another release.`
          : (didYouMean(className, others) ?? 'Name a ready release.'),
        evidence: [fact(cluster.object, 'spec.topology', `class ${cluster.className ?? 'not set'}`)],
        inspect: commands.cso(['stacks'], cluster.classNamespace),
      },
    ];
  },
};

export const targetNotFound = defineFinding({
  code: 'target-not-found',
  title: 'The target does not exist',
  cause:
    "The namespace has neither a release nor a ClusterClass of that name, or for `latest` no ready release of the cluster's stack.",
  help: 'Add the version to spec.versions of the ClusterStack. `kubectl cso stacks` lists the releases.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { preflight: check },
  repair: null,
});
