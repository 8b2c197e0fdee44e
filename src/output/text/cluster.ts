import type { ClusterReport, Report, State, Step } from '../../report/types';
import { present } from '../../util/collections';
import { keyOf, stateOf, versionsOf } from '../describe';
import { blocks, paragraph, type Style } from './style';

export function markOf({ color }: Style, status: Step['status']): string {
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

function paintState({ color }: Style, state: State, text: string): string {
  return (
    { stuck: color.red.bold, held: color.yellow.bold, unknown: color.yellow.bold, settled: color.green }[
      state as string
    ] ?? color.cyan
  )(text);
}

function clusterHeadline(
  cluster: ClusterReport,
  report: Report,
  style: Style,
  state = stateOf(cluster, report),
): string[] {
  const parts = [
    style.color.bold(keyOf(cluster)),
    paintState(style, cluster.state, state),
    versionsOf(cluster),
    cluster.class && `(${cluster.class})`,
  ];
  return paragraph(style, '', present(parts).join('  '));
}

function stepLines(steps: Step[], style: Style): string[] {
  const column = Math.min(Math.max(...steps.map(({ name }) => name.length)), style.width / 3) + 6;
  return steps.flatMap(({ name, status, detail }) =>
    paragraph(style, `    ${name}`.padEnd(column - 2) + '  ', detail, column).map((line, index) =>
      index ? line : `  ${markOf(style, status)}${line.slice(3)}`,
    ),
  );
}

export function clusterLines(cluster: ClusterReport, report: Report, style: Style): string[] {
  if (cluster.complete) {
    const isQuiet = !report.findings.some((finding) => finding.cluster && finding.severity !== 'info');
    return clusterHeadline(
      cluster,
      report,
      style,
      report.command === 'upgrade-check' ? 'upgrade complete' : isQuiet ? 'healthy' : 'settled',
    );
  }
  // Where doctor has a cause to show, the steps say enough.
  const left = report.command === 'upgrade-check' || !cluster.rootCause ? cluster.left : [];
  return blocks(
    clusterHeadline(cluster, report, style),
    stepLines(cluster.steps, style),
    left.flatMap((item, index) => paragraph(style, index ? '        ' : '  left: ', item)),
  );
}
