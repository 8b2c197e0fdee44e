// Phrases that several formats share.
import type { Unchecked } from '../diagnosis/runner';
import type { Evidence } from '../findings/finding';
import { STATES, type ClusterReport, type Report } from '../report/types';
import { groupBy } from '../util/collections';
import { formatDuration } from '../util/time';
import { listOf, plural } from '../util/words';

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
  if (cluster.state === 'settled' && !cluster.complete) return 'settled, but not complete';
  return lasted ? `${cluster.state} for ${lasted}` : cluster.state;
}

/** `2 stuck, 18 settled`. */
export function countsByState({ clusters }: Report): string {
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

export const evidenceSource = ({ object }: Evidence): string => `${object.kind}/${object.name}`;

export function evidenceText({ field, value }: Evidence): string {
  const type = /conditions\[(.*)\]$/.exec(field)?.[1];
  return type && /^(True|False|Unknown)/.test(value) ? `${type}=${value}` : `${type ?? field}: ${value}`;
}

export const describeEvidence = (item: Evidence): string => `${evidenceSource(item)} ${evidenceText(item)}`;

export function describeUnchecked({ resource, reason, permission, message }: Unchecked): string {
  if (reason === 'forbidden') return `${resource}: needs the permission to ${permission ?? 'read them'}`;
  if (reason === 'not-installed' || reason === 'not-in-files') {
    return `${resource}: ${reason === 'not-installed' ? 'not installed' : 'not in the files'}`;
  }
  return reason === 'failed' ? `${resource}: ${message ?? 'the read failed'}` : (message ?? resource);
}

/** One sentence for each reason, where the entries differ only in their resource. */
export function summarizeUnchecked(unchecked: Unchecked[]): string[] {
  const all = (items: string[]) => listOf(items, Infinity);
  return [...groupBy(unchecked, ({ reason }) => reason)].flatMap(([reason, entries]) => {
    const resources = all(entries.map(({ resource }) => resource));
    if (reason === 'not-in-files') return [`not in the files: ${resources}`];
    if (reason === 'not-installed') return [`not installed: ${resources}`];
    if (reason !== 'forbidden') return entries.map(describeUnchecked);
    const byVerb = groupBy(
      entries.map(({ permission = '' }) => permission.split(' ')),
      ([verb]) => verb,
    );
    return [...byVerb].map(
      ([verb = '', permissions]) => `no permission to ${verb} ${all(permissions.map(([, resource = '']) => resource))}`,
    );
  });
}

const CLOCKS = {
  flag: 'given with --at',
  bundle: 'when the bundle was taken',
  'newest-timestamp': 'the newest timestamp in the input',
};

export const describeClock = ({ clock, time }: Report): string | undefined =>
  clock === 'now' ? undefined : `As of ${time}, ${CLOCKS[clock]}.`;

/** Whether this cluster is why the command did not return 0, or would be on its own. */
export function failsUpgradeCheck(cluster: ClusterReport, report: Report): boolean {
  if (report.command !== 'upgrade-check' || report.target || report.exitCode === 0) return false;
  return report.clusters.length === 1
    ? !cluster.complete
    : !['settled', 'creating', 'deleting'].includes(cluster.state);
}
