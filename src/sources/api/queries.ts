// What a diagnosis reads. Each later set of queries asks only for what the answers so far show to be needed.
import { groupBy, present, unique, uniqueBy } from '../../common/collections';
import { addonName } from '../../model/cluster/addon';
import { classNamespaceOf } from '../../model/cluster/cluster';
import { dependsOnProvider, isOnOpenStack, readMachine } from '../../model/cluster/machine';
import { crashLoopOf } from '../../model/platform/crash-loop';
import { needsNamespaceLabels } from '../../model/platform/extensions';
import { identifyProvider, readProviders } from '../../model/platform/providers';
import { readWebhooks } from '../../model/platform/webhooks';
import { readReference } from '../../model/references';
import { at, stringMap, text } from '../../snapshot/fields';
import { kindKey, KINDS, LABEL, type Kind } from '../../snapshot/kinds';
import { namespaceOf } from '../../snapshot/object';
import type { Scope, Snapshot } from '../../snapshot/snapshot';
import type { Query } from './api';

const named = (name: string | undefined) => name && `metadata.name=${name}`;
const ofCluster = ({ name }: Scope) => name && `${LABEL.cluster}=${name}`;

/** Built-in kinds only, so they go out together with discovery. */
export const PLATFORM_QUERIES: Query[] = [
  // CSPO has no provider label, and is found by its image.
  { kind: KINDS.Deployment, keep: (deployment) => identifyProvider(deployment) !== undefined },
  { kind: KINDS.MutatingWebhookConfiguration },
  { kind: KINDS.ValidatingWebhookConfiguration },
  ...[KINDS.Pod, KINDS.Service, KINDS.EndpointSlice, KINDS.CustomResourceDefinition].map((kind) => ({
    kind,
    labelSelector: LABEL.provider,
  })),
];

const RELEASE_KINDS = [
  KINDS.ClusterClass,
  KINDS.ClusterStackRelease,
  KINDS.OpenStackClusterStackRelease,
  KINDS.OpenStackNodeImageRelease,
];

export function stackQueries({ namespace, name, selector }: Scope): Query[] {
  return [
    { kind: KINDS.Cluster, namespace, labelSelector: selector, fieldSelector: named(name) },
    ...[KINDS.ClusterStack, ...RELEASE_KINDS].map((kind) => ({ kind, namespace })),
  ];
}

export function clusterQueries(scope: Scope): Query[] {
  const { namespace, name } = scope;
  const members = [
    KINDS.Machine,
    KINDS.KubeadmControlPlane,
    KINDS.MachineDeployment,
    KINDS.MachineSet,
    KINDS.MachinePool,
  ];
  return [
    ...members.map((kind) => ({ kind, namespace, labelSelector: ofCluster(scope) })),
    { kind: KINDS.ClusterAddon, namespace, fieldSelector: named(name && addonName(name)) },
    { kind: KINDS.ExtensionConfig },
  ];
}

/** The Pods, Services and CRDs of providers that the label did not find. */
export function unlabelledQueries(snapshot: Snapshot): Query[] {
  const providers = readProviders(snapshot);
  const homes = providers.map(({ deployment }) => namespaceOf(deployment));
  const webhooks = readWebhooks(snapshot, providers);
  const sliced = new Set(
    snapshot
      .all(KINDS.EndpointSlice)
      .map((slice) => `${namespaceOf(slice)}/${slice.metadata.labels[LABEL.service] ?? ''}`),
  );
  const unseen = webhooks.map(
    ({ service, provider }) =>
      service &&
      (provider ?? homes.includes(service.namespace)) &&
      !sliced.has(`${service.namespace}/${service.name}`) &&
      service.namespace,
  );
  const capoResources = webhooks
    .filter(({ type, provider }) => type === 'mutating' && provider === 'capo')
    .flatMap(({ rules }) => rules.flatMap(({ resources }) => resources));
  const crds = unique(capoResources).map((resource) => `${resource}.${KINDS.OpenStackMachine.group}`);
  return [
    ...providers
      .filter(({ deployment }) => !(LABEL.provider in stringMap(deployment, 'spec.template.metadata.labels')))
      .map(({ deployment }) => ({
        kind: KINDS.Pod,
        namespace: namespaceOf(deployment),
        labelSelector: Object.entries(stringMap(deployment, 'spec.selector.matchLabels'))
          .map((pair) => pair.join('='))
          .join(),
      })),
    ...unique(present(unseen)).flatMap((namespace) =>
      [KINDS.Service, KINDS.EndpointSlice].map((kind) => ({ kind, namespace })),
    ),
    ...crds
      .filter((name) => !snapshot.get(KINDS.CustomResourceDefinition, undefined, name))
      .map((name) => ({ kind: KINDS.CustomResourceDefinition, fieldSelector: named(name) })),
  ];
}

