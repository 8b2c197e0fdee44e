import { KINDS } from '../../../inventory/kinds';
import { nameOf, refOf } from '../../../inventory/object';
import { fact } from '../../../model/evidence';
import { hasCapoLeftoverName } from '../../../model/platform/capo-leftover';
import { hasClusterctlLabel, installerOf } from '../../../model/platform/installer';
import { changeOf, targetTitle } from '../../../model/platform/provider-upgrade';
import { isAtLeast, isBelow } from '../../../model/versions';
import { groupBy } from '../../../util/collections';
import { listOf } from '../../../util/words';
import type { ProviderUpgradeCheck } from '../../check';

/** CAPO 0.10 is the only known release that drops a whole webhook configuration. */
export const webhooksLeftBehind: ProviderUpgradeCheck<'will-be-left'> = {
  applies(upgrade) {
    const capo = changeOf('capo', upgrade);
    return isBelow(capo?.version, '0.10.0') && isAtLeast(capo?.to, '0.10.0');
  },
  requires: () => [KINDS.MutatingWebhookConfiguration],
  run(upgrade, { model, commands }) {
    const capo = changeOf('capo', upgrade);
    if (!capo) return [];
    const installer = installerOf(capo.deployment);
    return [...groupBy(model.webhooks.filter(hasCapoLeftoverName), ({ owner }) => owner)].flatMap(
      ([owner, webhooks]) => {
        const isPruned =
          installer === 'clusterctl' || installer === 'cluster-api-operator'
            ? hasClusterctlLabel(owner)
            : installer === 'Helm' && installerOf(owner) === 'Helm';
        if (isPruned) return [];
        const mayPrune = installer === 'Flux' || installer === 'Argo CD';
        return [
          {
            severity: mayPrune ? 'warning' : 'error',
            reason: 'will-be-left',
            object: refOf(owner),
            summary: `${targetTitle(capo)} no longer serves ${nameOf(owner)}, and ${mayPrune ? `${installer} removes it only if pruning is on` : 'the upgrade will leave it behind'}`,
            help: 'Writes to OpenStack objects fail for as long as it stays. Accept this finding, and run the command below as soon as the new CAPO has rolled out.',
            evidence: [
              fact(
                owner,
                'webhooks',
                listOf(
                  webhooks.map(({ name }) => name),
                  1,
                ),
              ),
            ],
            manual: [commands.cso(['fix', '--only', 'webhook-stale'])],
          },
        ];
      },
    );
  },
};
