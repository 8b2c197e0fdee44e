import { KINDS } from '../inventory/kinds';
import { kindOf, splitKey } from '../inventory/object';
import { carryOut, type Recorder } from './apply/carry-out';
import { resultOf, type Session, type StepResult } from './apply/session';
import type { Entry } from './journal';
import { nothingToDo, refuse, type Decision } from './plan/plan';
import { decideUndo, reflects } from './plan/undo';

export function undo(entry: Entry, session: Session): Promise<StepResult> {
  const { api, connection, journal } = session;
  const { target, cluster } = entry.plan;
  const read = () => api.get(kindOf(target), target.namespace, target.name);

  async function decide(): Promise<Decision> {
    if (entry.server !== connection.serverName) {
      return refuse(
        `this repair was made on ${entry.server}, not on ${connection.serverName}`,
        `Use ${entry.context ? `--context ${entry.context}` : 'the context of that server'}.`,
      );
    }
    if (entry.state === 'undone') return nothingToDo('this repair has been undone already');
    const owner = cluster ? splitKey(cluster) : undefined;
    return decideUndo(entry.plan, await read(), owner && (await api.get(KINDS.Cluster, owner.namespace, owner.name)));
  }

  const recorder: Recorder = {
    begin: () => journal.record({ ...entry, state: 'undoing' }),
    abandon: () => journal.settle(entry, entry.state),
    async finish(_, plan) {
      const { write } = plan;
      const restored = reflects(
        await read(),
        write.verb === 'patch' ? write.patch : write.verb === 'create' ? { webhooks: write.object.webhooks } : null,
      );
      if (restored) journal.settle(entry, 'undone');
      const message = `${target.kind} ${target.name} ${restored ? 'is as it was before the repair' : 'was written, and has changed again'}`;
      return resultOf(plan, restored ? 'verified' : 'failed', message, { journalId: entry.id });
    },
  };
  return carryOut({ code: 'undo', cluster, decide }, session, new Set(), recorder);
}
