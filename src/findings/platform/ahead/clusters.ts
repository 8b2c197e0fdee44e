// What an upgrade of the providers means for the clusters that they manage.
import { KINDS } from '../../../inventory/kinds';
import { refOf } from '../../../inventory/object';
import { isChanging } from '../../../model/cluster/progress';
import { fact } from '../../../model/evidence';
import { changeOf, targetTitle } from '../../../model/platform/provider-upgrade';
import { isAtLeast, isBelow } from '../../../model/versions';
import { uniqueBy } from '../../../util/collections';
import { listOf } from '../../../util/words';
import type { ProviderUpgradeCheck } from '../../check';

export const clustersInMidUpgrade: ProviderUpgradeCheck<'changing'> = {
  optional: (_, { clusters }) => [
    KINDS.Cluster,
    ...uniqueBy(
      clusters.flatMap(({ progress }) => progress.gaps.map(({ kind }) => kind)),
      ({ kind }) => kind,
    ),
  ],
  run(_, { model, commands }) {
    const changing = model.clusters.filter(isChanging);
    const [first] = changing;
    if (!first) return [];
    return [
      {
        severity: 'error',
        reason: 'changing',
        object: refOf(first.object),
        summary: `${listOf(changing.map(({ key }) => key))} ${changing.length > 1 ? 'are' : 'is'} in the middle of a change, which would stop with the providers and go on under other rules`,
        help: 'Let it finish first. If a cluster is stuck and the new providers are the cure, add `--accept upgrade-in-progress`.',
        evidence: changing.map(({ key, object, progress }) =>
          fact(object, 'status', `${key}: ${progress.changes[0]?.text ?? ''}`),
        ),
        inspect: commands.cso(['doctor', '-A']),
      },
    ];
  },
};

export const stagesWillBeSkipped: ProviderUpgradeCheck<'stages-skipped'> = {
  applies(upgrade) {
    const core = changeOf('core', upgrade);
    return isBelow(core?.version, '1.13.0') && isAtLeast(core?.to, '1.13.0');
  },
  requires: () => [KINDS.Cluster, KINDS.ClusterAddon],
  run(upgrade, { model }) {
    const core = changeOf('core', upgrade);
    const addons = model.clusters.flatMap(({ key, stack, addon }) =>
      stack && addon?.multiStage ? [{ key, addon }] : [],
    );
    if (!core || !addons.length) return [];
    return [
      {
        severity: 'error',
        reason: 'stages-skipped',
        object: refOf(core.deployment),
        summary: `on ${targetTitle(core)}, the operator skips the addons of ${listOf(addons.map(({ key }) => key))} in every upgrade but the first since it started`,
        help: 'Upgrade these clusters only with `kubectl cso upgrade` from then on, or follow each patch with `kubectl cso upgrade-check CLUSTER --wait --fix --yes`. Then add `--accept addon-may-block`. Otherwise stay on 1.12.',
        evidence: addons.map(({ key, addon }) =>
          fact(addon.object, 'spec.clusterStack', `${addon.clusterStack ?? 'not set'}, multi-stage, in ${key}`),
        ),
      },
    ];
  },
};
