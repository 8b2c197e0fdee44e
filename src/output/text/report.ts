import type { Report } from '../../report/types';
import { present } from '../../util/collections';
import { plural } from '../../util/words';
import { caveatsOf, describeClock, describeProviders, keyOf, summarizeUnchecked } from '../describe';
import { callOffLines, clusterLines } from './cluster';
import { findingsLines } from './findings';
import { fleetLines } from './fleet';
import { machineLines } from './machines';
import { stacksLines } from './stacks';
import { blocks, paragraph, type Style } from './style';

function preflightLines({ clusters: [cluster], target, findings, exitCode }: Report, style: Style): string[] {
  if (!cluster || !target) return [];
  const { color } = style;
  const verdict = findings.some(({ severity }) => severity === 'error')
    ? color.red.bold('would not go through')
    : target.patch
      ? color.green('would go through')
      : exitCode === 3
        ? color.yellow.bold('cannot be judged')
        : color.green('is there already');
  const step = `${cluster.class ?? 'no class'} → ${target.class}${target.version ? ` (${target.version})` : ''}`;
  return paragraph(style, '', `${color.bold(keyOf(cluster))}  ${verdict}  ${step}`);
}

function subjectLines(report: Report, style: Style): string[] {
  const [first] = report.clusters;
  if (report.stacks) return stacksLines(report.stacks, style);
  if (report.target) return preflightLines(report, style);
  if (report.clusters.length > 1) return fleetLines(report, style);
  return first ? clusterLines(first, report, style) : [];
}

function footerLines(report: Report, style: Style): string[] {
  // A healthy cluster gets its one line and no more.
  const isEventful = report.clusters.length !== 1 || report.findings.some(({ severity }) => severity !== 'info');

  return present([
    report.command === 'doctor' && isEventful && describeProviders(report),
    ...summarizeUnchecked(report.unchecked).map((sentence) => `Unchecked: ${sentence}.`),
    ...caveatsOf(report),
    report.ignored > 0 && `${plural(report.ignored, 'finding')} ignored.`,
    describeClock(report),
  ]).flatMap((line) => paragraph(style, '', line).map((part) => style.color.dim(part)));
}

export function reportLines(report: Report, style: Style, wide = false): string[] {
  if (report.error) return [];
  const [only] = report.clusters.length === 1 ? report.clusters : [];
  const patch = report.target?.patch;
  return blocks(
    subjectLines(report, style),
    wide ? machineLines(report.clusters, Date.parse(report.time), style) : [],
    findingsLines(report, style),
    only && !report.target ? callOffLines(only, style) : [],
    patch ? ['To start it:', `  ${style.color.bold(patch)}`] : [],
    footerLines(report, style),
  );
}
