import { KINDS } from '../../inventory/kinds';
import { createdAt, isDeleting, nameOf, refOf } from '../../inventory/object';
import { hasMachinesToRoll } from '../../model/cluster/progress';
import { allConditions } from '../../model/conditions';
import type { AssessedCluster } from '../../model/model';
import { obstaclesOf, providerKindsOf, whyNotReady, type Release } from '../../model/stack/releases';
import type { Stack } from '../../model/stack/stacks';
import { groupBy, present } from '../../util/collections';
import { latest } from '../../util/time';
import type { Context, PlatformCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { conditions, field } from '../shared/evidence';
import { logsOf } from '../shared/logs';
import { errorOnlyIf, faultTiming, waitTiming } from '../shared/timing';

export function unreadySince(release: Release): number | undefined {
  return latest(obstaclesOf(release).map(({ since }) => since)) ?? createdAt(release.object);
}

/** It lacks its class, or has machines to make from the release's node image. */
function waitsFor(release: Release, cluster: AssessedCluster): boolean {
  if (isDeleting(cluster.object)) return false;
  return release.markedReady ? hasMachinesToRoll(cluster) : cluster.progress.changes.length > 0;
}

function describeRelease(release: Release, users: AssessedCluster[], context: Context): FindingDraft {
  const obstacles = obstaclesOf(release);
  const affects = users.filter((cluster) => waitsFor(release, cluster));
  const deepest = obstacles.at(-1);
  const isProviders =
    deepest !== undefined && (deepest.object !== release.object || deepest.type.startsWith('Provider'));
  return {
    ...errorOnlyIf(affects.length > 0, waitTiming(context, unreadySince(release))),
    object: refOf(release.object),
    summary: `release ${release.id.className} is not ready: ${whyNotReady(release)}`,
    help: isProviders
      ? "Check the provider's cloud credentials and the import of the node image."
      : 'Check that this version exists in the registry, and that the operator may read it.',
    evidence: obstacles.length ? conditions(...obstacles) : release.unready.map((link) => field(link, 'status.ready')),
    inspect: logsOf(isProviders ? 'cspo' : 'cso', context),
    provider: isProviders ? 'cspo' : 'cso',
    affects,
  };
}

function describeStack({ object }: Stack, context: Context): FindingDraft | undefined {
  const failing = allConditions(object).findLast(
    ({ status, reason }) => status === 'False' && reason === 'ProviderTemplateNotFound',
  );
  return (
    failing && {
      ...errorOnlyIf(false, faultTiming(context, failing.since)),
      object: refOf(object),
      summary: `no release of ${nameOf(object)} can get ready: its provider template does not exist`,
      help: 'Create the template that spec.providerRef names.',
      evidence: [...conditions(failing), field(object, 'spec.providerRef.name')],
      hasOwnCause: true,
    }
  );
}

const check: PlatformCheck = {
  requires: () => [KINDS.ClusterStackRelease],
  optional: ({ releases }) => providerKindsOf(releases),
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

export const releaseNotReady = defineFinding({
  code: 'release-not-ready',
  title: 'A release is not ready',
  cause:
    'The release, its provider release or one of its node images is not ready. A release never takes back its own ready flag, so the plugin follows the chain to the end. It is a normal wait at first, a warning once it has lasted, and an error if a cluster waits for it.',
  help: "For a download, check that the version exists in the registry and that the operator may read it. For a node image, check CSPO's cloud credentials and the import in Glance, which has no time limit by default.",
  reasons: {},
  rank: 70,
  explains: ['class-missing', 'addon-release-unavailable', 'machine-not-provisioned'],
  symptomOfOutage: [],
  steps: ['release'],
  beforeUpgrade: 'irrelevant',
  checks: { stacks: check },
  repair: null,
});
