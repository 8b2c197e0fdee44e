import { groupBy, present } from '../../common/collections';
import { latest } from '../../common/time';
import { hasMachinesToRoll } from '../../model/cluster/progress';
import { allConditions } from '../../model/conditions';
import type { AssessedCluster } from '../../model/model';
import { obstaclesOf, providerKindsOf, whyNotReady, type Release } from '../../model/stack/releases';
import type { Stack } from '../../model/stack/stacks';
import { KINDS } from '../../snapshot/kinds';
import { createdAt, isDeleting, nameOf, refOf } from '../../snapshot/object';
import type { Context, Draft, PlatformCheck } from '../check';
import { conditions, field } from '../evidence';
import { logsOf } from '../logs';
import { errorOnlyIf, fault, wait } from '../timing';

export function unreadySince(release: Release): number | undefined {
  return latest(obstaclesOf(release).map(({ since }) => since)) ?? createdAt(release.object);
}

/** It lacks its class, or has machines to make from the release's node image. */
function waitsFor(release: Release, cluster: AssessedCluster): boolean {
  if (isDeleting(cluster.object)) return false;
  return release.markedReady ? hasMachinesToRoll(cluster) : cluster.progress.changes.length > 0;
}

function describeRelease(release: Release, users: AssessedCluster[], context: Context): Draft {
  const obstacles = obstaclesOf(release);
  const stops = users.filter((cluster) => waitsFor(release, cluster));
  const deepest = obstacles.at(-1);
  const isProviders =
    deepest !== undefined && (deepest.object !== release.object || deepest.type.startsWith('Provider'));
  return {
    code: 'release-not-ready',
    ...errorOnlyIf(stops.length > 0, wait(context, unreadySince(release))),
    object: refOf(release.object),
    summary: `release ${release.id.className} is not ready: ${whyNotReady(release)}`,
    help: isProviders
      ? "Check the provider's cloud credentials and the import of the node image."
      : 'Check that this version exists in the registry, and that the operator may read it.',
    evidence: obstacles.length ? conditions(...obstacles) : release.unready.map((link) => field(link, 'status.ready')),
    inspect: logsOf(isProviders ? 'cspo' : 'cso', context),
    provider: isProviders ? 'cspo' : 'cso',
    stops,
  };
}

function describeStack({ object }: Stack, context: Context): Draft | undefined {
  const failing = allConditions(object).findLast(
    ({ status, reason }) => status === 'False' && reason === 'ProviderTemplateNotFound',
  );
  return (
    failing && {
      code: 'release-not-ready',
      ...errorOnlyIf(false, fault(context, failing.since)),
      object: refOf(object),
      summary: `no release of ${nameOf(object)} can get ready: its provider template does not exist`,
      help: 'Create the template that spec.providerRef names.',
      evidence: [...conditions(failing), field(object, 'spec.providerRef.name')],
      selfEvident: true,
    }
  );
}

export const releaseNotReady: PlatformCheck = {
  codes: ['release-not-ready'],
  needs: () => [KINDS.ClusterStackRelease],
  uses: ({ releases }) => providerKindsOf(releases),
  run(model, context) {
    const users = groupBy(model.clusters, ({ release }) => release);
    return [
      ...model.releases
        .filter((release) => !release.ready && !isDeleting(release.object))
        .map((release) => describeRelease(release, users.get(release) ?? [], context)),
      ...present(model.stacks.map((stack) => describeStack(stack, context))),
    ];
  },
};
