import type { Report } from '../contract/report';
import type { ClusterReleasesReport, ReleaseReport, StackReport } from '../contract/stacks';
import type { Settings } from '../diagnosis/diagnose';
import type { Policy } from '../diagnosis/exit-code';
import { diagnoseStacks } from '../diagnosis/stacks';
import { texts } from '../inventory/fields';
import { KINDS } from '../inventory/kinds';
import { nameOf, namespaceOf } from '../inventory/object';
import type { Published } from '../inventory/published';
import type { AssessedCluster, Model } from '../model/model';
import { newerPublished } from '../model/stack/published';
import { waysBack } from '../model/stack/release-use';
import { whyNotReady, type Release } from '../model/stack/releases';
import { latestOf, type Stack } from '../model/stack/stacks';
import { newerReleases, nextReleases, openTargets } from '../model/upgrade/open-targets';
import { groupBy, uniqueBy } from '../util/collections';
import { buildReport } from './build';

function describeReleasesOf(cluster: AssessedCluster): ClusterReleasesReport {
  const { patch, minor } = newerReleases(cluster);
  return {
    namespace: cluster.namespace,
    name: cluster.name,
    release: cluster.stack?.className ?? null,
    kubernetesVersion: cluster.version ?? null,
    newestPatch: patch?.id.className ?? null,
    newestMinor: minor?.id.className ?? null,
  };
}

function releaseDescriber(model: Model): (release: Release) => ReleaseReport {
  const users = groupBy(model.clusters, ({ release }) => release);
  const returns = model.clusters.flatMap((cluster) => waysBack(cluster).map((release) => ({ release, cluster })));
  const returners = groupBy(returns, ({ release }) => release);
  return (release) => ({
    name: release.id.className,
    version: release.id.version,
    kubernetesVersion: release.kubernetesVersion ?? null,
    ready: release.ready,
    whyNotReady: release.ready ? null : whyNotReady(release),
    clusters: (users.get(release) ?? []).map((cluster) => ({
      name: cluster.key,
      upgrades: nextReleases(cluster, model).map(({ id }) => id.className),
    })),
    wayBackOf: (returners.get(release) ?? []).map(({ cluster }) => cluster.key),
  });
}

/** The releases that some cluster has yet to move to, by the namespace of their classes. */
function targetsByNamespace(model: Model): Map<string, Set<string>> {
  const byNamespace = groupBy(model.clusters, ({ classNamespace }) => classNamespace);
  const targetsOf = (cluster: AssessedCluster) => openTargets(cluster, model).map(({ className }) => className);
  return new Map(
    [...byNamespace].map(([namespace, clusters]) => [
      namespace,
      new Set(uniqueBy(clusters, ({ className }) => className).flatMap(targetsOf)),
    ]),
  );
}

function unusedIn(
  { object }: Stack,
  releases: ReleaseReport[],
  ahead: Set<string>,
  { scope, snapshot }: Model,
): string[] | null {
  const kinds = [KINDS.Cluster, KINDS.KubeadmControlPlane];
  if (scope.selector !== undefined || kinds.some((kind) => snapshot.gap(kind, namespaceOf(object)))) return null;
  const listed = texts(object, 'spec.versions').map((version) => version.replace(/^(v\d+-\w+)-/, '$1.'));
  return releases
    .filter(({ version, clusters, wayBackOf }) => listed.includes(version) && !clusters.length && !wayBackOf.length)
    .filter(({ name }) => !ahead.has(name))
    .map(({ version }) => version);
}

function describeStacks(model: Model, published: Published | undefined): StackReport[] {
  const describeRelease = releaseDescriber(model);
  const byNamespace = groupBy(model.stacks, ({ object }) => namespaceOf(object));
  const targets = targetsByNamespace(model);
  return model.stacks.map((stack) => {
    const namespace = namespaceOf(stack.object);
    const usable = stack.releases.filter(({ ready }) => ready).map(({ id }) => id.version);
    const latest = latestOf(stack.releases, stack.channel, stack.claim.latest)?.id.className;
    const agrees = usable.toSorted().join() === stack.claim.usable.toSorted().join() && latest === stack.claim.latest;
    const releases = stack.releases.map(describeRelease);
    const newer = newerPublished(stack, byNamespace.get(namespace) ?? [], published);
    return {
      namespace,
      name: nameOf(stack.object),
      usable,
      latest: latest ?? null,
      claimed: agrees ? null : { usable: stack.claim.usable, latest: stack.claim.latest ?? null },
      releases,
      unused: unusedIn(stack, releases, targets.get(namespace) ?? new Set(), model),
      newerAtSource: newer?.map(({ className }) => className) ?? null,
    };
  });
}

export function stacksReport(model: Model, settings: Settings & Policy, published?: Published): Report {
  const { diagnosis, isBlind, exitCode } = diagnoseStacks(model, settings, published);
  return buildReport('stacks', diagnosis, exitCode, {
    stacks: isBlind ? [] : describeStacks(model, published),
    releasesOfClusters: isBlind ? [] : model.clusters.map(describeReleasesOf),
  });
}
