import type { ClusterReport, Report, Step } from '../../report/types';
import { formatDuration, formatTime } from '../../util/time';
import { countsByState, keyOf, stateOf, versionsOf } from '../describe';
import { allPrintable, printable } from '../escape';
import { markOf } from './cluster';
import { styleFor, truncate, type Style } from './style';

/** Shows an upgrade while it runs. `note` is about the wait itself, such as a lost connection. */
export interface LiveView {
  show(report: Report, note?: string): void;
  /** Makes room for other output. */
  clear(): void;
}

/** The most telling thing that a cluster waits for now. */
function waitingFor(cluster: ClusterReport, { findings }: Report): string {
  const own = findings.filter(
    (finding) => finding.cluster === keyOf(cluster) || finding.affects.includes(keyOf(cluster)),
  );
  const telling =
    own.find(({ code }) => code === cluster.rootCause) ??
    own.find(({ severity, since }) => severity === 'info' && since);
  return telling?.summary ?? cluster.left[0] ?? 'nothing';
}

function bar({ done = 0, total = 0 }: Step, width: number, { color }: Style): string {
  const filled = total ? Math.round((width * done) / total) : width;
  return color.green('█'.repeat(filled)) + color.dim('░'.repeat(width - filled));
}

function stepLines(steps: Step[], style: Style): string[] {
  const nameWidth = Math.min(Math.max(...steps.map(({ name }) => name.length)), Math.floor(style.width / 4));
  const barWidth = Math.min(Math.floor(style.width / 5), 32);
  return steps.map((step) => {
    const meter = step.total === undefined ? '' : `${bar(step, barWidth, style)}  `;
    const room = style.width - nameWidth - 7 - (meter ? barWidth + 2 : 0);
    return `  ${markOf(style, step.status)} ${truncate(step.name, nameWidth).padEnd(nameWidth)}  ${meter}${truncate(step.detail, room)}`;
  });
}

/** No line may wrap, or the next frame would not cover it. */
function frameLines(report: Report, elapsed: number, note: string | undefined, style: Style): string[] {
  const fit = (line: string) => truncate(line, style.width - 1);
  const clock = `${Math.floor(elapsed / 60_000)}:${String(Math.floor(elapsed / 1000) % 60).padStart(2, '0')} elapsed`;
  const [only] = report.clusters.length === 1 ? report.clusters : [];
  const body = only
    ? [
        style.color.bold(fit(`${keyOf(only)}  ${only.state}  ${versionsOf(only)}  ${clock}`)),
        ...stepLines(only.steps, style),
        fit(`  waiting for: ${waitingFor(only, report)}`),
      ]
    : [
        style.color.bold(fit(`${countsByState(report)}  ${clock}`)),
        ...stepLines(
          report.clusters.filter(({ state }) => state !== 'settled').map((cluster) => clusterAsStep(cluster, report)),
          style,
        ),
      ];
  return note ? [...body, style.color.yellow(fit(`  ${note}`))] : body;
}

function clusterAsStep(cluster: ClusterReport, report: Report): Step {
  const sum = (field: 'done' | 'total') => cluster.steps.reduce((total, step) => total + (step[field] ?? 0), 0);
  return {
    name: keyOf(cluster),
    status: cluster.state === 'held' ? 'held' : 'active',
    detail: waitingFor(cluster, report),
    done: sum('done'),
    total: sum('total'),
  };
}

function terminalView(stream: NodeJS.WriteStream, started: number): LiveView {
  let height = 0;
  const erase = () => (height ? `\u001b[${height}A\u001b[J` : '');
  return {
    show(report, note) {
      const lines = frameLines(
        allPrintable(report),
        Date.now() - started,
        note && printable(note),
        styleFor(stream),
      ).slice(0, Math.max((stream.rows || 24) - 1, 1));
      stream.write(`${erase()}${lines.join('\n')}\n`);
      height = lines.length;
    },
    clear() {
      stream.write(erase());
      height = 0;
    },
  };
}

function logView(stream: NodeJS.WriteStream, started: number): LiveView {
  const said = new Map<string, string>();
  const say = (topic: string, text: string) => {
    if (said.get(topic) !== text) {
      stream.write(`${formatTime(Date.now())} [+${formatDuration(Date.now() - started)}] ${printable(text)}\n`);
    }
    said.set(topic, text);
  };
  return {
    show(report, note) {
      if (note ?? said.has('note')) say('note', note ?? 'watching again');
      for (const cluster of report.clusters) {
        const key = keyOf(cluster);
        if (report.clusters.length > 1 && cluster.complete && !said.has(key)) continue;
        say(key, `${key} ${stateOf({ ...cluster, since: null }, report)}`);
        for (const { name, status, detail } of cluster.steps) {
          say(`${key} ${name}`, `${key} ${name}: ${status}, ${detail}`);
        }
        if (!cluster.complete) say(`${key} waiting`, `${key} waiting for: ${waitingFor(cluster, report)}`);
      }
    },
    clear: () => undefined,
  };
}

export function liveView(stream: NodeJS.WriteStream, redraws: boolean): LiveView {
  return (redraws ? terminalView : logView)(stream, Date.now());
}
