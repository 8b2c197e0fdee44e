import { KINDS } from '../../inventory/kinds';
import { hasStatus, isDeleting, nameOf, ownerName, refOf } from '../../inventory/object';
import { lastTransition } from '../../model/conditions';
import { frontRunners, type Stack } from '../../model/stack/stacks';
import { latest } from '../../util/time';
import type { PlatformCheck } from '../check';
import { defineFinding } from '../finding';
import { field } from '../shared/evidence';
import { errorOnlyIf, faultTiming } from '../shared/timing';

/** What a correct operator would list. A duplicate stack rightly shows only the releases that it owns. */
function expectedOf(stack: Stack) {
  const isOwn = (owner: string | undefined) => !stack.duplicates.length || owner === nameOf(stack.object);
  return stack.releases.filter(({ markedReady, object }) => markedReady && isOwn(ownerName(object, 'ClusterStack')));
}

function isRight(stack: Stack): boolean {
  const expected = expectedOf(stack);
  const { usable, latest: claimed } = stack.claim;
  const sameVersions =
    [...usable].sort().join() ===
    expected
      .map(({ id }) => id.version)
      .sort()
      .join();
  return (
    sameVersions && (claimed ? frontRunners(expected).some(({ id }) => id.className === claimed) : !expected.length)
  );
}

const check: PlatformCheck = {
  requires: () => [KINDS.ClusterStack, KINDS.ClusterStackRelease],
  run: (model, context) =>
    model.stacks
      .filter(
        (stack) =>
          hasStatus(stack.object) && !stack.releases.some(({ object }) => isDeleting(object)) && !isRight(stack),
      )
      .map((stack) => ({
        ...errorOnlyIf(
          false,
          faultTiming(context, latest(stack.releases.map(({ object }) => lastTransition(object, ['Ready'])))),
        ),
        object: refOf(stack.object),
        summary: `the status of ${nameOf(stack.object)} does not match its ready releases: ${
          expectedOf(stack)
            .map(({ id }) => id.version)
            .join(', ') || 'none'
        }`,
        help: 'Go by the releases, not by this status. Only a newer operator corrects it.',
        evidence: [field(stack.object, 'status.usableVersions'), field(stack.object, 'status.latestRelease')],
        inspect: context.commands.cso(['stacks'], stack.object.metadata.namespace),
      })),
};

export const stackStatusWrong = defineFinding({
  code: 'stack-status-wrong',
  title: "A ClusterStack's status does not match its releases",
  cause:
    "Older operators show one release several times, or the release of another stack, in usableVersions and latestRelease. The truth is the ready ClusterStackReleases that bear the stack's provider, name and minor.",
  help: 'Choose releases by `kubectl cso stacks`. Only a newer operator corrects the status.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: ['cso'],
  steps: [],
  beforeUpgrade: 'irrelevant',
  checks: { stacks: check },
  repair: null,
});
