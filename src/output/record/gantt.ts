// The steps of a record as a Mermaid Gantt chart, which GitLab and GitHub draw.
import type { ClusterRecord, StepRecord } from '../../contract/record';

/** Mermaid draws no more than 50,000 characters, and nobody reads that many bars. */
const MOST_BARS = 200;

/** Only these characters mean nothing to Mermaid. */
const label = (text: string) => text.replace(/[^\w./ -]/g, ' ');
const moment = (time: string) => time.replace('T', ' ').replace('Z', '');

/** A bar covers only the time in which the plugin saw the step under way. */
function bar({ class: className, name, startedAt, endedAt, lastSeenAt, sawEnd }: StepRecord): string {
  const end = sawEnd && endedAt ? endedAt : lastSeenAt;
  const release = /\d+-\d+-v\d.*$/.exec(className ?? '')?.[0] ?? '';
  const length = end === startedAt ? '1s' : moment(end);
  return `  ${label(`${name} ${release}${endedAt ? '' : ' - not finished'}`).trim()} :${endedAt ? 'done' : 'crit'}, ${moment(startedAt)}, ${length}`;
}

export function ganttLines(clusters: ClusterRecord[]): string[] {
  const lines = clusters.flatMap(({ cluster, steps }) =>
    steps.length ? [`  section ${label(cluster)}`, ...steps.map(bar)] : [],
  );
  if (!lines.length) return [];
  const head = ['gantt', '  dateFormat YYYY-MM-DD HH:mm:ss', '  axisFormat %d %b %H:%M', '  todayMarker off'];
  const rest =
    lines.length > MOST_BARS
      ? ['', `The chart shows the first ${MOST_BARS} rows. The tables below have all steps.`]
      : [];
  return ['```mermaid', ...head, ...lines.slice(0, MOST_BARS), '```', ...rest];
}
