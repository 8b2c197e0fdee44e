import type { RepairResult } from '../contract/repair';
import { KINDS } from '../inventory/kinds';
import { splitKey } from '../inventory/object';
import { repairNamed } from '../repairs';
import { carryOut } from '../repairs/engine/carry-out';
import { mainStep, nothingToDo, planned, refuse, targetTitle, type Decision } from '../repairs/engine/plan';
import type { Recorder } from '../repairs/engine/recorder';
import type { Task } from '../repairs/engine/repair';
import type { Session } from '../repairs/engine/session';
import { showsWrite } from '../repairs/engine/shows-write';
import { readTarget } from '../repairs/engine/write';
import type { Entry } from '../repairs/journal/entry';
import { listOf } from '../util/words';

async function planUndo(entry: Entry, { api, connection }: Session): Promise<Decision> {
  if (entry.server !== connection.serverName) {
    return refuse(
      `this repair was made on ${entry.server}, not on ${connection.serverName}`,
      `Use ${entry.context ? `--context ${entry.context}` : 'the context of that server'}.`,
    );
  }
  if (entry.state === 'undone') return nothingToDo('this repair has already been undone');
  const target = mainStep(entry.plan)?.target;
  const owner = entry.plan.cluster ? splitKey(entry.plan.cluster) : undefined;
  const decision = repairNamed(entry.repair).undo(entry.plan, {
    object: target && (await readTarget(api, target)),
    cluster: owner && (await api.get(KINDS.Cluster, owner.namespace, owner.name)),
  });
  return decision.kind === 'plan' ? planned({ ...decision.plan, goals: [{ type: 'restored' }] }) : decision;
}

const undoing: Task['repair'] = {
  name: 'undo',
  async verify(_, { steps }, { api }) {
    for (const { target, write } of steps) {
      if (!showsWrite(await readTarget(api, target), write)) {
        return { state: 'failed', message: `${targetTitle(target)} was restored, and has changed again` };
      }
    }
    const restored = listOf(steps.map(({ target }) => targetTitle(target)));
    return { state: 'met', message: `${restored} is as it was before the repair` };
  },
};

/** An undo has no entry of its own. It is recorded in the repair's. */
const undoRecorder = (entry: Entry, { journal }: Session): Recorder => ({
  id: () => entry.id,
  eventReason: 'RepairUndone',
  record: () => journal.record({ ...entry, state: 'undoing' }),
  retract: () => journal.update(entry),
  settle(state) {
    if (state === 'verified') journal.update({ ...entry, state: 'undone' });
  },
});

export function undo(entry: Entry, session: Session): Promise<RepairResult> {
  const task = { repair: undoing, code: 'undo', cluster: entry.plan.cluster, decide: () => planUndo(entry, session) };
  return carryOut(task, session, { recorder: undoRecorder(entry, session) });
}
