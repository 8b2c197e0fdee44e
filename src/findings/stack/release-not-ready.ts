import { KINDS } from '../../inventory/kinds';
import { createdAt, isDeleting, nameOf, refOf } from '../../inventory/object';
import { hasMachinesToRoll } from '../../model/cluster/progress';
import { allConditions, whenFalse } from '../../model/conditions';
import { conditions, field } from '../../model/evidence';
import type { AssessedCluster } from '../../model/model';
import type { ProviderId } from '../../model/platform/providers';
import { obstaclesOf, providerKindsOf, whyNotReady, type Release } from '../../model/stack/releases';
import type { Stack } from '../../model/stack/stacks';
import { groupBy, present } from '../../util/collections';
import { latest } from '../../util/time';
import type { Context, PlatformCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { searchLog } from '../kit/logs';
import { atMostWarning, errorOnlyIf, faultTiming, waitTiming } from '../kit/timing';

const reasons = {
  'not-downloaded': 'The operator has not downloaded a new release.',
  withdrawn: 'The release was ready, and the operator can no longer download it. It still reports ready.',
  'provider-not-ready': "CSPO has not finished the release's provider object or the import of a node image.",
  'image-importing': 'The ORC Image of the node image is not available yet.',
  'image-failed': 'ORC has given up on the node image.',
  'class-not-applied': "The operator has not applied the release's ClusterClass and templates.",
  'template-missing': "The template that the ClusterStack's providerRef names does not exist.",
};
type Reason = keyof typeof reasons;
type ReleaseReason = Exclude<Reason, 'template-missing'>;

/** For each cause: the way out, and whose log can say more. ORC is no provider, and its conditions say it all. */
const ADVICE: Record<ReleaseReason, { help: string; provider?: ProviderId }> = {
  'not-downloaded': {
    help: 'Check that this version exists in the registry, and that the operator may read it.',
    provider: 'cso',
  },
  withdrawn: {
    help: 'Publish it again and then restart the operator. Until then, an upgrade to or from this release blocks.',
    provider: 'cso',
  },
  'provider-not-ready': { help: "Check CSPO's cloud credentials and the import of the node image.", provider: 'cspo' },
  'image-importing': {
    help: "Check that ORC is running, and check the Image's cloud credentials and its import in Glance.",
  },
  'image-failed': {
    help: 'ORC does not retry this error. Correct its cause and recreate the Image, or move to a corrected release.',
  },
  'class-not-applied': { help: 'Fix the error that the release reports, or use a corrected release.', provider: 'cso' },
};

/** The errors of the operator and of CSPO that their conditions leave out. */
const SIGNATURES = {
  download: /failed to download release assets/,
  credentials: /failed to get cloud from secret|did not contain key|[Aa]uthentication/,
  image: /failed to (read node-images|unmarshal node-images|(import|create|list) image)|too many images|image status/,
  apply: /failed to (apply|template)/,
};

export function unreadySince(release: Release): number | undefined {
  return latest(obstaclesOf(release).map(({ since }) => since)) ?? createdAt(release.object);
}

function reasonOf(release: Release): ReleaseReason {
  if (release.notDownloaded) return release.markedReady ? 'withdrawn' : 'not-downloaded';
  const deepest = obstaclesOf(release).at(-1);
  const object = deepest?.object ?? release.unready.at(-1);
  if (object?.kind === KINDS.Image.kind) return whenFalse(object, 'Progressing') ? 'image-failed' : 'image-importing';
  if (object !== release.object || deepest?.type.startsWith('Provider')) return 'provider-not-ready';
  return deepest?.type.startsWith('HelmChart') ? 'class-not-applied' : 'not-downloaded';
}

export const adviceOn = (release: Release): string => ADVICE[reasonOf(release)].help;

/** The cluster lacks its class or the addon's chart, or has machines to create from the release's node image. */
function waitsFor(release: Release, cluster: AssessedCluster): boolean {
  if (isDeleting(cluster.object)) return false;
  if (!release.markedReady) return cluster.progress.changes.length > 0;
  return release.notDownloaded ? cluster.progress.addonLeft !== undefined : hasMachinesToRoll(cluster);
}

function describeRelease(release: Release, users: AssessedCluster[], context: Context): FindingDraft<Reason> {
  const reason = reasonOf(release);
  const { help, provider } = ADVICE[reason];
  const obstacles = obstaclesOf(release);
  const since = unreadySince(release);
  const affects = users.filter((cluster) => waitsFor(release, cluster));
  const timing = errorOnlyIf(
    affects.length > 0,
    (reason === 'image-failed' ? faultTiming : waitTiming)(context, since),
  );
  const log = provider && searchLog(context, { provider, about: release.unready, since, signatures: SIGNATURES });
  const status = obstacles.length
    ? conditions(...obstacles)
    : release.unready.map((link) => field(link, 'status.ready'));
  return {
    ...timing,
    reason,
    object: refOf(release.object),
    summary: `release ${release.id.className} is not ready: ${whyNotReady(release)}`,
    help,
    evidence: [...status, ...(log?.evidence ?? [])],
    inspect: log?.inspect,
    needsLog: timing.severity === 'info' ? undefined : log?.needsLog,
    provider,
    affects,
  };
}

function describeStack({ object }: Stack, context: Context): FindingDraft<Reason> | undefined {
  const failing = allConditions(object).findLast(
    ({ status, reason }) => status === 'False' && reason === 'ProviderTemplateNotFound',
  );
  return (
    failing && {
      ...atMostWarning(faultTiming(context, failing.since)),
      reason: 'template-missing',
      object: refOf(object),
      summary: `no release of ${nameOf(object)} can become ready: its provider template does not exist`,
      help: 'Create the template that spec.providerRef names.',
      evidence: [...conditions(failing), field(object, 'spec.providerRef.name')],
      hasOwnCause: true,
    }
  );
}

const check: PlatformCheck<Reason> = {
  requires: () => [KINDS.ClusterStackRelease],
  optional: ({ releases }) => [KINDS.ClusterStack, ...providerKindsOf(releases)],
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
    'The release cannot be downloaded, or its provider release or one of its node images is not ready. A release never resets its own ready flag, so the plugin checks each of these itself. It is a normal wait at first, a warning once it has lasted, and an error if a cluster waits for it.',
  help: 'For a download, check that the version exists in the registry and that the operator may read it. For a node image, check the cloud credentials of CSPO or ORC and the import in Glance, which has no time limit by default.',
  reasons,
  explains: ['class-missing', 'addon-release-unavailable', 'machine-not-provisioned'],
  steps: ['release'],
  beforeUpgrade: 'irrelevant',
  checks: { stacks: check },
});
