import { KINDS } from '../../inventory/kinds';
import { nameOf, refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { listOf } from '../../util/words';
import type { PlatformCheck } from '../check';
import { defineFinding } from '../finding';

const check: PlatformCheck = {
  requires: () => [KINDS.ClusterStack],
  run: (model) =>
    model.stacks
      // Each set is reported once, on its first ClusterStack.
      .filter(
        ({ object, duplicates }) =>
          duplicates.length > 0 && duplicates.every((other) => nameOf(object) < nameOf(other)),
      )
      .map(({ object, duplicates, provider, name, minor, channel }) => ({
        severity: 'warning',
        object: refOf(object),
        summary: `ClusterStacks ${listOf([object, ...duplicates].map(nameOf))} describe the same stack`,
        help: 'Keep one, and list all versions in it. Deleting a ClusterStack deletes its releases and their classes, so first check that no cluster runs on them.',
        evidence: [object, ...duplicates].map((stack) =>
          fact(stack, 'spec', `${provider} ${name} ${minor}, channel ${channel}`),
        ),
      })),
};

export const stackDuplicate = defineFinding({
  code: 'stack-duplicate',
  title: 'Two ClusterStacks describe the same stack',
  cause:
    'ClusterStacks in one namespace have the same provider, name, Kubernetes minor and channel. The operator does not support that and nothing refuses it. Each shows only the releases that it owns.',
  help: 'List all versions in one of them. Deleting a ClusterStack deletes its releases and their ClusterClasses, so first make sure that no cluster runs on those.',
  beforeUpgrade: 'irrelevant',
  checks: { stacks: check },
});
