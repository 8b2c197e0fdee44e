import type { Report } from '../../contract/report';
import type { ClusterUpgradeReport, UpgradeReport } from '../../contract/upgrade';
import { groupBy, present } from '../../util/collections';
import { listOf } from '../../util/words';
import { moreInWide } from '../shorten';
import { blocks, paragraph, type Style } from './style';
import { table } from './table';

const MOST_ROWS = 40;
const MOST_ALIKE = 5;

const waveOf = ({ wave }: ClusterUpgradeReport) => (wave === null ? '' : wave === 0 ? 'canary' : String(wave));

export const UPGRADE_COLUMNS = ['CLUSTER', 'RELEASE', 'TARGET', 'HOPS', 'WAVE', 'STATUS'];

export function upgradeRow(upgrade: ClusterUpgradeReport): string[] {
  const { cluster, hops, status, why, rootCause } = upgrade;
  const route = hops.map((hop) => hop.version ?? hop.class).join(' → ');
  const reason = status === 'passed-over' ? why : (rootCause ?? (status === 'unknown' ? why : null));
  // The two names begin alike, and a terminal is narrow.
  const target = upgrade.target?.replace(/^.*?(?=\d+-\d+-v\d)/, '') ?? '';
  return [
    cluster,
    upgrade.classNow ?? '',
    target,
    route,
    waveOf(upgrade),
    present([status.replace('-', ' '), reason]).join(': '),
  ];
}

/** Of a large fleet, a few clusters of each wave and status stand for the rest. */
function rowsToShow(clusters: ClusterUpgradeReport[], wide: boolean): ClusterUpgradeReport[] {
  if (wide || clusters.length <= MOST_ROWS) return clusters;
  const alike = groupBy(clusters, ({ wave, status, rootCause }) => [wave, status, rootCause].join());
  return [...alike.values()].flatMap((group) => group.slice(0, MOST_ALIKE));
}

export function failureSentences({ failures }: UpgradeReport): string[] {
  return failures.map(
    ({ rootCause, summary, clusters }) =>
      `${listOf(clusters, MOST_ALIKE)}: ${present([rootCause, summary]).join(': ')}`,
  );
}

export function fleetUpgradeLines(upgrade: UpgradeReport, style: Style, wide: boolean): string[] {
  const shown = rowsToShow(upgrade.clusters, wide);
  const hidden = upgrade.clusters.length - shown.length;
  const failures = failureSentences(upgrade).flatMap((sentence) => paragraph(style, '  - ', sentence));
  return blocks(
    paragraph(style, '', `${style.color.bold(`Upgrade to ${upgrade.target}.`)} ${upgrade.result}`),
    shown.length
      ? [...table(style, UPGRADE_COLUMNS, shown.map(upgradeRow)), ...(hidden ? [moreInWide(hidden)] : [])]
      : [],
    failures.length ? [upgrade.wasRun ? 'Failed:' : 'Not ready:', ...failures] : [],
  );
}

const isOneWith =
  (...statuses: ClusterUpgradeReport['status'][]) =>
  ({ isFleet, clusters: [upgrade] }: UpgradeReport) =>
    !isFleet && upgrade !== undefined && statuses.includes(upgrade.status);

/** A dry run, or a "no". The plan and its findings have been shown already. */
export const endsAtPlan = isOneWith('ready', 'declined');
export const hasArrived = isOneWith('upgraded', 'at-target');

const OUTCOMES: Partial<Record<ClusterUpgradeReport['status'], string>> = {
  ready: 'Dry run: nothing was changed.',
  declined: 'Declined: nothing was changed.',
  'at-target': 'It is at the target already. Nothing was changed.',
};

export const describeOutcome = ({ cluster, status, why }: ClusterUpgradeReport): string =>
  present([cluster, status.replace('-', ' '), why]).join(': ');

/** For one cluster: what its state and its findings do not say. */
export function outcomeLines({ upgrade: plan, clusters: [now] }: Report, style: Style): string[] {
  const upgrade = plan?.clusters[0];
  if (!upgrade || upgrade.status === 'upgraded') return [];
  const { status, hops } = upgrade;
  const outcome = plan.windowClosed
    ? `${upgrade.cluster}: the next hop could not start before --not-after.`
    : (OUTCOMES[status] ?? describeOutcome(upgrade));
  const next = hops[hops.findIndex((hop) => hop.class === now?.class) + 1];
  const isWaiting = next && ['stuck', 'under-way', 'timed-out'].includes(status);
  return present([
    status !== 'stuck' && outcome,
    isWaiting && `The hop to ${next.class} cannot start until the change that is under way is complete.`,
  ]).flatMap((sentence) => paragraph(style, '', sentence));
}
