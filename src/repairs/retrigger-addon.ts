import { KINDS } from '../inventory/kinds';
import { carryOut, type Task } from './apply/carry-out';
import type { Session, StepResult } from './apply/session';
import type { Decision } from './plan/plan';
import { decideRetrigger } from './plan/retrigger';
import { resume, unfinished } from './resume';
import { onCluster } from './tasks';

export async function retriggerAddon(key: string, reapply: boolean, session: Session): Promise<StepResult> {
  const decisions: Decision[] = [];
  const decide = onCluster(key, session, (verdict, diagnosis) => {
    const decision = decideRetrigger(verdict, diagnosis, reapply);
    decisions.push(decision);
    return decision;
  });
  const task: Task = { code: null, cluster: key, decide };
  const earlier = () =>
    unfinished(session, ({ cluster, target }) => cluster === key && target.kind === KINDS.ClusterAddon.kind);
  const before = earlier();
  const result = await carryOut(task, session);
  if (result.journalId) for (const entry of before) session.journal.settle(entry, 'superseded');

  // If a killed or a parallel run has done the write, its outcome is the answer.
  const decision = decisions.at(-1);
  const mayBeDone = decision?.kind === 'nothing' || (decision?.kind === 'refusal' && decision.busy);
  const entry = mayBeDone ? earlier().at(-1) : undefined;
  return (entry && (await resume(entry, session))) ?? result;
}
