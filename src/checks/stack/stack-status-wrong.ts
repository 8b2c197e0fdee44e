import { latest } from '../../common/time';
import { lastTransition } from '../../model/conditions';
import { frontRunners, type Stack } from '../../model/stack/stacks';
import { KINDS } from '../../snapshot/kinds';
import { hasStatus, isDeleting, nameOf, ownerName, refOf } from '../../snapshot/object';
import type { PlatformCheck } from '../check';
import { field } from '../evidence';
import { errorOnlyIf, fault } from '../timing';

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

export const stackStatusWrong: PlatformCheck = {
  codes: ['stack-status-wrong'],
  needs: () => [KINDS.ClusterStack, KINDS.ClusterStackRelease],
  run: (model, context) =>
    model.stacks
      .filter(
        (stack) =>
          hasStatus(stack.object) && !stack.releases.some(({ object }) => isDeleting(object)) && !isRight(stack),
      )
      .map((stack) => ({
        code: 'stack-status-wrong',
        ...errorOnlyIf(
          false,
          fault(context, latest(stack.releases.map(({ object }) => lastTransition(object, ['Ready'])))),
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
