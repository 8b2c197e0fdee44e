import type { TargetReport } from '../../contract/preflight';
import type { Report } from '../../contract/report';
import { present } from '../../util/collections';
import { plural } from '../../util/words';
import { caveatsOf, describeClock, describeProviders, summarizeUnchecked } from '../describe';
import { callOffLines, clusterLines } from './cluster';
import { findingsLines } from './findings';
import { fleetLines } from './fleet';
import { machineLines } from './machines';
import { startLines, targetLines } from './preflight';
import { stacksLines } from './stacks';
import { blocks, paragraph, type Style } from './style';
import { endsAtPlan, fleetUpgradeLines, hasArrived, outcomeLines } from './upgrade';
import { openTargetLines } from './upgrade-targets';

/** `upgrade` shows a preflight that passes as it goes, so its report has one only if that is where it stopped. */
function preflightOf({ target, upgrade }: Report): TargetReport | undefined {
  return upgrade && target?.verdict === 'passes' ? undefined : target;
}

function subjectLines(report: Report, style: Style, wide: boolean): string[] {
  const { clusters, stacks, upgrade, targets, openTargets: open } = report;
  const [first] = clusters;
  const target = preflightOf(report);
  if (stacks) return stacksLines(stacks, style, report.releasesOfClusters);
  if (targets) {
    return blocks(...targets.map((each) => targetLines(each, report, style)));
  }
  if (open) return openTargetLines(open, style);
  if (upgrade?.isFleet) return fleetUpgradeLines(upgrade, style, wide);
  if (target) return targetLines(target, report, style);
  // "Upgrade complete" would be about the release that the cluster is still on.
  if (upgrade && first?.complete && !hasArrived(upgrade)) return outcomeLines(report, style);
  const subject =
    clusters.length > 1 ? fleetLines(report, style, wide) : first ? clusterLines(first, report, style) : [];
  return blocks(
    subject,
    upgrade ? outcomeLines(report, style) : [],
    wide ? machineLines(clusters, Date.parse(report.time), style) : [],
  );
}

function footerLines(report: Report, style: Style): string[] {
  // A healthy cluster gets its one line and no more.
  const isEventful = report.clusters.length !== 1 || report.findings.some(({ severity }) => severity !== 'info');
  const isBlindInside =
    report.command === 'upgrade' && report.clusters.some(({ workload }) => workload === 'unreadable');
  return present([
    report.command === 'doctor' && isEventful && describeProviders(report),
    ...summarizeUnchecked(report.unchecked).map((sentence) => `Unchecked: ${sentence}.`),
    isBlindInside && '--no-workload upgrades without looking inside the workload cluster.',
    ...caveatsOf(report),
    report.ignored > 0 && `${plural(report.ignored, 'finding')} ignored.`,
    describeClock(report),
  ]).flatMap((line) => paragraph(style, '', line).map((part) => style.color.dim(part)));
}

export function reportLines(report: Report, style: Style, wide = false): string[] {
  if (report.error) return [];
  const { clusters, command, target, upgrade, collect } = report;
  if (upgrade && endsAtPlan(upgrade)) return outcomeLines(report, style);
  const [only] = clusters.length === 1 ? clusters : [];
  return blocks(
    subjectLines(report, style, wide),
    findingsLines(report, style),
    only && !preflightOf(report) ? callOffLines(only, style) : [],
    target && command === 'upgrade-check' ? startLines(target, style) : [],
    collect ? ['To save all that the checks read:', `  ${collect.command}`] : [],
    footerLines(report, style),
  );
}
