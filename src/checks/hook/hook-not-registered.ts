import { unique } from '../../common/collections';
import { listOf } from '../../common/words';
import { isChanging } from '../../model/cluster/progress';
import { condition, whenTrue } from '../../model/conditions';
import type { AssessedCluster, Model } from '../../model/model';
import { maySelect, needsNamespaceLabels } from '../../model/platform/extensions';
import { KINDS } from '../../snapshot/kinds';
import { createdAt, isDeleting, refOf } from '../../snapshot/object';
import type { PlatformCheck } from '../check';
import { conditions, fact, field } from '../evidence';
import { errorOnlyIf, fault } from '../timing';

const ownConfigs = (model: Model) =>
  model.webhooks.filter(({ type, provider }) => type === 'extension' && provider === 'cso').map(({ owner }) => owner);

const stackClusters = (model: Model) => model.clusters.filter(({ stack, object }) => stack && !isDeleting(object));

const needsHookNow = (cluster: AssessedCluster) =>
  isChanging(cluster) && cluster.addon?.multiStage === true && cluster.progress.addonLeft !== undefined;

export const hookNotRegistered: PlatformCheck = {
  codes: ['hook-not-registered'],
  applies: (model) => stackClusters(model).length > 0,
  needs: () => [KINDS.ExtensionConfig],
  uses: (model) => (ownConfigs(model).some(needsNamespaceLabels) ? [KINDS.Namespace] : []),
  run(model, context) {
    const configs = ownConfigs(model);
    const discovered = configs.filter((config) => whenTrue(config, 'Discovered'));
    const uncovered = stackClusters(model).filter(
      ({ namespace }) => !discovered.some((config) => maySelect(config, namespace, model.snapshot)),
    );
    const [example] = uncovered;
    if (!example) return [];
    const config = discovered[0] ?? configs[0];
    const undiscovered = discovered.length ? undefined : config;
    const stops = uncovered.filter(needsHookNow);
    const since = undiscovered && (condition(undiscovered, 'Discovered')?.since ?? createdAt(undiscovered));
    return [
      {
        code: 'hook-not-registered',
        ...errorOnlyIf(stops.length > 0, fault(context, since)),
        object: config
          ? refOf(config)
          : { kind: KINDS.ExtensionConfig.kind, namespace: null, name: 'cso-hook-server-extensionconfig' },
        summary: discovered.length
          ? `the operator's hooks do not select namespace ${listOf(unique(uncovered.map(({ namespace }) => namespace)))}`
          : `the operator's ExtensionConfig ${config ? 'is not discovered' : 'does not exist'}, so upgrades skip the addons`,
        help: discovered.length
          ? 'Widen its namespaceSelector, or label the namespace.'
          : "Apply the operator's manifests again, and check that Cluster API can reach its hook server.",
        evidence: [
          fact(example.object, 'spec.topology', `${example.className ?? ''} is the class of a cluster stack`),
          ...conditions(condition(undiscovered, 'Discovered')),
          ...discovered.map((found) => field(found, 'spec.namespaceSelector')),
        ],
        stops,
      },
    ];
  },
};
