// Phrases that several formats share.
import type { ClusterReport } from '../contract/cluster';
import type { Evidence, Unchecked } from '../contract/common';
import type { Report } from '../contract/report';
import { STATES } from '../diagnosis/state';
import { groupBy } from '../util/collections';
import { formatDuration, SECOND } from '../util/time';
import { listOf, plural } from '../util/words';
import { firstOf } from './shorten';

export const keyOf = ({ namespace, name }: { namespace: string; name: string }): string => `${namespace}/${name}`;

export function versionsOf({ runningVersion, desiredVersion }: ClusterReport): string {
  return runningVersion && desiredVersion && runningVersion !== desiredVersion
    ? `${runningVersion} → ${desiredVersion}`
    : (desiredVersion ?? '');
}

export function lastedFor({ since }: ClusterReport, report: Report): string {
  return since ? formatDuration(Date.parse(report.time) - Date.parse(since)) : '';
}

export function stateOf(cluster: ClusterReport, report: Report): string {
  const lasted = lastedFor(cluster, report);
  return lasted ? `${cluster.assessment} for ${lasted}` : cluster.assessment;
}

export function describeProgress({ progress }: ClusterReport): string | undefined {
  if (!progress) return undefined;
  const { percent, remainingSeconds } = progress;
  return `${percent}% done${remainingSeconds === null ? '' : `, about ${formatDuration(remainingSeconds * SECOND)} left`}`;
}

/** `2 stuck, 18 settled`. */
export function countsByState({ clusters }: Pick<Report, 'clusters'>): string {
  const groups = groupBy(clusters, ({ state }) => state);
  return STATES.flatMap((state) => (groups.has(state) ? [`${groups.get(state)?.length ?? 0} ${state}`] : [])).join(
    ', ',
  );
}

/** `20 clusters: 2 stuck, 18 settled`. */
export const describeFleet = (report: Report): string =>
  plural(report.clusters.length, 'cluster') + (report.clusters.length ? `: ${countsByState(report)}` : '');

export function describeProviders({ providers }: Report): string | undefined {
  const named = providers.map(({ name, version }) => `${name} ${version ?? '(no version)'}`);
  return named.length ? `Providers: ${named.join(', ')}.` : undefined;
}

export const evidenceSource = ({ object, inWorkload }: Evidence): string =>
  `${object.kind}/${inWorkload && object.namespace ? `${object.namespace}/` : ''}${object.name}`;

export function evidenceText({ field, value, time }: Evidence): string {
  if (time) return `${field} at ${time}: ${value}`;
  const type = /conditions\[(.*)\]$/.exec(field)?.[1];
  return type && /^(True|False|Unknown)/.test(value) ? `${type}=${value}` : `${type ?? field}: ${value}`;
}

export const describeEvidence = (item: Evidence): string => `${evidenceSource(item)} ${evidenceText(item)}`;

const ABSENCES: Partial<Record<Unchecked['reason'], string>> = {
  'not-installed': 'not installed',
  'not-in-files': 'not in the files',
  'not-requested': 'not read',
};
const MOST_UNCHECKED = 8;

export function describeUnchecked({ resource, reason, permission, message, cluster }: Unchecked): string {
  if (reason === 'unverified' || reason === 'no-status') return message ?? resource;
  const denied = reason === 'forbidden' && permission && `no permission to ${permission}`;
  return `${resource}${cluster ? ` of ${cluster}` : ''}: ${denied || (ABSENCES[reason] ?? message ?? 'the read failed')}`;
}

/** One sentence for the entries that differ only in their resource. */
export function summarizeUnchecked(unchecked: Unchecked[]): string[] {
  const canShare = ({ reason, cluster, permission }: Unchecked) =>
    !cluster && (reason in ABSENCES || permission !== undefined);
  const shared = [...groupBy(unchecked.filter(canShare), ({ reason }) => reason)].map(([reason, entries]) => {
    const absence = ABSENCES[reason];
    const items = listOf(
      entries.map(({ resource, permission }) => (absence ? resource : (permission ?? resource))),
      Infinity,
    );
    return absence ? `${absence}: ${items}` : `no permission to ${items}`;
  });
  return [...shared, ...firstOf(unchecked.filter((entry) => !canShare(entry)).map(describeUnchecked), MOST_UNCHECKED)];
}

/** What limits the report, for every format that is made of lines. */
export function caveatsOf({ skipped, notes }: Report): string[] {
  return [
    ...firstOf(
      skipped.map(({ place, why }) => `Not read: ${place}: ${why}.`),
      MOST_UNCHECKED,
    ),
    ...notes,
  ];
}

const CLOCKS = {
  flag: 'given with --at',
  bundle: 'when the bundle was taken',
  'newest-timestamp': 'the newest timestamp in the input',
};

export const describeClock = ({ clock, time }: Report): string | undefined =>
  clock === 'now' ? undefined : `As of ${time}, ${CLOCKS[clock]}.`;
