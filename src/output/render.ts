import yaml from 'js-yaml';
import type { Report } from '../contract/report';
import { allPrintable, toJson, withEscapes, withoutCommands } from './escape';
import type { Format } from './formats';
import { githubLines } from './github';
import { junitLines } from './junit';
import { markdownLines } from './markdown';
import { prometheusLines } from './prometheus';
import { shortened } from './shorten';
import { reportLines } from './text/report';
import type { Style } from './text/style';

/** Each of these gets a report in which no string has a control character. */
const LINES = {
  text: reportLines,
  wide: (report: Report, style: Style) => reportLines(report, style, true),
  junit: junitLines,
  github: githubLines,
  markdown: markdownLines,
  prometheus: prometheusLines,
};

export function renderData(data: object, format: 'json' | 'yaml'): string {
  if (format === 'json') return toJson(data);
  // Quoted, no string can span lines or be taken for another type.
  const text = yaml.dump(JSON.parse(JSON.stringify(data)), {
    lineWidth: -1,
    noRefs: true,
    quotingType: '"',
    forceQuotes: true,
  });
  return withEscapes(text);
}

export function renderReport(report: Report, format: Format, style: Style): string {
  if (format === 'json' || format === 'yaml') return renderData(report, format);
  const text = LINES[format](allPrintable(shortened(report)), style)
    .map((line) => `${line}\n`)
    .join('');
  return format === 'github' ? text : withoutCommands(text);
}
