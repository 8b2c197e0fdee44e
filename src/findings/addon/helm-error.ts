// Helm writes its error into the operator's log as plain text, which names no cluster.
import { activeStage, type Addon } from '../../model/cluster/addon';
import { isAbout, type LogEntry } from '../../model/logs/entries';
import { errorTail } from '../../model/messages';
import { SECOND } from '../../util/time';
import type { Context } from '../check';
import { firstMatch, linesFor, type LogResult } from '../kit/logs';

const HELM_OUTPUT = /^Error: /;
/** The operator reports a failed run of Helm within this time. */
const SAME_RUN = 3 * SECOND;

export const isHelmFailure = (message: string): boolean => message.includes('failed to run helm template');

const isAround = (a: number | undefined, b: number | undefined) =>
  a !== undefined && b !== undefined && Math.abs(a - b) <= SAME_RUN;

/** Helm's errors for this addon, the newest first. */
function helmLines(addon: Addon, since: number | undefined, context: Context): LogEntry[] {
  const chart = activeStage(addon)?.name.toLowerCase();
  const namesChart = ({ text }: LogEntry) =>
    text
      .toLowerCase()
      .split(/[\s(]/)
      .some((word) => chart !== undefined && word.startsWith(`${chart}/`));
  const reported: LogEntry[] = [];
  const likely: LogEntry[] = [];
  let report: LogEntry | undefined;
  for (const line of linesFor(context, { provider: 'cso', since })) {
    if (isHelmFailure(line.text)) report = line;
    if (!HELM_OUTPUT.test(line.text)) continue;
    // The operator's own line follows Helm's, and names the addon. During a first installation it logs none.
    if (report && isAround(report.time, line.time)) {
      if (isAbout(report, addon.object)) reported.push(line);
    } else if (namesChart(line) || isAround(line.time, since)) likely.push(line);
  }
  return reported.length ? reported : likely;
}

export function findHelmError(addon: Addon, since: number | undefined, context: Context): LogResult<'helm'> {
  return firstMatch(context, helmLines(addon, since, context), { provider: 'cso', signatures: { helm: HELM_OUTPUT } });
}

/** What a summary adds for Helm's error, if that was found. */
export const helmSays = ({ match }: LogResult<'helm'>): string =>
  match ? `: ${errorTail(match.text.replace(HELM_OUTPUT, ''))}` : '';
