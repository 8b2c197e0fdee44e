import type { Report } from '../../contract/report';
import { endedEarly, upgradeCheckReport } from '../../report/upgrade-check';
import { cannotTell, EXIT, UserError } from '../../util/errors';
import { STOPWATCH } from '../../util/signals';
import { formatDuration } from '../../util/time';
import { Healer } from '../../workflows/wait/healer';
import { observerOf } from '../../workflows/wait/observer';
import { waitForUpgrade, type WaitResult } from '../../workflows/wait/wait';
import type { UpgradeCheckOptions } from '../definitions/upgrade-check';
import type { Management } from '../management';
import { DEFAULT_REPAIR_TIMEOUT } from '../options';
import { Recording } from '../record';
import { openSession } from '../repairing';
import { noteEmptyScope } from '../reporting';
import { connectToCluster, requireNamedCluster } from '../source';
import { liveViewFor } from '../terminal/live-view';
import { notice } from '../terminal/print';
import { stopSignal, wasInterrupted } from '../terminal/signals';

const ENDINGS = { timeout: 'The wait timed out.', terminated: 'The wait was stopped by a signal.' };

function resultOf({ ended, exitCode }: Report): string {
  if (ended) return ENDINGS[ended];
  return exitCode === EXIT.ok ? 'The upgrade is complete.' : 'The upgrade is not complete.';
}

async function reportOf(
  { diagnosis, trouble, ended }: WaitResult,
  management: Management,
  options: UpgradeCheckOptions,
): Promise<Report> {
  if (!diagnosis) throw trouble ?? cannotTell('the wait was stopped before the first read had finished');
  await requireNamedCluster(management, diagnosis.model);
  noteEmptyScope(diagnosis.model, 'clusters');
  const report = upgradeCheckReport(diagnosis, options);
  return ended ? endedEarly(report, ended) : report;
}

export async function runWait(argument: string | undefined, options: UpgradeCheckOptions): Promise<Report> {
  const connected = await connectToCluster(argument, options);
  const { management, scope } = connected;
  const view = liveViewFor(options);
  const recording = new Recording(
    `Wait for the upgrade of ${scope.name ?? 'all clusters in scope'}`,
    connected,
    options,
    view,
  );
  const { timeline } = recording;
  const signal = stopSignal();
  const session = () =>
    openSession(management, { ...options, output: 'json', dryRun: 'none', timeout: DEFAULT_REPAIR_TIMEOUT });
  const healer = options.fix ? new Healer(session(), timeline, { noticesSwitch: true }) : undefined;
  const tools = { observer: observerOf(management.inspector), timeline, clock: STOPWATCH, signal, healer };
  recording.begin();
  try {
    const result = await waitForUpgrade({ ...options, scope }, tools).finally(() => view.close());
    if (result.ended === 'timeout') notice(`Timed out after ${formatDuration(options.timeout)}.`);
    const report = await reportOf(result, management, options);
    const exitCode = wasInterrupted(signal) ? EXIT.interrupted : report.exitCode;
    return { ...report, exitCode, record: recording.end(resultOf(report), exitCode, { notes: report.notes }) };
  } catch (error) {
    if (error instanceof UserError) recording.end(`The wait failed: ${error.message}.`, error.exitCode);
    throw error;
  }
}
