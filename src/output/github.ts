import type { FindingReport } from '../contract/finding';
import type { Report } from '../contract/report';
import { present } from '../util/collections';
import { plural } from '../util/words';
import { caveatsOf, describeEvidence, describeFleet, keyOf, summarizeUnchecked } from './describe';
import { evidenceShown, leftOf, moreInJson } from './shorten';
import { describeProviderResult } from './text/providers';
import { failureSentences } from './text/upgrade';

const LEVELS = { error: 'error', warning: 'warning', info: 'notice' } as const;

const data = (text: string) => text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A');
const property = (text: string) => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

const annotation = (level: string, title: string, lines: string[]) =>
  `::${level} title=${property(title)}::${data(lines.join('\n'))}`;

const MOST_ANNOTATIONS = 40;

function findingAnnotation(finding: FindingReport): string {
  const { severity, code, cluster, summary, help, manual, repair } = finding;
  const { shown, rest } = evidenceShown(finding);
  const lines = [
    summary,
    ...shown.map(describeEvidence),
    ...rest,
    help,
    ...manual.map((command) => `Run: ${command}`),
    repair && `Fix: ${repair}`,
  ];
  return annotation(LEVELS[severity], cluster ? `${cluster}: ${code}` : code, present(lines));
}

/** Workflow commands for GitHub Actions. */
export function githubLines(report: Report): string[] {
  const unchecked = summarizeUnchecked(report.unchecked);
  const caveats = caveatsOf(report);
  const findings = report.findings.filter(({ causedBy }) => !causedBy).map(findingAnnotation);
  return present([
    ...findings.slice(0, MOST_ANNOTATIONS),
    findings.length > MOST_ANNOTATIONS &&
      annotation('warning', 'More findings', [moreInJson(findings.length - MOST_ANNOTATIONS)]),
    ...report.clusters
      .filter(({ failsCheck }) => failsCheck)
      .slice(0, MOST_ANNOTATIONS)
      .map((cluster) =>
        annotation('error', `${keyOf(cluster)}: not complete`, [`It is ${cluster.assessment}.`, ...leftOf(cluster)]),
      ),
    caveats.length > 0 && annotation(report.skipped.length ? 'warning' : 'notice', 'Limits of this report', caveats),
    unchecked.length > 0 && annotation(report.exitCode === 3 ? 'error' : 'notice', 'Unchecked', unchecked),
    report.upgrade &&
      annotation(report.upgrade.failures.length ? 'error' : 'notice', 'Upgrade', [
        report.upgrade.result,
        ...failureSentences(report.upgrade),
      ]),
    report.command === 'upgrade-check' &&
      report.target?.patch &&
      annotation('notice', 'The upgrade would go through', [report.target.patch]),
    `${(report.command === 'providers' ? describeProviderResult : describeFleet)(report)}${report.ignored ? `; ${plural(report.ignored, 'finding')} ignored` : ''}`,
  ]);
}
