import { KINDS } from '../../inventory/kinds';
import { createdAt, isDeleting, refOf } from '../../inventory/object';
import { isChanging } from '../../model/cluster/progress';
import { condition, whenTrue } from '../../model/conditions';
import type { AssessedCluster, Model } from '../../model/model';
import { maySelect, needsNamespaceLabels } from '../../model/platform/extensions';
import { unique } from '../../util/collections';
import { listOf } from '../../util/words';
import type { PlatformCheck } from '../check';
import { defineFinding } from '../finding';
import { conditions, fact, field } from '../shared/evidence';
import { errorOnlyIf, faultTiming } from '../shared/timing';

const ownConfigs = (model: Model) =>
  model.webhooks.filter(({ type, provider }) => type === 'extension' && provider === 'cso').map(({ owner }) => owner);

const stackClusters = (model: Model) => model.clusters.filter(({ stack, object }) => stack && !isDeleting(object));

const needsHookNow = (cluster: AssessedCluster) =>
  isChanging(cluster) && cluster.addon?.multiStage === true && cluster.progress.addonLeft !== undefined;

const check: PlatformCheck = {
  applies: (model) => stackClusters(model).length > 0,
  requires: () => [KINDS.ExtensionConfig],
  optional: (model) => (ownConfigs(model).some(needsNamespaceLabels) ? [KINDS.Namespace] : []),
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
    const affects = uncovered.filter(needsHookNow);
    const since = undiscovered && (condition(undiscovered, 'Discovered')?.since ?? createdAt(undiscovered));
    return [
      {
        ...errorOnlyIf(affects.length > 0, faultTiming(context, since)),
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
        affects,
      },
    ];
  },
};

export const hookNotRegistered = defineFinding({
  code: 'hook-not-registered',
  title: "The operator's hooks do not cover a namespace",
  cause:
    "The Cluster Stack Operator is installed, but none of its ExtensionConfigs is both discovered and selects the cluster's namespace. Upgrades then pass without the hook. Multi-stage addons stay on the old release, and new clusters get none. It is an error while a multi-stage cluster needs the hook, and a warning otherwise.",
  help: "Apply the operator's manifests again, or widen the namespaceSelector of its ExtensionConfig. Clusters that were upgraded in the meantime show addon-behind-stack.",
  reasons: {},
  rank: 240,
  explains: [],
  symptomOfOutage: ['core', 'cso'],
  steps: [],
  beforeUpgrade: (_, { cluster }) => (cluster.addon?.multiStage ? 'blocks' : 'unchanged'),
  checks: { platform: check },
  repair: null,
});
