import type { Finding } from '../diagnosis/causes';
import type { Settings } from '../diagnosis/diagnose';
import { exitForFindings, exitForGaps, type Policy } from '../diagnosis/exit-code';
import { ignoring } from '../diagnosis/ignore';
import { codesAt, Runner } from '../diagnosis/runner';
import { objectionsTo } from '../findings/preflight/target-incompatible';
import { KINDS } from '../inventory/kinds';
import { nameOf, namespaceOf } from '../inventory/object';
import type { AssessedCluster, Model } from '../model/model';
import { whyNotReady, type Release } from '../model/stack/releases';
import { isNewer } from '../model/stack/stack-name';
import { latestOf, type Stack } from '../model/stack/stacks';
import { groupBy } from '../util/collections';
import { worstExit } from '../util/errors';
import { buildReport } from './build';
import type { ReleaseReport, Report, StackReport } from './types';

/** The ready releases that the admission rules let a cluster move on to. */
function openUpgrades(cluster: AssessedCluster, from: Release, { snapshot }: Model): string[] {
  const isBehind = ({ id }: Release) => id.minor === from.id.minor && isNewer(from.id, id);
  return cluster.releases
    .filter((release) => release.ready && release !== from && !isBehind(release))
    .filter(({ id, kubernetesVersion }) => {
      const clusterClass = snapshot.get(KINDS.ClusterClass, cluster.classNamespace, id.className);
      return objectionsTo(cluster, id.className, kubernetesVersion, clusterClass).length === 0;
    })
    .map(({ id }) => id.className);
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
      upgrades: openUpgrades(cluster, release, model),
    })),
  });

  const isIgnored = ignoring(model, settings.ignore);
  const diagnosis = {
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
  });
}
