import type { ExitCode } from '../contract/common';
import type { ClusterRecord, Position, PreflightRecord, RecordEvent, UpgradeRecord } from '../contract/record';
import { compareText, groupBy, present, unique } from '../util/collections';
import { formatDuration } from '../util/time';
import { VERSION } from '../util/version';
import { plural } from '../util/words';
import { bullets, inline, markdownTable, section } from './markdown-syntax';
import { blocks } from './text/style';

/** What `--record` writes. */
export interface RecordPage {
  record: UpgradeRecord;
  /** How the run ended, in a sentence. */
  result: string;
  exitCode: ExitCode;
  /** For `upgrade`: how it ended for each cluster. */
  outcomes?: string[];
  notes?: string[];
}

const between = (start: string, end: string) => formatDuration(Date.parse(end) - Date.parse(start));
const position = ({ class: className, version }: Position) =>
  present([version, className && `(${className})`]).join(' ') || 'not known';

function preflightItems({ class: className, passed, unchecked, accepted, raised }: PreflightRecord): string[] {
  return present([
    `${plural(passed.length, 'check')} passed before the hop to ${className}`,
    unchecked.length > 0 && `Not checked: ${unchecked.join(', ')}`,
    ...accepted.map(({ code, summary }) => `Risk accepted: ${code}: ${summary}`),
    ...raised.map(({ code, severity, summary }) => `${severity}: ${code}: ${summary}`),
  ]);
}

function healthItems({ assessment, workload, findings }: ClusterRecord['finalHealth']): string[] {
  const inside = { checked: 'was checked', 'not-checked': 'was not checked', unreadable: 'could not be read' }[
    workload
  ];
  return [
    `${assessment}; the inside of the workload cluster ${inside}`,
    ...findings.map(({ severity, code, summary }) => `${severity}: ${code}: ${summary}`),
  ];
}

const eventItems = (events: RecordEvent[], ...types: RecordEvent['type'][]) =>
  events.filter(({ type }) => types.includes(type)).map(({ time, text }) => `${time} ${text}`);

function checkNames(clusters: ClusterRecord[]): string[] {
  const codes = unique(clusters.flatMap(({ preflights }) => preflights.flatMap(({ passed }) => passed)));
  const lead = 'Each check is named for the fault that it looks for. These passed, except where a hop says otherwise';
  return codes.length ? [`${lead}: ${codes.join(', ')}.`] : [];
}

function route({ from, to, finalHealth }: ClusterRecord): string {
  if (position(from) === position(to)) return `On ${position(to)}.`;
  const isReached = finalHealth.state === 'settled';
  return `From ${position(from)} to ${position(to)}${isReached ? '' : ', which it has not reached'}.`;
}

function clusterSection(cluster: ClusterRecord, events: RecordEvent[]): string[] {
  const steps = cluster.steps.map(({ class: className, name, startedAt, endedAt }) => [
    className ?? '',
    name,
    startedAt,
    endedAt ? between(startedAt, endedAt) : 'not finished',
  ]);
  const machines = cluster.machinesReplaced.map(({ name, version, goneAt }) => [name, version ?? '', goneAt]);
  const incidents = eventItems(events, 'incident', 'resolved', 'repair');
  return blocks(
    [`## ${inline(cluster.cluster)}`],
    [inline(route(cluster))],
    section('### Checks', bullets(cluster.preflights.flatMap(preflightItems))),
    section('### Log', bullets(eventItems(events, 'note'))),
    section('### Steps', markdownTable(['Release', 'StepReport', 'Started', 'Took'], steps)),
    section('### Machines replaced', markdownTable(['Machine', 'Version', 'Gone at'], machines)),
    section('### Incidents and repairs', incidents.length ? bullets(incidents) : ['None.']),
    section('### Final health', bullets(healthItems(cluster.finalHealth))),
  );
}

export function recordLines({ record, result, exitCode, outcomes = [], notes = [] }: RecordPage): string[] {
  const { who, startedAt, endedAt, clusters } = record;
  const events = groupBy(record.events, ({ cluster }) => cluster);
  const login = present([
    who.user && `user ${who.user}`,
    who.context && `context ${who.context}`,
    who.impersonating && `as ${who.impersonating}`,
  ]);
  return blocks(
    [`# Upgrade record, ${startedAt}`],
    bullets([
      `Result: ${result} Exit code ${exitCode}.`,
      `Who: ${login.join(', ') || 'not known'}`,
      `Management cluster: ${who.server}`,
      `Plugin: kubectl cso ${VERSION}`,
      `When: ${startedAt} to ${endedAt} (${between(startedAt, endedAt)})`,
    ]),
    section('## Outcome', bullets([...outcomes, ...notes])),
    section('## The run', bullets(eventItems(events.get(null) ?? [], 'note', 'incident'))),
    ...clusters
      .toSorted((a, b) => compareText(a.cluster, b.cluster))
      .map((cluster) => clusterSection(cluster, events.get(cluster.cluster) ?? [])),
    section('## The checks', checkNames(clusters)),
  );
}
