// What `--record` writes: the result first, then what changed and what went wrong, then the details.
import type {
  ClusterRecord,
  Position,
  PreflightRecord,
  RecordEvent,
  RunRecord,
  StepRecord,
  UpgradeRecord,
} from '../../contract/record';
import { compareText, groupBy, present } from '../../util/collections';
import { formatDuration } from '../../util/time';
import { VERSION } from '../../util/version';
import { plural } from '../../util/words';
import { bullets, fenced, inline, markdownTable, section } from '../markdown-syntax';
import { blocks } from '../text/style';
import { ganttLines } from './gantt';

export interface RecordPage {
  /** Such as "Upgrade to 1.33". */
  title: string;
  record: UpgradeRecord;
  /** For `upgrade`: the clusters that have not reached the target, and why. */
  left?: string[];
  notes?: string[];
}

const between = (start: string, end: string) => formatDuration(Date.parse(end) - Date.parse(start));
const position = ({ class: className, version }: Position) =>
  present([version, className && `(${className})`]).join(' ') || 'not known';

function describeChange({ cluster, from, to, finalHealth, machinesReplaced }: ClusterRecord): string | undefined {
  const replaced = machinesReplaced.length > 0 && `${plural(machinesReplaced.length, 'machine')} replaced`;
  if (position(from) === position(to)) {
    return replaced ? `${cluster} stayed on ${position(to)}, with ${replaced}.` : undefined;
  }
  const route = `from ${position(from)} to ${position(to)}`;
  const change =
    finalHealth.state === 'settled'
      ? `${cluster} went ${route}`
      : `${cluster} was sent ${route}, which it has not reached`;
  return `${present([change, replaced]).join(', with ')}.`;
}

function describeRun({ who, startedAt, endedAt, result, exitCode }: RunRecord, isLast: boolean): string[] {
  const login = present([
    who.user && `user ${who.user}`,
    who.context && `context ${who.context}`,
    who.impersonating && `as ${who.impersonating}`,
  ]);
  const open = isLast ? 'It is still running, or was killed after this entry.' : 'It was killed after this entry.';
  return [
    startedAt,
    endedAt,
    login.join(', ') || 'not known',
    result === null ? open : `${result} Exit code ${String(exitCode)}.`,
  ];
}

function took({ startedAt, endedAt, lastSeenAt, sawStart, sawEnd }: StepRecord): string {
  if (!endedAt) return 'not finished';
  if (sawStart && sawEnd) return between(startedAt, endedAt);
  const seenUntil = sawEnd ? endedAt : lastSeenAt;
  const unseen = present([!sawStart && 'start', !sawEnd && 'end']).join(' and ');
  return `${seenUntil === startedAt ? 'not known' : `more than ${between(startedAt, seenUntil)}`}; no run saw its ${unseen}`;
}

function preflightItems({ class: className, passed, accepted, raised }: PreflightRecord): string[] {
  return [
    `${plural(passed.length, 'check')} passed before the hop to ${className}`,
    ...accepted.map(({ code, summary }) => `Risk accepted: ${summary} (${code})`),
    ...raised.map(({ code, severity, summary }) => `${severity}: ${summary} (${code})`),
  ];
}

function healthItems({ assessment, workload, findings }: ClusterRecord['finalHealth']): string[] {
  const inside = { checked: 'was checked', 'not-checked': 'was not checked', unreadable: 'could not be read' }[
    workload
  ];
  return [
    `${assessment}; the inside of the workload cluster ${inside}`,
    ...findings.map(({ severity, code, summary }) => `${severity}: ${summary} (${code})`),
  ];
}

const eventItems = (events: RecordEvent[], ...types: RecordEvent['type'][]) =>
  events.filter(({ type }) => types.includes(type)).map(({ time, text }) => `${time} ${text}`);

function clusterSection(cluster: ClusterRecord, events: RecordEvent[]): string[] {
  const steps = cluster.steps.map((step) => [
    step.class ?? '',
    step.name,
    `${step.sawStart ? '' : 'before '}${step.startedAt}`,
    took(step),
  ]);
  const machines = cluster.machinesReplaced.map(({ name, version, goneAt, sawGo }) => [
    name,
    version ?? '',
    `${sawGo ? '' : 'before '}${goneAt}`,
  ]);
  const tests = cluster.smokeTests.map(({ time, summary, lastLines }) =>
    blocks([inline(`${time}: it ${summary}.`)], lastLines.length ? fenced(lastLines.join('\n'), 'text') : []),
  );
  return blocks(
    [`## ${inline(cluster.cluster)}`],
    section('### Checks', bullets(cluster.preflights.flatMap(preflightItems))),
    section('### Steps', markdownTable(['Release', 'Step', 'Started', 'Took'], steps)),
    section('### Machines replaced', markdownTable(['Machine', 'Version', 'Gone'], machines)),
    section('### The command of --verify', blocks(...tests)),
    section('### Log', bullets(eventItems(events, 'note', 'incident', 'resolved', 'repair'))),
    section('### Final health', bullets(healthItems(cluster.finalHealth))),
  );
}

export function recordLines({ title, record, left = [], notes = [] }: RecordPage): string[] {
  const { who, startedAt, endedAt, runs } = record;
  const clusters = record.clusters.toSorted((a, b) => compareText(a.cluster, b.cluster));
  const events = groupBy(record.events, ({ cluster }) => cluster);
  const changes = present(clusters.map(describeChange));
  const incidents = record.events
    .filter(({ type }) => type === 'incident')
    .map(({ time, cluster, text }) => `${time} ${present([cluster, text]).join(': ')}`);
  const result = runs.at(-1)?.result ?? `Not finished. The last entry is from ${endedAt}.`;
  const rows = runs.map((run) => describeRun(run, run === runs.at(-1)));
  return blocks(
    [`# ${inline(title)}`],
    [`**Result:** ${inline(result)}`],
    bullets([...left, ...notes]),
    section('## What changed', changes.length ? bullets(changes) : ['Nothing.']),
    section('## What went wrong', incidents.length ? bullets(incidents) : ['Nothing.']),
    section(
      '## When and who',
      blocks(
        [
          inline(
            `${startedAt} to ${endedAt} (${between(startedAt, endedAt)}), on ${who.server}, with kubectl cso ${VERSION}. All times are UTC.`,
          ),
        ],
        ganttLines(clusters),
        markdownTable(['Run started', 'Last entry', 'Who', 'Result'], rows),
        bullets(eventItems(events.get(null) ?? [], 'note')),
      ),
    ),
    ...clusters.map((cluster) => clusterSection(cluster, events.get(cluster.cluster) ?? [])),
  );
}
