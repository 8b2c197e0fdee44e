import { KINDS } from '../../inventory/kinds';
import { createdAt, isDeleting, refOf, type KubeObject } from '../../inventory/object';
import { isChanging } from '../../model/cluster/progress';
import { condition, whenTrue } from '../../model/conditions';
import { conditions, fact, field } from '../../model/evidence';
import type { AssessedCluster, Model } from '../../model/model';
import { isCalledFor, needsNamespaceLabels, operatorExtensions } from '../../model/platform/extensions';
import { unique } from '../../util/collections';
import { listOf } from '../../util/words';
import type { PlatformCheck } from '../check';
import { defineFinding, type FindingDraft } from '../finding';
import { errorOnlyIf, faultTiming } from '../kit/timing';

const reasons = {
  missing: 'The operator has no ExtensionConfig.',
  'not-discovered': "Cluster API has not discovered the ExtensionConfig's hooks.",
  'namespace-not-selected': "The ExtensionConfig's namespaceSelector leaves out a namespace with a stack's cluster.",
};
type Reason = keyof typeof reasons;
type Cause = Pick<FindingDraft<Reason>, 'reason' | 'object' | 'summary' | 'help' | 'evidence' | 'since'>;

const USUAL_NAME = 'cso-hook-server-extensionconfig';

const stackClusters = (model: Model) => model.clusters.filter(({ stack, object }) => stack && !isDeleting(object));

const needsHookNow = (cluster: AssessedCluster) =>
  isChanging(cluster) && cluster.addon?.multiStage === true && cluster.progress.addonLeft !== undefined;

function causeOf(configs: KubeObject[], uncovered: AssessedCluster[]): Cause {
  const discovered = configs.filter((config) => whenTrue(config, 'Discovered'));
  const [config] = [...discovered, ...configs];
  if (!config) {
    return {
      reason: 'missing',
      object: { kind: KINDS.ExtensionConfig.kind, namespace: null, name: USUAL_NAME },
      summary: "the operator's ExtensionConfig does not exist, so upgrades skip the addons",
      help: "Apply the operator's manifests again.",
      evidence: [],
    };
  }
  if (!discovered.length) {
    const discovery = condition(config, 'Discovered');
    return {
      reason: 'not-discovered',
      object: refOf(config),
      summary: "the operator's ExtensionConfig is not discovered, so upgrades skip the addons",
      help: "Check that Cluster API can reach the operator's hook server, and that the CA bundle signs its certificate.",
      evidence: conditions(discovery),
      since: discovery?.since ?? createdAt(config),
    };
  }
  return {
    reason: 'namespace-not-selected',
    object: refOf(config),
    summary: `the operator's hooks do not select namespace ${listOf(unique(uncovered.map(({ namespace }) => namespace)))}`,
    help: "Widen the ExtensionConfig's namespaceSelector, or label the namespace.",
    evidence: discovered.map((found) => field(found, 'spec.namespaceSelector')),
  };
}

const check: PlatformCheck<Reason> = {
  applies: (model) => stackClusters(model).length > 0,
  requires: () => [KINDS.ExtensionConfig],
  optional: ({ webhooks }) => (operatorExtensions(webhooks).some(needsNamespaceLabels) ? [KINDS.Namespace] : []),
  run(model, context) {
    const configs = operatorExtensions(model.webhooks);
    const uncovered = stackClusters(model).filter(
      ({ namespace }) => !configs.some((config) => isCalledFor(config, namespace, model.snapshot)),
    );
    const [example] = uncovered;
    if (!example) return [];
    const cause = causeOf(configs, uncovered);
    const affects = uncovered.filter(needsHookNow);
    return [
      {
        ...cause,
        ...errorOnlyIf(affects.length > 0, faultTiming(context, cause.since)),
        evidence: [fact(example.object, 'spec.topology', 'its class is that of a cluster stack'), ...cause.evidence],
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
  reasons,
  symptomOfOutage: ['core', 'cso'],
  beforeUpgrade: (_, cluster) => (cluster.addon?.multiStage ? 'blocks' : 'unchanged'),
  checks: { platform: check },
});
