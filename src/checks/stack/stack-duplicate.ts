import { listOf } from '../../common/words';
import { KINDS } from '../../snapshot/kinds';
import { nameOf, refOf } from '../../snapshot/object';
import type { PlatformCheck } from '../check';
import { fact } from '../evidence';

export const stackDuplicate: PlatformCheck = {
  codes: ['stack-duplicate'],
  needs: () => [KINDS.ClusterStack],
  run: (model) =>
    model.stacks
      // The first of each set speaks for all.
      .filter(
        ({ object, duplicates }) =>
          duplicates.length > 0 && duplicates.every((other) => nameOf(object) < nameOf(other)),
      )
      .map(({ object, duplicates, provider, name, minor, channel }) => ({
        code: 'stack-duplicate',
        severity: 'warning',
        object: refOf(object),
        summary: `ClusterStacks ${listOf([object, ...duplicates].map(nameOf))} describe the same stack`,
        help: 'Keep one, with all versions. Deleting a ClusterStack deletes its releases and their classes, so first see that no cluster runs on them.',
        evidence: [object, ...duplicates].map((stack) =>
          fact(stack, 'spec', `${provider} ${name} ${minor}, channel ${channel}`),
        ),
      })),
};
