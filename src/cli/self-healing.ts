import type { Diagnosis } from '../diagnosis/diagnose';
import { carryOut } from '../repairs/apply/carry-out';
import { findTasks } from '../repairs/tasks';
import type { Timeline } from '../workflows/wait/timeline';
import type { Management } from './management';
import { DEFAULT_REPAIR_TIMEOUT, type ScopeOptions } from './options';
import { openSession } from './repairing';

export function selfHealing(management: Management, timeline: Timeline, options: ScopeOptions) {
  const tried = new Set<string>();
  const session = openSession(management, {
    ...options,
    yes: true,
    output: 'json',
    dryRun: 'none',
    timeout: DEFAULT_REPAIR_TIMEOUT,
  });
  return async (diagnosis: Diagnosis): Promise<boolean> => {
    const tasks = findTasks(diagnosis, { scope: diagnosis.model.scope, only: [], clusterObjectsOnly: true }, session);
    const task = tasks.find(({ key }) => !tried.has(key));
    if (!task) return false;
    tried.add(task.key);
    const step = await carryOut(task, session);
    timeline.add('repair', step.cluster, step.message);
    return true;
  };
}
