import type { Report } from '../report/types';
import { present } from '../util/collections';
import { plural } from '../util/words';
import { describeEvidence, describeFleet, failsUpgradeCheck, keyOf, summarizeUnchecked } from './describe';

const LEVELS = { error: 'error', warning: 'warning', info: 'notice' } as const;

const data = (text: string) => text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A');
const property = (text: string) => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

const annotation = (level: string, title: string, lines: string[]) =>
  `::${level} title=${property(title)}::${data(lines.join('\n'))}`;

/** Workflow commands for GitHub Actions. */
export function githubLines(report: Report): string[] {
  const unchecked = summarizeUnchecked(report.unchecked);
  return present([
    ...report.findings
      .filter(({ causedBy }) => !causedBy)
      .map(({ severity, code, cluster, summary, evidence, help, repair }) =>
        annotation(
          LEVELS[severity],
          cluster ? `${cluster}: ${code}` : code,
          present([summary, ...evidence.slice(0, 5).map(describeEvidence), help, repair && `Fix: ${repair}`]),
        ),
      ),
    ...report.clusters
      .filter((cluster) => failsUpgradeCheck(cluster, report))
      .map((cluster) =>
        annotation('error', `${keyOf(cluster)}: not complete`, [`It is ${cluster.state}.`, ...cluster.left]),
      ),
    unchecked.length > 0 && annotation(report.exitCode === 3 ? 'error' : 'notice', 'Unchecked', unchecked),
    report.target?.patch && annotation('notice', 'The upgrade would go through', [report.target.patch]),
    `${describeFleet(report)}${report.ignored ? `; ${plural(report.ignored, 'finding')} ignored` : ''}`,
  ]);
}
