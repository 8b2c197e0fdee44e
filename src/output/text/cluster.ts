import type { ClusterReport, StepReport } from '../../contract/cluster';
import type { Report } from '../../contract/report';
import { present } from '../../util/collections';
import { describeProgress, keyOf, stateOf, versionsOf } from '../describe';
import { leftOf } from '../shorten';
import { blocks, paragraph, type Style } from './style';

export function markOf({ color }: Style, status: StepReport['status']): string {
  const marks = {
    done: color.green('✓'),
    active: color.cyan('»'),
    pending: color.dim('·'),
    held: color.yellow('‖'),
    failed: color.red('✗'),
    unknown: '?',
  };
  return marks[status];
}

function paintState({ color }: Style, { state, complete }: ClusterReport, text: string): string {
  if (complete) return color.green(text);
  if (state === 'stuck') return color.red.bold(text);
  return state === 'upgrading' || state === 'creating' ? color.cyan(text) : color.yellow.bold(text);
}

function clusterHeadline(cluster: ClusterReport, report: Report, style: Style): string[] {
  const parts = [
    style.color.bold(keyOf(cluster)),
    paintState(style, cluster, stateOf(cluster, report)),
    versionsOf(cluster),
    cluster.class && `(${cluster.class})`,
  ];
  return paragraph(style, '', present(parts).join('  '));
}

function stepLines(steps: StepReport[], style: Style): string[] {
  const column = Math.min(Math.max(...steps.map(({ name }) => name.length)), style.width / 3) + 6;
  return steps.flatMap(({ name, status, detail }) =>
    paragraph(style, `    ${name}`.padEnd(column - 2) + '  ', detail, column).map((line, index) =>
      index ? line : `  ${markOf(style, status)}${line.slice(3)}`,
    ),
  );
}

export function clusterLines(cluster: ClusterReport, report: Report, style: Style): string[] {
  if (cluster.complete) return clusterHeadline(cluster, report, style);
  // Where doctor has a cause to show, the steps say enough.
  const left = report.command === 'upgrade-check' || !cluster.rootCause ? leftOf(cluster) : [];
  const progress = describeProgress(cluster);
  return blocks(clusterHeadline(cluster, report, style), stepLines(cluster.steps, style), [
    ...(progress ? [`  ${progress}`] : []),
    ...left.flatMap((item, index) => paragraph(style, index ? '        ' : '  left: ', item)),
  ]);
}

export function waysOutLines({ correction, callOff }: ClusterReport, style: Style): string[] {
  return present([correction, callOff]).flatMap(({ summary, command }) => [
    ...paragraph(style, '', summary),
    ...(command ? [`  ${style.color.bold(command)}`] : []),
  ]);
}
