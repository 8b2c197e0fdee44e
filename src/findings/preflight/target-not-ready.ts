import { isReconciled, variablesFault } from '../../model/cluster/cluster-class';
import { obstaclesOf, providerKindsOf, whyNotReady } from '../../model/stack/releases';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { conditions, field } from '../shared/evidence';
import { targetKinds, targetRef } from './shared';

const check: PreflightCheck = {
  requires: targetKinds,
  optional: ({ release }) => providerKindsOf(release ? [release] : []),
  run(proposal) {
    const { className, release, clusterClass, version } = proposal;
    const common = {
      severity: 'error',
      object: targetRef(proposal),
      help: 'Wait until it is ready, or mend what holds it back.',
    } as const;
    if (release && !release.ready) {
      const evidence = [
        ...release.unready.map((link) => field(link, 'status.ready')),
        ...conditions(...obstaclesOf(release)),
      ];
      return [{ ...common, summary: `${className} is not ready: ${whyNotReady(release)}`, evidence }];
    }
    if (release && (!clusterClass || !version)) {
      const summary = `release ${className} has no ${clusterClass ? 'Kubernetes version' : 'ClusterClass'}`;
      return [{ ...common, summary, evidence: [field(release.object, 'status.kubernetesVersion')] }];
    }
    const badVariables = variablesFault(clusterClass);
    if (!clusterClass || (isReconciled(clusterClass) && !badVariables)) return [];
    const evidence = [field(clusterClass, 'status.observedGeneration'), ...conditions(badVariables)];
    return [{ ...common, summary: `Cluster API has not reconciled ClusterClass ${className}`, evidence }];
  },
};

export const targetNotReady = defineFinding({
  code: 'target-not-ready',
  title: 'The target is not ready',
  cause: 'The release, its node image or its ClusterClass is not ready. An upgrade started now would stop halfway.',
  help: 'Wait for it, or mend what the finding names.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { preflight: check },
  repair: null,
});
