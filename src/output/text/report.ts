import type { Report } from '../../contract/report';
import { present } from '../../util/collections';
import { plural } from '../../util/words';
import { caveatsOf, describeClock, describeProviders, summarizeUnchecked } from '../describe';
import { clusterLines, waysOutLines } from './cluster';
import { findingsLines } from './findings';
import { fleetLines } from './fleet';
import { machineLines } from './machines';
import { startLines, targetLines } from './preflight';
import { providerLines, providerStepLines } from './providers';
import { stacksLines } from './stacks';
import { blocks, paragraph, type Style } from './style';
import { endsAtPlan, fleetUpgradeLines, hasArrived, outcomeLines } from './upgrade';
import { openTargetLines } from './upgrade-targets';

interface Layout {
  style: Style;
  wide: boolean;
}

/** What a command prints above its findings, and below them. */
type Frame = { above: string[]; below?: string[] };

function clustersFrame(report: Report, { style, wide }: Layout, outcome: string[] = []): Frame {
  const { clusters } = report;
  const [only] = clusters.length === 1 ? clusters : [];
  const subject = only ? clusterLines(only, report, style) : clusters.length ? fleetLines(report, style, wide) : [];
  const machines = wide ? machineLines(clusters, Date.parse(report.time), style) : [];
  return { above: blocks(subject, outcome, machines), below: only && waysOutLines(only, style) };
}

function upgradeFrame(report: Report, layout: Layout): Frame {
  const { clusters, upgrade, target, openTargets } = report;
  const { style, wide } = layout;
  if (openTargets) return { above: openTargetLines(openTargets, style) };
  if (upgrade?.isFleet) return { above: fleetUpgradeLines(upgrade, style, wide) };
  // A preflight that passes is shown as the run goes, so the final report has one only if that is where it stopped.
  if (target && (!upgrade || target.verdict !== 'passes')) {
    const wasKeptBack = target.verdict === 'refused' || target.verdict === 'unknown';
    const below = wasKeptBack ? paragraph(style, '', `The upgrade to ${target.class} was not started.`) : [];
    return { above: targetLines(target, report, style, wide), below };
  }
  const outcome = outcomeLines(report, style);
  // "Upgrade complete" would be about the release that the cluster is still on.
  return upgrade && clusters[0]?.complete && !hasArrived(upgrade)
    ? { above: outcome }
    : clustersFrame(report, layout, outcome);
}

function upgradeCheckFrame(report: Report, layout: Layout): Frame {
  const { upgrade, target, targets = present([target]) } = report;
  const { style, wide } = layout;
  if (upgrade) return { above: fleetUpgradeLines(upgrade, style, wide) };
  if (!targets.length) return clustersFrame(report, layout);
  return {
    above: blocks(...targets.map((each) => targetLines(each, report, style, wide))),
    below: target && startLines(target, style),
  };
}

const FRAMES: Record<Report['command'], (report: Report, layout: Layout) => Frame> = {
  doctor: clustersFrame,
  upgrade: upgradeFrame,
  'upgrade-check': upgradeCheckFrame,
  stacks: ({ stacks = [], releasesOfClusters }, { style }) => ({
    above: stacksLines(stacks, style, releasesOfClusters),
  }),
  providers: (report, { style }) => ({ above: providerLines(report, style), below: providerStepLines(report, style) }),
};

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
  const { command, upgrade, collect } = report;
  if (upgrade && endsAtPlan(upgrade)) return outcomeLines(report, style);
  const { above, below = [] } = FRAMES[command](report, { style, wide });
  return blocks(
    above,
    findingsLines(report, style, wide),
    below,
    collect ? ['To save all that the checks read:', `  ${collect.command}`] : [],
    footerLines(report, style),
  );
}
