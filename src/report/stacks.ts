import type { Report } from '../contract/report';
import type { ClusterReleasesReport, ReleaseReport, StackReport } from '../contract/stacks';
import type { Finding } from '../diagnosis/causes';
import type { Settings } from '../diagnosis/diagnose';
import { exitForFindings, exitForGaps, type Policy } from '../diagnosis/exit-code';
import { ignoring } from '../diagnosis/ignore';
import { codesAt, Runner } from '../diagnosis/runner';
import { KINDS } from '../inventory/kinds';
import { nameOf, namespaceOf } from '../inventory/object';
import type { AssessedCluster, Model } from '../model/model';
import { whyNotReady, type Release } from '../model/stack/releases';
import { latestOf, type Stack } from '../model/stack/stacks';
import { newerReleases, nextReleases } from '../model/upgrade/open-targets';
import { groupBy } from '../util/collections';
import { worstExit } from '../util/errors';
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

function describeStack(stack: Stack, describeRelease: (release: Release) => ReleaseReport): StackReport {
  const usable = stack.releases.filter(({ ready }) => ready).map(({ id }) => id.version);
  const latest = latestOf(stack.releases, stack.channel, stack.claim.latest)?.id.className;
  const agrees = usable.toSorted().join() === stack.claim.usable.toSorted().join() && latest === stack.claim.latest;
  return {
    namespace: namespaceOf(stack.object),
    name: nameOf(stack.object),
    usable,
    latest: latest ?? null,
    claimed: agrees ? null : { usable: stack.claim.usable, latest: stack.claim.latest ?? null },
    releases: stack.releases.map(describeRelease),
  };
}

export function stacksReport(model: Model, settings: Settings & Policy): Report {
  const { snapshot, scope } = model;
  const runner = new Runner({ model, ...settings });
  const found: Finding[] = runner.run('stacks', model);
  const clusterGap = snapshot.gap(KINDS.Cluster, scope.namespace);
  if (clusterGap) runner.noteGap(clusterGap, codesAt('stacks'));
  const users = groupBy(model.clusters, ({ release }) => release);
  const describeRelease = (release: Release): ReleaseReport => ({
    name: release.id.className,
    version: release.id.version,
    kubernetesVersion: release.kubernetesVersion ?? null,
    ready: release.ready,
    whyNotReady: release.ready ? null : whyNotReady(release),
    clusters: (users.get(release) ?? []).map((cluster) => ({
      name: cluster.key,
      upgrades: nextReleases(cluster, model).map(({ id }) => id.className),
    })),
  });

  const isIgnored = ignoring(model, settings.ignore);
  const diagnosis = {
    commands: settings.commands,
    model,
    unchecked: runner.unchecked(),
    verdicts: [],
    findings: found.filter((finding) => !isIgnored(finding)),
    ignored: found.filter(isIgnored),
  };
  const blind = [KINDS.ClusterStack, KINDS.ClusterStackRelease].some((kind) => snapshot.gap(kind, scope.namespace));
  const exitCode = worstExit([exitForFindings(diagnosis.findings, settings), exitForGaps(diagnosis, settings, blind)]);
  return buildReport('stacks', diagnosis, exitCode, {
    stacks: blind ? [] : model.stacks.map((stack) => describeStack(stack, describeRelease)),
    releasesOfClusters: blind ? [] : model.clusters.map(describeReleasesOf),
  });
}
