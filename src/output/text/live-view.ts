import type { ClusterReport, StepReport } from '../../contract/cluster';
import type { State } from '../../contract/common';
import type { RecordEvent } from '../../contract/record';
import { present } from '../../util/collections';
import { formatDuration, MINUTE, SECOND } from '../../util/time';
import { countsByState, describeProgress, keyOf, versionsOf } from '../describe';
import { cut } from '../shorten';
import { markOf } from './cluster';
import { machineLines } from './machines';
import { truncate, type Style } from './style';

function bar({ done = 0, total = 0 }: StepReport, width: number, { color }: Style): string {
  const filled = total ? Math.floor((width * done) / total) : width;
  return color.green('█'.repeat(filled)) + color.dim('░'.repeat(width - filled));
}

function stepLines(steps: StepReport[], style: Style): string[] {
  const nameWidth = Math.min(Math.max(...steps.map(({ name }) => name.length)), Math.floor(style.width / 4));
  const barWidth = Math.min(Math.floor(style.width / 5), 32);
  return steps.map((step) => {
    const meter = step.total === undefined ? '' : `${bar(step, barWidth, style)}  `;
    const room = style.width - nameWidth - 7 - (meter ? barWidth + 2 : 0);
    return `  ${markOf(style, step.status)} ${truncate(step.name, nameWidth).padEnd(nameWidth)}  ${meter}${truncate(step.detail, room)}`;
  });
}

const STATUS_BY_STATE: Partial<Record<State, StepReport['status']>> = {
  held: 'held',
  stuck: 'failed',
  unknown: 'unknown',
};

function clusterAsStep(cluster: ClusterReport): StepReport {
  return {
    name: keyOf(cluster),
    status: cluster.complete ? 'done' : (STATUS_BY_STATE[cluster.state] ?? 'active'),
    detail: present([versionsOf(cluster), cluster.waitingFor]).join('  '),
    done: cluster.complete ? 100 : (cluster.progress?.percent ?? 0),
    total: 100,
  };
}

export interface Frame {
  clusters: ClusterReport[];
  /** About the run as a whole, such as how many clusters are done. */
  headline?: string;
  elapsed: number;
  /** A row for each machine. */
  wide: boolean;
}

const clockOf = (elapsed: number) =>
  `${Math.floor(elapsed / MINUTE)}:${String(Math.floor(elapsed / SECOND) % 60).padStart(2, '0')} elapsed`;

/** No line may wrap, or the next frame would not cover it. */
export function frameLines({ clusters, headline, elapsed, wide }: Frame, style: Style): string[] {
  const fit = (line: string) => truncate(line, style.width - 1);
  const title = (...parts: (string | undefined)[]) =>
    style.color.bold(fit(present([...parts, clockOf(elapsed)]).join('  ')));
  const [only] = clusters.length === 1 && !headline ? clusters : [];
  if (!only) {
    const unfinished = clusters.filter(({ complete }) => !complete);
    return [title(headline ?? countsByState({ clusters })), ...stepLines(unfinished.map(clusterAsStep), style)];
  }
  return [
    title(keyOf(only), only.state, versionsOf(only), describeProgress(only)),
    ...stepLines(only.steps, style),
    fit(only.waitingFor ? `  waiting for: ${only.waitingFor}` : '  confirming that the upgrade is complete'),
    ...(wide ? machineLines([only], Date.now(), { ...style, width: style.width - 1 }) : []),
  ];
}

export const eventLine = ({ time, cluster, text }: RecordEvent, elapsed: number): string =>
  `${time} [+${formatDuration(elapsed)}] ${present([cluster, cut(text)]).join(' ')}`;
