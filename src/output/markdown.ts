import type { FindingReport } from '../contract/finding';
import type { Report } from '../contract/report';
import type { UpgradeReport } from '../contract/upgrade';
import { present } from '../util/collections';
import { plural } from '../util/words';
import {
  caveatsOf,
  describeClock,
  describeEvidence,
  describeFleet,
  describeProviders,
  keyOf,
  stateOf,
  summarizeUnchecked,
  versionsOf,
} from './describe';
import { bullets, fenced, inline, markdownTable, section } from './markdown-syntax';
import { evidenceShown, moreInJson } from './shorten';
import { describeProviderResult, providerMarkdown } from './text/providers';
import { blocks } from './text/style';
import { failureSentences, UPGRADE_COLUMNS, upgradeRow } from './text/upgrade';

const MOST_ROWS = 100;
const MOST_FINDINGS = 30;

const restOf = (items: unknown[], most: number) => (items.length > most ? [moreInJson(items.length - most)] : []);

function clusterTable(report: Report): string[] {
  const head = ['Cluster', 'State', 'Version', 'Class', 'Cause, or what it waits for'];
  const rows = report.clusters
    .slice(0, MOST_ROWS)
    .map((cluster) => [
      keyOf(cluster),
      stateOf(cluster, report),
      versionsOf(cluster),
      cluster.class ?? '',
      cluster.rootCause ?? cluster.waitingFor ?? '',
    ]);
  return blocks(markdownTable(head, rows), restOf(report.clusters, MOST_ROWS));
}

function upgradeTable(upgrade: UpgradeReport): string[] {
  const { clusters, result } = upgrade;
  return blocks(
    [inline(result)],
    markdownTable(UPGRADE_COLUMNS, clusters.slice(0, MOST_ROWS).map(upgradeRow)),
    restOf(clusters, MOST_ROWS),
    bullets(failureSentences(upgrade)),
  );
}

function findingSection(finding: FindingReport): string[] {
  const { severity, code, cluster, summary, help, inspect, manual, repair, causedBy } = finding;
  const { shown, rest } = evidenceShown(finding);
  return blocks(
    [`### ${severity}: \`${code}\`${cluster ? ` in ${inline(cluster)}` : ''}`],
    [`**Finding:** ${inline(summary)}${causedBy ? ` (follows from \`${causedBy}\`)` : ''}`],
    bullets([...shown.map(describeEvidence), ...rest]),
    [`**What to do:** ${inline(help)}`],
    ...present([inspect, ...manual, repair]).map((command) => fenced(command)),
  );
}

export function markdownLines(report: Report): string[] {
  const isAboutProviders = report.command === 'providers';
  return blocks(
    [`## kubectl cso ${report.command}`],
    [
      `${isAboutProviders ? inline(describeProviderResult(report)) : describeFleet(report)}. Exit code ${report.exitCode}.`,
    ],
    isAboutProviders ? providerMarkdown(report) : report.upgrade ? upgradeTable(report.upgrade) : clusterTable(report),
    ...report.findings.slice(0, MOST_FINDINGS).map(findingSection),
    restOf(report.findings, MOST_FINDINGS),
    report.command === 'upgrade-check' && report.target?.patch
      ? ['### To start the upgrade', '', ...fenced(report.target.patch)]
      : [],
    section('### To save all that the checks read', report.collect ? fenced(report.collect.command) : []),
    section('### Unchecked', bullets(summarizeUnchecked(report.unchecked))),
    ...present([
      ...caveatsOf(report),
      describeProviders(report),
      report.ignored > 0 && `${plural(report.ignored, 'finding')} ignored.`,
      describeClock(report),
    ]).map((line) => [inline(line)]),
  );
}
