import { namespaceOf, titleOf } from '../../inventory/object';
import type { Model } from '../../model/model';
import { whyNotReady } from '../../model/stack/releases';
import { parseStackName, sameFamily } from '../../model/stack/stack-name';
import type { Proposal } from '../../model/upgrade/proposal';
import { releasesInChannel, resolveTarget, type Unresolved } from '../../model/upgrade/target';
import { didYouMean } from '../../util/words';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { presentTopology, refusal, targetKinds, targetRef } from './proposal-evidence';

const reasons = {
  'no-such-class': 'The namespace has no release or ClusterClass of that name.',
  'no-such-version': "No release in the cluster's channel has that Kubernetes version.",
  'no-ready-release': "The cluster's channel has no ready release for that minor, or for one on the way to it.",
  'not-a-stack': 'The cluster is not on a cluster stack, so only the name of a class can be a target.',
};

function whyNotFound({ cluster, className, release, noRoute }: Proposal, model: Model): Unresolved | undefined {
  if (noRoute) return noRoute.outcome === 'unresolved' ? noRoute : undefined;
  if (release) return undefined;
  const route = resolveTarget(cluster, className, model);
  return route.outcome === 'unresolved' ? route : undefined;
}

function advice({ cluster, className }: Proposal, { reason, minor }: Unresolved, model: Model): string {
  if (reason === 'not-a-stack') return 'Give the name of a ClusterClass.';
  const named = reason === 'no-such-class' ? parseStackName(className) : undefined;
  const wanted = reason === 'no-such-class' ? named : cluster.stack;
  const classNames = cluster.releases.map(({ id }) => id.className);
  if (!wanted || !minor || (cluster.stack && !sameFamily(wanted, cluster.stack))) {
    return didYouMean(className, classNames) ?? 'Give a release, "latest", a minor such as 1.32, or a version.';
  }
  const pending = releasesInChannel(cluster).findLast(({ id, ready }) => !ready && id.minor === minor);
  if (reason === 'no-ready-release' && pending) {
    return `Release ${pending.id.className} is not ready: ${whyNotReady(pending)}. Wait for it, or fix that.`;
  }
  const stack = model.stacks.find(
    (candidate) =>
      namespaceOf(candidate.object) === cluster.classNamespace &&
      sameFamily(candidate, wanted) &&
      candidate.minor === minor &&
      (candidate.channel === 'stable') === (wanted.channel === 'stable'),
  );
  const release = named?.version ?? 'a release that has it';
  if (stack) return `Add ${release} to spec.versions of ${titleOf(stack.object)}, or choose another target.`;
  return `Make sure that namespace ${cluster.classNamespace} has a ClusterStack for ${wanted.provider}-${wanted.name} with kubernetesVersion "${minor}", and ${named?.version ?? 'a release'} in its spec.versions. Or choose another target.`;
}

const check: PreflightCheck<keyof typeof reasons> = {
  requires: targetKinds,
  run(proposal, { commands, model }) {
    const missing = whyNotFound(proposal, model);
    if (!missing) return [];
    return [
      refusal({
        reason: missing.reason,
        object: targetRef(proposal),
        summary: missing.summary,
        help: advice(proposal, missing, model),
        evidence: [presentTopology(proposal)],
        inspect: commands.cso(['stacks'], proposal.cluster.classNamespace),
      }),
    ];
  },
};

export const targetNotFound = defineFinding({
  code: 'target-not-found',
  title: 'The target does not exist',
  cause:
    "The namespace has no release or ClusterClass that matches the target. `latest`, a minor and a version match only releases of the cluster's own stack and channel.",
  help: 'Add the release to spec.versions of the ClusterStack for that minor, or create that ClusterStack. `kubectl cso stacks` lists the releases.',
  reasons,
  checks: { preflight: check },
});
