// Turns the read rules of the kinds into queries. The later rounds ask only for what the answers so far show to be needed.
import { at, text } from '../../inventory/fields';
import { LABEL } from '../../inventory/keys';
import type { ReadRule } from '../../inventory/kind';
import { ALL_KINDS, kindKey, KINDS, type Kind } from '../../inventory/kinds';
import { namespaceOf } from '../../inventory/object';
import type { Scope, Snapshot } from '../../inventory/snapshot';
import type { Query } from '../../kube/api/api';
import { classNamespaceOf, type Cluster } from '../../model/cluster/cluster';
import { clustersInTrouble } from '../../model/cluster/in-trouble';
import { crashLoopOf } from '../../model/platform/crash-loop';
import { needsNamespaceLabels } from '../../model/platform/extensions';
import { identifyProvider, readProviders } from '../../model/platform/providers';
import { readReference } from '../../model/references';
import { groupBy, present, unique, uniqueBy } from '../../util/collections';

/** Up to this many namespaces are asked one by one. Beyond it, the number of requests must not grow with the fleet. */
const FEW_NAMESPACES = 4;
/** More would make a URL that proxies refuse. */
const NAMES_IN_A_SELECTOR = 60;

export const named = (name: string | undefined) => name && `metadata.name=${name}`;

export const kindsRead = (...rules: ReadRule[]): Kind[] =>
  ALL_KINDS.filter(({ management }) => management && rules.includes(management.read));

const queriesFor = (rules: ReadRule[], query: Omit<Query, 'kind'> = {}): Query[] =>
  kindsRead(...rules).map((kind) => ({ kind, ...query }));

const spread = (query: Query, namespaces: string[]): Query[] =>
  namespaces.length > FEW_NAMESPACES ? [query] : namespaces.map((namespace) => ({ ...query, namespace }));

export function platformQueries(): Query[] {
  return [
    // CSPO has no provider label, so every Deployment is listed and the providers are told by their image.
    ...queriesFor(['platform']).map((query): Query =>
      query.kind === KINDS.Deployment ? { ...query, keep: (object) => identifyProvider(object) !== undefined } : query,
    ),
    ...queriesFor(['provider'], { labelSelector: LABEL.provider }).map((query) => ({
      ...query,
      isCached: query.kind === KINDS.CustomResourceDefinition,
    })),
  ];
}

export function stackQueries({ namespace, name, selector }: Scope): Query[] {
  return [
    ...queriesFor(['scope'], { namespace, labelSelector: selector, fieldSelector: named(name) }),
    ...queriesFor(['class'], { namespace }),
  ];
}

export function memberQueries({ namespace, name }: Scope, withWorkload: boolean): Query[] {
  return [
    ...queriesFor(['member'], { namespace, labelSelector: name && `${LABEL.cluster}=${name}` }),
    ...queriesFor(withWorkload ? ['namespace', 'with-workload'] : ['namespace'], { namespace }),
  ];
}

/** The classes and releases that Clusters in scope refer to in other namespaces. */
export function borrowedClassQueries(snapshot: Snapshot, scope: Scope): Query[] {
  const namespaces = scope.namespace ? unique(snapshot.all(KINDS.Cluster).map(classNamespaceOf)) : [];
  return namespaces.flatMap((namespace) => (namespace === scope.namespace ? [] : queriesFor(['class'], { namespace })));
}

export function templateQueries(snapshot: Snapshot, scope: Scope): Query[] {
  const namespaces = unique(snapshot.all(KINDS.Cluster).map(classNamespaceOf));
  return queriesFor(['template']).flatMap((query) =>
    scope.namespace ? namespaces.map((namespace) => ({ ...query, namespace })) : spread(query, namespaces),
  );
}

function troubleQueries(troubled: Cluster[]): Query[] {
  const names = unique(troubled.map(({ name }) => name)).sort();
  const batches = groupBy(names.entries(), ([index]) => Math.floor(index / NAMES_IN_A_SELECTOR));
  const selectors = [...batches.values()].map(
    (batch) => `${LABEL.cluster} in (${batch.map(([, name]) => name).join()})`,
  );
  const places = troubled.flatMap((cluster) => {
    const providerKinds = present([cluster, ...cluster.machines].map(({ infraRef }) => infraRef?.kind));
    return unique([...kindsRead('member-in-trouble'), ...providerKinds]).map((kind) => ({
      kind,
      namespace: cluster.namespace,
    }));
  });
  return [...groupBy(places, ({ kind }) => kindKey(kind)).values()].flatMap((ofKind) =>
    selectors.flatMap((labelSelector) =>
      spread({ kind: ofKind[0].kind, labelSelector }, unique(ofKind.map(({ namespace }) => namespace))),
    ),
  );
}

/** Only a cluster in trouble is followed further down, so a settled one costs next to nothing here. */
export function detailQueries(snapshot: Snapshot, { namespace: home }: Scope): Query[] {
  const clusters = snapshot.all(KINDS.Cluster);
  const troubled = clustersInTrouble(snapshot);
  const namespaces = unique(clusters.map(namespaceOf));
  const troubledNamespaces = unique(troubled.map(({ namespace }) => namespace));
  const eventNamespaces = namespaces.length <= FEW_NAMESPACES ? namespaces : troubledNamespaces;
  const warnings = queriesFor(['warnings'], {
    fieldSelector: 'type=Warning',
    keep: (event) => text(event, 'involvedObject.apiVersion')?.includes('x-k8s.io') ?? true,
  });
  const controlPlanes = present(clusters.map((cluster) => readReference(at(cluster, 'spec.controlPlaneRef'))?.kind));
  const operatorCrashes = readProviders(snapshot).some(
    ({ id, pods }) => id === 'cso' && pods.some((pod) => crashLoopOf(pod, snapshot.contents.now)),
  );
  const selectsByLabel = snapshot.all(KINDS.ExtensionConfig).some(needsNamespaceLabels);

  return present<Query>([
    ...troubleQueries(troubled),
    ...queriesFor(['namespace-in-trouble']).flatMap((query) => spread(query, troubledNamespaces)),
    ...warnings.flatMap((query) => spread(query, eventNamespaces)),
    ...uniqueBy(controlPlanes, kindKey).map((kind) => kind !== KINDS.KubeadmControlPlane && { kind, namespace: home }),
    ...(selectsByLabel ? queriesFor(['selected-namespace'], { fieldSelector: named(home) }) : []),
    // The addon that crashes the operator can be in any namespace.
    operatorCrashes && home !== undefined && { kind: KINDS.ClusterAddon },
  ]);
}