/** The classes and releases in other namespaces that Clusters in scope refer to, and the templates for a preflight. */
export function classQueries(snapshot: Snapshot, scope: Scope, withTemplates: boolean): Query[] {
  const namespaces = scope.namespace ? unique(snapshot.all(KINDS.Cluster).map(classNamespaceOf)) : [];
  return namespaces.flatMap((namespace) =>
    [
      ...(namespace === scope.namespace ? [] : RELEASE_KINDS),
      ...(withTemplates ? [KINDS.OpenStackClusterTemplate] : []),
    ].map((kind) => ({ kind, namespace })),
  );
}

const FEW_NAMESPACES = 4;
/** More would make a URL that proxies refuse. */
const NAMES_IN_A_SELECTOR = 60;

/** Only a machine that is not ready is followed further down, so a settled cluster costs nothing here. */
export function detailQueries(snapshot: Snapshot, scope: Scope): Query[] {
  const { namespace: home } = scope;
  const clusters = snapshot.all(KINDS.Cluster);
  const clusterNamespaces = new Set(clusters.map(namespaceOf));
  const troubled = snapshot
    .all(KINDS.Machine)
    .filter((object) => clusterNamespaces.has(namespaceOf(object)))
    .map((object) => readMachine(object, snapshot))
    .filter(dependsOnProvider);

  // Namespace by namespace while they are few, so that the number of requests does not grow with the fleet.
  const spread = (query: Query, namespaces: string[]): Query[] =>
    namespaces.length > FEW_NAMESPACES ? [query] : namespaces.map((namespace) => ({ ...query, namespace }));
  const names = unique(troubled.map(({ object }) => object.metadata.labels[LABEL.cluster])).sort();
  const labelSelector =
    names.length <= NAMES_IN_A_SELECTOR && !names.includes(undefined)
      ? `${LABEL.cluster} in (${names.join()})`
      : undefined;
  const below = troubled.flatMap((machine) =>
    present([machine.infraRef?.kind, isOnOpenStack(machine) && KINDS.OpenStackServer]).map((kind) => ({
      kind,
      namespace: namespaceOf(machine.object),
    })),
  );
  const eventNamespaces =
    clusterNamespaces.size <= FEW_NAMESPACES
      ? [...clusterNamespaces]
      : unique(troubled.map(({ object }) => namespaceOf(object)));
  const controlPlanes: Kind[] = present(
    clusters.map((cluster) => readReference(at(cluster, 'spec.controlPlaneRef'))?.kind),
  );
  const operatorCrashes = readProviders(snapshot).some(
    ({ id, pods }) => id === 'cso' && pods.some((pod) => crashLoopOf(pod, snapshot.contents.now)),
  );

  return present<Query>([
    ...[...groupBy(below, ({ kind }) => kindKey(kind)).values()].flatMap((places) =>
      spread({ kind: places[0].kind, labelSelector }, unique(places.map(({ namespace }) => namespace))),
    ),
    ...spread(
      {
        kind: KINDS.Event,
        fieldSelector: 'type=Warning',
        keep: (event) => text(event, 'involvedObject.apiVersion')?.includes('x-k8s.io') ?? true,
      },
      eventNamespaces,
    ),
    ...uniqueBy(controlPlanes, kindKey).map((kind) => kind !== KINDS.KubeadmControlPlane && { kind, namespace: home }),
    snapshot.all(KINDS.ExtensionConfig).some(needsNamespaceLabels) && {
      kind: KINDS.Namespace,
      fieldSelector: named(home),
    },
    // The addon that crashes the operator can be anyone's.
    operatorCrashes && home !== undefined && { kind: KINDS.ClusterAddon },
  ]);
}
