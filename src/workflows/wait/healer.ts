// Runs the repairs of the clusters' own objects as they become due, beside a wait.
import type { RepairResult } from '../../contract/repair';
import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Verdict } from '../../diagnosis/state';
import type { Code } from '../../findings';
import { isChanging } from '../../model/cluster/progress';
import { dueClusterTasks } from '../../repairs/due';
import { carryOut } from '../../repairs/engine/carry-out';
import { refuse } from '../../repairs/engine/plan';
import type { KeyedTask } from '../../repairs/engine/repair';
import { resultWithoutPlan } from '../../repairs/engine/result';
import { quietDialog, type Session } from '../../repairs/engine/session';
import { noticeSwitch } from '../../repairs/reapply-addon';
import { UserError } from '../../util/errors';
import { SECOND } from '../../util/time';
import { Timeline } from '../history/timeline';

const RETRY_PAUSE = 10 * SECOND;
/** This many failures in a row that may pass keep the wait from ending. After that they are only tried again. */
const PATIENT_TRIES = 3;

export function describeResult({ outcome, seconds, message, journalId, plan, code }: RepairResult): string {
  const took = outcome === 'verified' && seconds !== null ? ` in ${seconds}s` : '';
  const journal = journalId ? ` (journal entry ${journalId})` : '';
  return `repair "${plan?.title ?? String(code)}" ${outcome}${took}: ${message}${journal}`;
}

/**
 * - `done`: its write has arrived, so it is never made again, whatever came of it.
 * - `idle`: it had nothing to do yet, or only waited for the operator.
 * - `hindered`: it was refused, or its write is not known to have arrived. That may pass.
 */
export function meaningOfAttempt({ outcome, journalId }: RepairResult): 'done' | 'idle' | 'hindered' {
  if (outcome === 'not-needed' || (outcome === 'verified' && !journalId)) return 'idle';
  return journalId && outcome !== 'unknown' ? 'done' : 'hindered';
}

interface Attempts {
  notBefore: number;
  /** In a row. */
  hindrances: number;
  /** What had nothing to do before the cluster was stuck may have something to do now. */
  wasStuck: boolean;
}

export class Healer {
  repairsMade = 0;
  /** The repair that is running has come as far as a plan with a write. */
  isWriting = false;
  private readonly attempts = new Map<string, Attempts>();
  private readonly session: Session;
  private isRunning = false;
  private wroteAt = -Infinity;

  constructor(
    session: Session,
    private readonly timeline: Timeline,
    /** `only` limits it to these findings. `noticesSwitch` is for an upgrade that someone else drives. */
    private readonly options: { only?: Code[]; noticesSwitch?: boolean } = {},
  ) {
    this.session = { ...session, dialog: { ...quietDialog(), preview: () => (this.isWriting = true) } };
  }

  /** Starts the repairs that are due. Returns whether the wait has to go on for one. */
  heal(diagnosis: Diagnosis): boolean {
    // A diagnosis from before a repair's end still shows the fault.
    if (this.isWriting || diagnosis.model.now < this.wroteAt) return true;
    const due = diagnosis.verdicts.flatMap((verdict) => this.tasksOf(verdict, diagnosis));
    const now = this.session.clock.elapsed();
    const isStuck = diagnosis.verdicts.some(({ state }) => state === 'stuck');
    const isAwaited = ({ key }: KeyedTask) => {
      const last = this.attempts.get(key);
      if (!last || last.hindrances > 0) return (last?.hindrances ?? 0) < PATIENT_TRIES;
      return isStuck && !last.wasStuck && last.notBefore < Infinity;
    };
    const ready = due
      .filter(({ key }) => now >= (this.attempts.get(key)?.notBefore ?? now))
      // Each attempt reads the cluster afresh, so one that was idle waits until the watches show something to do.
      .filter((task) => isAwaited(task) || !task.isIdleIn?.(diagnosis));
    if (!this.isRunning) void this.runAll(ready, isStuck);
    return due.some(isAwaited);
  }

  private tasksOf({ cluster, findings }: Verdict, diagnosis: Diagnosis): KeyedTask[] {
    const { only, noticesSwitch } = this.options;
    const wanted = findings.filter(({ code }) => only?.includes(code) ?? true);
    const tasks = dueClusterTasks(cluster.key, { ...diagnosis, findings: wanted }, this.session);
    const mayHaveSwitched =
      noticesSwitch && cluster.addon?.multiStage && isChanging(cluster) && cluster.topology.current;
    return mayHaveSwitched ? [noticeSwitch(cluster, this.session), ...tasks] : tasks;
  }

  /** Up to the first that writes, because the others were chosen for the state before it. */
  private async runAll(tasks: KeyedTask[], wasStuck: boolean): Promise<void> {
    this.isRunning = true;
    for (const task of tasks) if ((await this.run(task, wasStuck)) === 'done') break;
    this.isRunning = false;
  }

  private async run(task: KeyedTask, wasStuck: boolean): Promise<ReturnType<typeof meaningOfAttempt>> {
    const { clock, api } = this.session;
    const result = await carryOut(task, this.session).catch((error: unknown): RepairResult => {
      if (!(error instanceof UserError)) throw error;
      return resultWithoutPlan(task, refuse(error.message, error.hint ?? ''));
    });
    this.isWriting = false;
    const meaning = meaningOfAttempt(result);
    const hindrances = meaning === 'hindered' ? (this.attempts.get(task.key)?.hindrances ?? 0) + 1 : 0;
    if (meaning === 'done' || hindrances === 1) this.timeline.addRepair(result, describeResult(result));
    if (meaning === 'done') {
      this.repairsMade++;
      this.wroteAt = api.now();
      // The others may have been waiting for this one.
      for (const other of this.attempts.values()) if (other.notBefore < Infinity) other.notBefore = -Infinity;
    }
    const isOver = meaning === 'done' || (meaning === 'idle' && task.isAskedOnce);
    this.attempts.set(task.key, { notBefore: isOver ? Infinity : clock.elapsed() + RETRY_PAUSE, hindrances, wasStuck });
    return meaning;
  }
}
