import { KINDS } from '../inventory/kinds';
import { keyOf, nameOf, namespaceOf, type KubeObject } from '../inventory/object';
import type { Readings } from '../inventory/readings';
import { parseSelector, selects } from '../inventory/selector';
import type { Scope, Snapshot } from '../inventory/snapshot';
import { clusterReader, type Cluster } from './cluster/cluster';
import { layersOf } from './cluster/machine';
import { assessProgress, type Progress } from './cluster/progress';
import { readProviders, type Provider, type ProviderId } from './platform/providers';
import { readWebhooks, type Webhook } from './platform/webhooks';
import { readReleases, type Release } from './stack/releases';
import { readStacks, type Stack } from './stack/stacks';
import { indexUnread, type Unread } from './unread';
import { indexWarnings, readWarnings, type WarningEvent } from './warnings';
import { readWorkload, type Workload } from './workload/workload';

export interface AssessedCluster extends Cluster {
  progress: Progress;
  /** Absent unless the workload cluster was asked for. */
  workload?: Workload;
  unread: Unread[];
}

/** The management cluster as the checks see it. Clusters, stacks and releases are those in scope. */
export interface Model {
  snapshot: Snapshot;
  scope: Scope;
  now: number;
  clusters: AssessedCluster[];
  stacks: Stack[];
  releases: Release[];
  providers: Provider[];
  webhooks: Webhook[];
  warnings: WarningEvent[];
  provider(id: ProviderId): Provider | undefined;
  /** The Warning events about an object, the newest first. */
  warningsAbout(object: KubeObject): WarningEvent[];
}

function sourceAdder(snapshot: Snapshot): (cluster: Omit<AssessedCluster, 'unread'>) => AssessedCluster {
  const workloads = new Map(snapshot.contents.workloads?.map((contents) => [contents.cluster, contents]));
  const unreadOf = indexUnread(snapshot.contents);
  return (cluster) => ({
    ...cluster,
    workload: readWorkload(workloads.get(cluster.key), snapshot),
    unread: unreadOf(cluster.key),
  });
}

/** The model with what one more source has read. */
export function withReadings(model: Model, readings: Readings): Model {
  const snapshot = model.snapshot.with(readings);
  return { ...model, snapshot, clusters: model.clusters.map(sourceAdder(snapshot)) };
}

export function buildModel(snapshot: Snapshot, scope: Scope): Model {
  const selector = parseSelector(scope.selector);
  const inNamespace = (object: KubeObject) => !scope.namespace || namespaceOf(object) === scope.namespace;
  const releases = readReleases(snapshot);
  const providers = readProviders(snapshot);
  const clusters = snapshot
    .all(KINDS.Cluster)
    .filter((object) => inNamespace(object) && selects(selector, object.metadata.labels))
    .filter((object) => !scope.name || nameOf(object) === scope.name)
    .filter((object) => scope.keys?.includes(keyOf(object)) ?? true)
    .map(clusterReader(snapshot, releases))
    .map((cluster) => ({ ...cluster, progress: assessProgress(cluster, snapshot) }))
    .map(sourceAdder(snapshot));
  const warnings = readWarnings(snapshot).filter(({ event }) => inNamespace(event));
  const borrowed = new Set(clusters.map(({ release }) => release));
  return {
    snapshot,
    scope,
    now: snapshot.contents.now,
    clusters,
    stacks: readStacks(snapshot, releases).filter(({ object }) => inNamespace(object)),
    releases: [...releases.values()].flat().filter((release) => inNamespace(release.object) || borrowed.has(release)),
    providers,
    webhooks: readWebhooks(snapshot, providers),
    provider: (id) => providers.find((provider) => provider.id === id),
    warnings,
    warningsAbout: indexWarnings(warnings),
  };
}

/** Every object of a cluster whose conditions can carry an error, from the Cluster down. */
export function objectsOf(cluster: Cluster): KubeObject[] {
  return [
    cluster.object,
    cluster.addon?.object,
    cluster.infra,
    ...cluster.otherServers,
    ...cluster.healthChecks,
    ...cluster.groups.flatMap((group) => [group.object, ...group.sets]),
    ...cluster.machines.flatMap(layersOf),
  ].filter((object) => object !== undefined);
}
