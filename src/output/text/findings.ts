import type { FindingReport } from '../../contract/finding';
import type { Report } from '../../contract/report';
import { groupBy, present, unique } from '../../util/collections';
import { listOf, plural } from '../../util/words';
import { abnormalLines, findingLines, headline, labelled } from './finding';
import { blocks, type Style } from './style';

/** More findings of one code and reason than this are shown as one, with the places of the others. */
const MOST_OF_A_KIND = 2;
const MOST_PLACES = 8;

const placeOf = ({ cluster, object }: FindingReport) => cluster ?? present([object.namespace, object.name]).join('/');

/** What follows from a finding, directly or through others. */
function effectsOf(cause: FindingReport, findings: FindingReport[]): FindingReport[] {
  return findings
    .filter(({ causeId }) => causeId === cause.id)
    .flatMap((effect) => [effect, ...effectsOf(effect, findings)]);
}

function groupLines(
  [first, ...others]: [FindingReport, ...FindingReport[]],
  report: Report,
  style: Style,
  wide: boolean,
): string[] {
  const many = report.clusters.length > 1;
  const effects = unique(effectsOf(first, report.findings).map(({ code }) => code));
  const alike = unique(others.map(placeOf));
  return findingLines(first, style, [
    ...abnormalLines(first, style, wide),
    ...(many && (first.cluster ?? first.object.namespace) && !first.affects.length
      ? labelled(style, 'in', placeOf(first))
      : []),
    ...(many && first.affects.length ? labelled(style, 'affects', listOf(first.affects, MOST_PLACES)) : []),
    ...(others.length
      ? labelled(style, 'also', `${plural(others.length, 'more finding')} like it: ${listOf(alike, MOST_PLACES)}`)
      : []),
    ...(effects.length ? labelled(style, 'causes', listOf(effects, MOST_PLACES)) : []),
  ]);
}

/** Causes in full, with what follows from them in a line, and then the notes. */
export function findingsLines(report: Report, style: Style, wide = false): string[] {
  const causes = report.findings.filter(({ causedBy }) => !causedBy);
  const kinds = groupBy(
    causes.filter(({ severity }) => severity !== 'info'),
    ({ severity, code, reason }) => [severity, code, reason].join(),
  );
  const most = !wide && (report.clusters.length > 1 || report.stacks) ? MOST_OF_A_KIND : Infinity;
  const groups = [...kinds.values()].flatMap((kind) =>
    kind.length > most ? [kind] : kind.map((finding): [FindingReport] => [finding]),
  );
  // In a fleet, the table already says which clusters are moving.
  const notes = causes.filter(
    ({ severity, cluster }) => severity === 'info' && (!cluster || report.clusters.length === 1),
  );
  return blocks(
    ...groups.map((group) => groupLines(group, report, style, wide)),
    [...groupBy(notes, ({ code }) => code).values()]
      .flatMap((kind) => kind.slice(0, MOST_OF_A_KIND + 1))
      .flatMap((note) => headline(note, style)),
  );
}
