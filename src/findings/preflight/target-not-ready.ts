import { isReconciled, variablesFault } from '../../model/cluster/cluster-class';
import { conditions, field } from '../../model/evidence';
import { obstaclesOf, providerKindsOf, whyNotReady, type Release } from '../../model/stack/releases';
import type { Proposal } from '../../model/upgrade/proposal';
import { present } from '../../util/collections';
import type { PreflightCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { adviceOn } from '../stack/release-not-ready';
import { refusal, targetKinds, targetRef } from './proposal-evidence';

const reasons = {
  release: 'The release cannot be downloaded, or its node image is not ready.',
  class: 'The ClusterClass is missing, or Cluster API has not reconciled it.',
  'image-unconfirmed':
    'Only up to 0.2.0. The plan now marks a node image that nothing vouches for, and `--cloud` looks for it.',
};

type Draft = FindingDraft<keyof typeof reasons>;

function releaseNotReady(proposal: Proposal, release: Release): Draft {
  const draft: Omit<Draft, 'severity'> = {
    reason: 'release',
    object: targetRef(proposal),
    summary: `${proposal.className} is not ready: ${whyNotReady(release)}`,
    help: adviceOn(release),
    evidence: [...release.unready.map((link) => field(link, 'status.ready')), ...conditions(...obstaclesOf(release))],
  };
  return proposal.clusterClass && proposal.patch ? { ...draft, severity: 'error' } : refusal(draft);
}

function classNotReady(proposal: Proposal): Draft | undefined {
  const { className, release, clusterClass, version } = proposal;
  const object = targetRef(proposal);
  if (release && (!clusterClass || !version)) {
    return refusal({
      reason: 'class',
      object,
      summary: `release ${className} has no ${clusterClass ? 'Kubernetes version' : 'ClusterClass'}`,
      help: "Wait for the operator to finish the release. If it does not, look at the operator's log.",
      evidence: [field(release.object, 'status.kubernetesVersion')],
    });
  }
  const badVariables = variablesFault(clusterClass);
  if (!clusterClass || (isReconciled(clusterClass) && !badVariables)) return undefined;
  return {
    severity: 'error',
    reason: 'class',
    object,
    summary: `Cluster API has not reconciled ClusterClass ${className}`,
    help: 'Wait until it has, or fix what the class reports.',
    evidence: [field(clusterClass, 'status.observedGeneration'), ...conditions(badVariables)],
  };
}

const check: PreflightCheck<keyof typeof reasons> = {
  requires: targetKinds,
  optional: ({ release, cluster }) =>
    providerKindsOf(release ? [release] : []).map((kind) => ({ kind, namespace: cluster.classNamespace })),
  run(proposal) {
    const { release } = proposal;
    if (release && !release.ready) return [releaseNotReady(proposal, release)];
    return present([classNotReady(proposal)]);
  },
};

export const targetNotReady = defineFinding({
  code: 'target-not-ready',
  title: 'The target is not ready',
  cause:
    'The release, its node image or its ClusterClass is not ready, so an upgrade would stop halfway. A release keeps status.ready even when the operator can no longer download it, or when its image has failed.',
  help: 'Wait for it, or fix what the finding names.',
  reasons,
  checks: { preflight: check },
});
