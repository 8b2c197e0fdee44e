import { dump } from 'js-yaml';
import type { Evidence, Severity } from '../../contract/common';
import type { FindingReport } from '../../contract/finding';
import { uniqueBy } from '../../util/collections';
import { evidenceSource, evidenceText } from '../describe';
import { evidenceShown, moreInWide } from '../shorten';
import { paragraph, type Style } from './style';

const LABEL_WIDTH = 11;

export function paint({ color }: Style, severity: Severity, text: string): string {
  return { error: color.red.bold, warning: color.yellow.bold, info: color.cyan }[severity](text);
}

function evidenceLines(evidence: Evidence[], style: Style): string[] {
  const shown = evidence.map((item) => ({ source: evidenceSource(item), text: evidenceText(item) }));
  const column = Math.max(...shown.map(({ source }) => source.length)) + 4;
  return shown.flatMap(({ source, text }, index) => {
    if (column < style.width * 0.45) return paragraph(style, `  ${source}`.padEnd(column), text);
    return [
      ...(source === shown[index - 1]?.source ? [] : paragraph(style, '  ', source)),
      ...paragraph(style, '    ', text),
    ];
  });
}

export const labelled = (style: Style, label: string, text: string) =>
  paragraph(style, `  ${label}:`.padEnd(LABEL_WIDTH), text);

/** A command stays on one line, so that it can be pasted. */
function commandLine({ color }: Style, label: string, command: string | null): string[] {
  return command ? [`  ${label}:`.padEnd(LABEL_WIDTH) + color.bold(command)] : [];
}

const MOST_ABNORMAL = 3;

/** What else is abnormal: a few lines that say something new, or with `wide` all of them. */
export function abnormalLines({ alsoAbnormal = [], evidence }: FindingReport, style: Style, wide: boolean): string[] {
  const said = new Set(evidence.map(({ value }) => value));
  const news = alsoAbnormal.filter(({ echo, value }) => !echo && !said.has(value));
  const shown = wide ? alsoAbnormal : uniqueBy(news, ({ field, value }) => `${field} ${value}`).slice(0, MOST_ABNORMAL);
  const rest = alsoAbnormal.length - shown.length;
  if (!shown.length) return [];
  const inner = { ...style, width: style.width - 2 };
  return [
    '  also abnormal:',
    ...[...evidenceLines(shown, inner), ...(rest ? [`  ${moreInWide(rest)}`] : [])].map((line) => `  ${line}`),
  ];
}

export function headline({ severity, code, summary }: FindingReport, style: Style): string[] {
  return paragraph(
    { ...style, width: style.width - 2 },
    '',
    `${paint(style, severity, `${severity}[${code}]`)}: ${summary}`,
  ).map((line, index) => (index ? `  ${line}` : line));
}

/** The headline, the evidence and the way out. `more` goes before the way out. */
export function findingLines(finding: FindingReport, style: Style, more: string[] = []): string[] {
  const { shown, rest } = evidenceShown(finding);
  return [
    ...headline(finding, style),
    ...evidenceLines(shown, style),
    ...rest.map((line) => `  ${line}`),
    ...more,
    ...labelled(style, 'help', finding.help),
    ...commandLine(style, 'inspect', finding.inspect),
    ...finding.manual.flatMap((command) => commandLine(style, 'run', command)),
    ...commandLine(style, 'fix', finding.repair),
    ...commandLine(style, 'more', `kubectl cso explain ${finding.code}`),
    // Not indented and not wrapped, so that they can be pasted.
    ...(finding.manifests ?? []).flatMap((manifest) => [
      '---',
      ...dump(manifest, { lineWidth: -1 }).trimEnd().split('\n'),
    ]),
  ];
}
