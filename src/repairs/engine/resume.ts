import type { RepairResult } from '../../contract/repair';
import { MINUTE } from '../../util/time';
import type { Entry } from '../journal/entry';
import { carryOut, declined } from './carry-out';
import { Execution } from './execution';
import { isChange, type Step } from './plan';
import { repairRecorder } from './recorder';
import type { Task } from './repair';
import type { Session } from './session';
import { needsTouch, readTarget } from './write';

/** Nobody is waiting for the outcome of an older entry. */
const RESUMABLE_FOR = 24 * 60 * MINUTE;

export const entriesOfServer = ({ journal, connection }: Session): Entry[] =>
  journal.list().entries.filter(({ server }) => server === connection.serverName);

/** The repairs on this server whose run was killed, or timed out, before the outcome was known. Oldest first. */
export function unfinished(session: Session): Entry[] {
  const { api, dryRun } = session;
  if (dryRun !== 'none') return [];
  return entriesOfServer(session)
    .filter(({ state }) => state === 'pending')
    .filter(({ time }) => api.now() - Date.parse(time) < RESUMABLE_FOR);
}

export function supersede(entry: Entry, { journal }: Session): void {
  journal.update({ ...entry, state: 'superseded' });
}

/** The touches and nudges among the steps, without those that another run has made since. */
async function stillDue(steps: Step[], { api }: Session): Promise<Step[]> {
  const due: Step[] = [];
  for (const step of steps.filter((candidate) => !isChange(candidate))) {
    const object = step.inverse && (await readTarget(api, step.target));
    if (!object || needsTouch(object, step)) due.push(step);
  }
  return due;
}

/**
 * Finishes an earlier run whose changes a new plan no longer asks for: sends its remaining touches, and waits for
 * its goals. Returns nothing if the cluster has moved on.
 */
export async function resume(
  entry: Entry,
  repair: Task['repair'],
  session: Session,
): Promise<RepairResult | undefined> {
  const { plan } = entry;
  const sent = plan.steps.slice(0, entry.started).findLastIndex(isChange) + 1;
  const openGoals = plan.steps[sent - 1]?.goals ?? [];
  const [nextGoal] = [...openGoals, ...plan.goals];
  if (!sent || !nextGoal || (await repair.verify(nextGoal, plan, session)).state === 'obsolete') {
    supersede(entry, session);
    return undefined;
  }
  session.dialog.progress(`continuing journal entry ${entry.id}: ${plan.title}`);
  const rest = { ...plan, steps: await stillDue(plan.steps.slice(sent), session) };
  if (rest.steps.length) {
    session.dialog.preview([rest]);
    if (!(await session.dialog.confirm())) return declined(rest);
  }
  const execution = new Execution(repair, session, repairRecorder(session, repair.name, entry), plan, sent);
  execution.continueWith(rest);
  const end = (await execution.reach(openGoals)) ?? (await execution.proceed());
  if ('outcome' in end) return end;
  if (end.status === 'changed') throw new Error('a resumed repair makes no changes');
  return execution.failAt(end.step, end);
}

/** As `carryOut`. If a killed or a parallel run has made the changes already, its outcome is the result. */
export async function carryOutOrResume(
  task: Task,
  session: Session,
  isSameJob: (entry: Entry) => boolean = ({ plan }) => plan.cluster === task.cluster,
): Promise<RepairResult> {
  const earlier = () => unfinished(session).filter((entry) => entry.repair === task.repair.name && isSameJob(entry));
  const joinEarlierRun = async () => {
    const entry = earlier().at(-1);
    return entry && resume(entry, task.repair, session);
  };
  const before = earlier();
  const result = await carryOut(task, session, { joinEarlierRun });
  if (result.journalId !== null) {
    for (const entry of before.filter(({ id }) => id !== result.journalId)) supersede(entry, session);
  }
  return result;
}
