// Which objects go into a bundle: those that a diagnosis of the clusters in scope reads, and none of their neighbours.
import type { ReadRule } from '../../inventory/kind';
import { ALL_KINDS, KINDS } from '../../inventory/kinds';
import { keyOf, nameOf, namespaceOf, type KubeObject } from '../../inventory/object';
import { clusterKeyOfAddon, crashesOperator, readAddon } from '../../model/cluster/addon';
import { clusterKeyOf } from '../../model/cluster/cluster';
import { objectsOf, type Model } from '../../model/model';
import { providerByLabel } from '../../model/platform/providers';
import { parseFailedCall } from '../../model/platform/webhooks';
import { unique } from '../../util/collections';

type Membership = (object: KubeObject) => boolean;

const never: Membership = () => false;
const isClusterScoped: Membership = ({ metadata }) => metadata.namespace === undefined;

function membershipByRule({ scope, clusters, providers, webhooks }: Model): Record<ReadRule, Membership> {
  const keys = new Set(clusters.map(({ key }) => key));
  const homes = new Set([scope.namespace, ...clusters.map(({ namespace }) => namespace)]);
  const classHomes = new Set(clusters.map(({ classNamespace }) => classNamespace));
  const isNarrowed = scope.name !== undefined || scope.selector !== undefined;
  const isHome = (namespace: string) => (!scope.namespace && !isNarrowed) || homes.has(namespace);
  const belongsTo = (clusterKey: (object: KubeObject) => string) => (object: KubeObject) =>
    isNarrowed ? keys.has(clusterKey(object)) : isHome(namespaceOf(object));
  const resourceSets = new Set(
    clusters.flatMap((cluster) => cluster.resourceSets.flatMap(({ object, binding }) => [object, binding])),
  );
  const workloads = new Set(providers.flatMap(({ deployment, pods }) => [deployment, ...pods]));
  const backends = new Set(webhooks.map(({ provider, service }) => provider && service?.namespace));
  const servesProvider: Membership = (object) =>
    object.kind !== KINDS.Pod.kind && (providerByLabel(object) !== undefined || backends.has(namespaceOf(object)));

  return {
    scope: (object) => keys.has(keyOf(object)),
    member: belongsTo(clusterKeyOf),
    'member-in-trouble': belongsTo(clusterKeyOf),
    'namespace-in-trouble': (object) => resourceSets.has(object),
    namespace: belongsTo(clusterKeyOfAddon),
    'with-workload': (object) => isHome(namespaceOf(object)),
    class: (object) => !scope.namespace || isHome(namespaceOf(object)) || classHomes.has(namespaceOf(object)),
    template: never,
    platform: (object) => isClusterScoped(object) || workloads.has(object),
    provider: (object) => isClusterScoped(object) || workloads.has(object) || servesProvider(object),
    // They follow the objects that they are about.
    warnings: never,
    'selected-namespace': (object) => isHome(nameOf(object)),
  };
}

export function membersOf(model: Model): KubeObject[] {
  const { snapshot, clusters } = model;
  const membership = membershipByRule(model);
  const objects = unique([
    // These are found by reference, so they include the kinds of other providers.
    ...clusters.flatMap(objectsOf),
    ...ALL_KINDS.flatMap((kind) =>
      snapshot.all(kind).filter(kind.management ? membership[kind.management.read] : never),
    ),
    // A neighbour's addon that crashes the operator is the cause here too.
    ...snapshot.all(KINDS.ClusterAddon).filter((addon) => crashesOperator(readAddon(addon))),
  ]);
  const warnings = [
    ...objects.flatMap((object) => model.warningsAbout(object)),
    // A failed webhook call shows a fault of the platform, whichever object met it.
    ...model.warnings.filter(({ message }) => parseFailedCall(message)),
  ];
  return [...objects, ...unique(warnings.map(({ event }) => event))];
}
