import { KINDS } from '../../inventory/kinds';
import { titleOf } from '../../inventory/object';
import type { Model } from '../../model/model';
import { whyNotReady } from '../../model/stack/releases';
import { missingReleases, type MissingRelease } from '../../model/upgrade/missing-releases';
import type { Proposal } from '../../model/upgrade/proposal';
import { resolveTarget, type Unresolved } from '../../model/upgrade/target';
import { present } from '../../util/collections';
import { didYouMean, listOf } from '../../util/words';
import { unverified, type PreflightCheck } from '../check';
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

function published({ minor, named, published: versions = [] }: MissingRelease): string {
  if (!versions.length) return `The release source has no release for ${minor}.`;
  const has = `For ${minor}, the release source has ${listOf(versions.slice(-6), 6)}`;
  return named && !versions.includes(named) ? `${has}, and no ${named}.` : `${has}.`;
}

function step(missing: MissingRelease): string | undefined {
  const { named, published: versions, pending, stack } = missing;
  if (pending) {
    return `Release ${pending.id.className} is not ready: ${whyNotReady(pending)}. Wait for it, or fix that.`;
  }
  const exists = !versions || (named ? versions.includes(named) : versions.length > 0);
  const addition =
    stack && exists && `Add ${named ?? 'a release that has it'} to spec.versions of ${titleOf(stack.object)}.`;
  return present([versions && published(missing), addition]).join(' ');
}

function creation(missing: MissingRelease[], { cluster, published: source }: Proposal): string | undefined {
  const absent = missing.filter(({ stack, manifest, published: versions }) => !stack && (manifest ?? !versions));
  if (!absent.length) return undefined;
  const lack = `Namespace ${cluster.classNamespace} has no ClusterStack for ${listOf(
    absent.map(({ minor }) => minor),
    6,
  )}.`;
  if (!absent.some(({ manifest }) => manifest)) return `${lack} Create it, with a release in its spec.versions.`;
  const guessed = absent.filter(({ isGuess }) => isGuess).map(({ minor }) => minor);
  return present([
    lack,
    `Apply or commit the ${absent.length > 1 ? 'manifests' : 'manifest'} below, and wait until \`kubectl cso stacks\` shows the releases as ready.`,
    guessed.length > 0 &&
      `First check spec.versions for ${listOf(guessed, 6)}${source ? '' : ': with --charts, it is filled in from the releases that exist'}.`,
  ]).join(' ');
}

function advice(proposal: Proposal, { reason }: Unresolved, missing: MissingRelease[]): string {
  const { cluster, className } = proposal;
  if (reason === 'not-a-stack') return 'Give the name of a ClusterClass.';
  if (missing.length) return present([creation(missing, proposal), ...missing.map(step)]).join(' ');
  const classNames = cluster.releases.map(({ id }) => id.className);
  return didYouMean(className, classNames) ?? 'Give a release, "latest", a minor such as 1.32, or a version.';
}

const check: PreflightCheck<keyof typeof reasons> = {
  requires: targetKinds,
  optional: ({ cluster, release }) =>
    release ? [] : [{ kind: KINDS.ClusterStack, namespace: cluster.classNamespace }],
  run(proposal, { commands, model }) {
    const unresolved = whyNotFound(proposal, model);
    if (!unresolved) return [];
    const { cluster, className, published: source } = proposal;
    const missing = missingReleases(cluster, className, model, source);
    const manifests = present(missing.map(({ manifest }) => manifest));
    return [
      refusal({
        reason: unresolved.reason,
        object: targetRef(proposal),
        summary: unresolved.summary,
        help: advice(proposal, unresolved, missing),
        evidence: [presentTopology(proposal)],
        inspect: commands.cso(['stacks'], cluster.classNamespace),
        ...(manifests.length > 0 && { manifests }),
      }),
      ...(source && 'error' in source ? [unverified('release source', source.error)] : []),
    ];
  },
};

export const targetNotFound = defineFinding({
  code: 'target-not-found',
  title: 'The target does not exist',
  cause:
    "The namespace has no release or ClusterClass that matches the target. `latest`, a minor and a version match only releases of the cluster's own stack and channel.",
  help: 'Add the release to spec.versions of the ClusterStack for that minor, or create that ClusterStack: the finding prints every missing one as a manifest. With `--charts`, it names the releases that exist at the release source.',
  reasons,
  checks: { preflight: check },
});
