import { KINDS } from '../../inventory/kinds';
import { hasStatus, isDeleting, nameOf, ownerName, refOf } from '../../inventory/object';
import { lastTransition } from '../../model/conditions';
import { field } from '../../model/evidence';
import type { Release } from '../../model/stack/releases';
import { frontRunners, type Stack } from '../../model/stack/stacks';
import { latest } from '../../util/time';
import type { Context, PlatformCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { atMostWarning, faultTiming } from '../kit/timing';

/** What a correct operator would list. A duplicate stack rightly shows only the releases that it owns. */
function expectedOf(stack: Stack): Release[] {
  const isOwn = (owner: string | undefined) => !stack.duplicates.length || owner === nameOf(stack.object);
  return stack.releases.filter(({ markedReady, object }) => markedReady && isOwn(ownerName(object, 'ClusterStack')));
}

const versionsOf = (releases: Release[]) => releases.map(({ id }) => id.version);

function isWrong(stack: Stack): boolean {
  if (!hasStatus(stack.object) || stack.releases.some(({ object }) => isDeleting(object))) return false;
  const expected = expectedOf(stack);
  const { usable, latest: claimed } = stack.claim;
  const isLatestRight = claimed ? frontRunners(expected).some(({ id }) => id.className === claimed) : !expected.length;
  return !isLatestRight || usable.toSorted().join() !== versionsOf(expected).sort().join();
}

function describe(stack: Stack, context: Context): FindingDraft {
  const { object, releases } = stack;
  const since = latest(releases.map((release) => lastTransition(release.object, ['Ready'])));
  const versions = versionsOf(expectedOf(stack)).join(', ') || 'none';
  return {
    ...atMostWarning(faultTiming(context, since)),
    object: refOf(object),
    summary: `the status of ${nameOf(object)} does not match its ready releases: ${versions}`,
    help: 'Rely on the releases, not on this status. Only a newer operator corrects it.',
    evidence: [field(object, 'status.usableVersions'), field(object, 'status.latestRelease')],
    inspect: context.commands.cso(['stacks'], object.metadata.namespace),
  };
}

const check: PlatformCheck = {
  requires: () => [KINDS.ClusterStack, KINDS.ClusterStackRelease],
  run: (model, context) => model.stacks.filter(isWrong).map((stack) => describe(stack, context)),
};

export const stackStatusWrong = defineFinding({
  code: 'stack-status-wrong',
  title: "A ClusterStack's status does not match its releases",
  cause:
    "Older operators show one release several times, or the release of another stack, in usableVersions and latestRelease. What counts is the ready ClusterStackReleases with the stack's provider, name and Kubernetes minor.",
  help: 'Choose releases with `kubectl cso stacks`. Only a newer operator corrects the status.',
  symptomOfOutage: ['cso'],
  beforeUpgrade: 'irrelevant',
  checks: { stacks: check },
});
