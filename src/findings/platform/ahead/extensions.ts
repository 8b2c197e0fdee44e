import { KINDS } from '../../../inventory/kinds';
import { changeOf } from '../../../model/platform/provider-upgrade';
import type { ProviderUpgradeCheck } from '../../check';
import { extensionObstacle } from '../controller-down/extension';

export const coreWillNotStart: ProviderUpgradeCheck<'extension-undiscovered'> = {
  applies: (upgrade) => changeOf('core', upgrade) !== undefined,
  requires: () => [KINDS.ExtensionConfig],
  run(_, context) {
    const obstacle = extensionObstacle(context);
    if (!obstacle) return [];
    const { object, what, help, evidence, inspect } = obstacle;
    const summary = `the new Cluster API will exit after each start, because ${what}`;
    return [{ severity: 'error', reason: 'extension-undiscovered', object, summary, help, evidence, inspect }];
  },
};
