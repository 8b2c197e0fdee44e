import type { RepairResult } from '../../contract/repair';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { dueClusterTasks } from '../../repairs/due';
import { carryOut } from '../../repairs/engine/carry-out';
import type { FindingTask } from '../../repairs/engine/repair';
import { quietDialog, type Session } from '../../repairs/engine/session';
import { present } from '../../util/collections';
import { UserError } from '../../util/errors';
import { SECOND } from '../../util/time';
import type { Timeline } from '../history/timeline';

/** A repair that turned out not to be due yet is looked at again after this long. */
const NOT_DUE_PAUSE = 10 * SECOND;

export function describeResult({ outcome, seconds, message, journalId, plan, code }: RepairResult): string {
  const took = outcome === 'verified' && seconds !== null ? ` in ${seconds}s` : '';
  const journal = journalId ? ` (journal entry ${journalId})` : '';
  return `repair "${plan?.title ?? String(code)}" ${outcome}${took}: ${message}${journal}`;
}

/**
 * Runs the repairs of the clusters' own objects as they become due, each once, beside the wait. The returned function
 * says whether one is running: until it has ended, the fault that it is about must not end the wait.
 */
export function selfHealing(
  session: Session,
  timeline: Timeline,
  isAllowed: (task: FindingTask) => boolean = () => true,
): (diagnosis: Diagnosis) => boolean {
  const notBefore = new Map<string, number>();
  const quiet = { ...session, dialog: quietDialog() };
  let isRunning = false;
  let endedAt = -Infinity;

  async function run(task: FindingTask): Promise<void> {
    notBefore.set(task.key, Infinity);
    try {
      const result = await carryOut(task, quiet);
      // A task that only waited for the operator has repaired nothing.
      const wasIdle = result.outcome === 'not-needed' || (result.outcome === 'verified' && !result.journalId);
      if (wasIdle) notBefore.set(task.key, performance.now() + NOT_DUE_PAUSE);
      else timeline.addRepair(result, describeResult(result));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      timeline.add(
        'repair',
        task.cluster,
        present([`the repair of ${task.finding.code} failed: ${error.message}.`, error.hint]).join(' '),
      );
    } finally {
      isRunning = false;
      endedAt = session.api.now();
    }
  }

  return (diagnosis) => {
    // A diagnosis from before the repair's end still shows the fault.
    if (isRunning || diagnosis.model.now < endedAt) return true;
    const task = diagnosis.verdicts
      .flatMap(({ cluster, findings }) => dueClusterTasks(cluster.key, { ...diagnosis, findings }, quiet))
      .find((due) => isAllowed(due) && performance.now() >= (notBefore.get(due.key) ?? 0));
    if (!task) return false;
    isRunning = true;
    void run(task);
    return true;
  };
}
