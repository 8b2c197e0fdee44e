import type { FindingReport, Report } from '../report/types';
import { present } from '../util/collections';
import { plural } from '../util/words';
import {
  describeClock,
  describeEvidence,
  describeFleet,
  describeProviders,
  describeUnchecked,
  keyOf,
  stateOf,
  versionsOf,
} from './describe';
import { blocks } from './text/style';

/** Escapes markup, and breaks up what GitHub would turn into a link or a mention. */
const inline = (text: string) => text.replace(/[\\`*_[\]<>|&~#!$@]|:(?=\/\/|:)|(?<=www)\./g, '\\$&');

function fenced(command: string): string[] {
  const fence = '`'.repeat(Math.max(2, ...(command.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return [`${fence}sh`, command, fence];
}

const row = (cells: string[]) => `| ${cells.map(inline).join(' | ')} |`;

function clusterTable(report: Report): string[] {
  if (!report.clusters.length) return [];
  const head = ['Cluster', 'State', 'Version', 'Class', 'Cause, or what is left'];
  const rows = report.clusters.map((cluster) => [
    keyOf(cluster),
    stateOf(cluster, report),
    versionsOf(cluster),
    cluster.class ?? '',
    cluster.rootCause ?? cluster.left.join('; '),
  ]);
  return [row(head), row(head.map(() => '---')), ...rows.map(row)];
}

function findingSection({
  severity,
  code,
  cluster,
  summary,
  evidence,
  help,
  inspect,
  repair,
  causedBy,
}: FindingReport): string[] {
  return blocks(
    [`### ${severity}: \`${code}\`${cluster ? ` in ${inline(cluster)}` : ''}`],
    [`**Finding:** ${inline(summary)}${causedBy ? ` (follows from \`${causedBy}\`)` : ''}`],
    evidence.map((item) => `- ${inline(describeEvidence(item))}`),
    [`**Way out:** ${inline(help)}`],
    ...present([inspect, repair]).map(fenced),
  );
}

export function markdownLines(report: Report): string[] {
  return blocks(
    [`## kubectl cso ${report.command}`],
    [`${describeFleet(report)}. Exit code ${report.exitCode}.`],
    clusterTable(report),
    ...report.findings.map(findingSection),
    report.target?.patch ? ['### To start the upgrade', '', ...fenced(report.target.patch)] : [],
    report.unchecked.length
      ? ['### Unchecked', '', ...report.unchecked.map((entry) => `- ${inline(describeUnchecked(entry))}`)]
      : [],
    ...present([
      describeProviders(report),
      report.ignored > 0 && `${plural(report.ignored, 'finding')} ignored.`,
      describeClock(report),
    ]).map((line) => [inline(line)]),
  );
}
