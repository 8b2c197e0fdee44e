import { setTimeout as sleep } from 'node:timers/promises';
import { kindOf } from '../../inventory/object';
import { ApiError } from '../../kube/api/errors';
import { parseFailedCall } from '../../model/platform/webhooks';
import { UserError } from '../../util/errors';
import { SECOND } from '../../util/time';
import type { Entry } from '../journal';
import { consentOf, type Decision, type Plan } from '../plan/plan';
import { resultOf, type Session, type StepResult } from './session';
import { verify } from './verify';
import { isConflict, recordEvent, send } from './write';

/** One thing to repair. `decide` plans it from a fresh read, each time that it is called. */
export interface Task {
  code: StepResult['code'];
  cluster: string | null;
  decide(): Promise<Decision>;
}

/** What happens around a write. A repair gets a journal entry of its own, and an undo works on the repair's. */
export interface Recorder {
  begin(plan: Plan): Entry;
  abandon(entry: Entry): void;
  finish(entry: Entry, plan: Plan): Promise<StepResult>;
}

const MOST_CONFLICTS = 5;
const WEBHOOK_PAUSE = SECOND;

export function undecided({ code, cluster }: Task, decision: Exclude<Decision, { kind: 'plan' }>): StepResult {
  const [outcome, help] =
    decision.kind === 'refusal' ? (['refused', decision.help] as const) : (['not-needed', null] as const);
  return { code, cluster, outcome, message: decision.reason, help, plan: null, journalId: null, seconds: null };
}

function journalling(session: Session): Recorder {
  const { journal, connection } = session;
  return {
    begin: (plan) => journal.begin(plan, connection.serverName, connection.context),
    abandon: (entry) => journal.discard(entry),
    finish: (entry) => verify(entry, session),
  };
}

export async function rehearse(plan: Plan, { api, dryRun }: Session): Promise<StepResult> {
  try {
    if (dryRun === 'server') await send(api, plan.target, plan.write, true);
    return resultOf(
      plan,
      'planned',
      dryRun === 'server' ? 'the API server would accept it; nothing was changed' : 'a dry run; nothing was sent',
    );
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return resultOf(plan, 'failed', `the API server would refuse it: ${error.message}`);
  }
}

/** After an answer that leaves it open whether the write happened, the object says so. */
async function hasMoved({ target }: Plan, { api }: Session): Promise<boolean> {
  const object = await api.get(kindOf(target), target.namespace, target.name).catch(() => 'unreadable' as const);
  return object !== 'unreadable' && object?.metadata.resourceVersion !== target.resourceVersion;
}

type Attempt = StepResult | 'conflict' | 'webhook-down';

/** `mayRetry`: a webhook that is down is not the end yet. */
async function attempt(plan: Plan, session: Session, recorder: Recorder, mayRetry: boolean): Promise<Attempt> {
  const entry = recorder.begin(plan);
  try {
    await send(session.api, plan.target, plan.write);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const webhookFailed = parseFailedCall(error.message) !== undefined;
    if (error instanceof ApiError && (error.status < 500 || webhookFailed)) {
      recorder.abandon(entry);
      if (isConflict(error)) return 'conflict';
      if (webhookFailed && mayRetry) return 'webhook-down';
      return resultOf(plan, 'failed', `the API server refused the write: ${error.message}`, {
        help: error.isForbidden ? 'The manual has the Role that repairs need.' : null,
      });
    }
    if (!(await hasMoved(plan, session))) {
      return resultOf(plan, 'unknown', `it is not known whether the write arrived: ${error.message}`, {
        help: 'It was not sent again. Run this command again.',
        journalId: entry.id,
      });
    }
  }
  await recordEvent(session.api, plan, entry.id);
  return recorder.finish(entry, plan);
}

/** Plans, asks, journals, writes and verifies. `agreed` holds the plans that the user has already said yes to. */
export async function carryOut(
  task: Task,
  session: Session,
  agreed = new Set<string>(),
  recorder = journalling(session),
): Promise<StepResult> {
  const { dialog } = session;
  const deadline = Date.now() + session.timeout;
  for (let conflicts = 0, waits = 0; ;) {
    const decision = await task.decide();
    if (decision.kind !== 'plan') return undecided(task, decision);
    const { plan } = decision;
    if (!agreed.has(consentOf(plan))) {
      dialog.preview([plan]);
      if (session.dryRun !== 'none') return rehearse(plan, session);
      if (!(await dialog.confirm())) return resultOf(plan, 'declined', 'nothing was changed');
      agreed.add(consentOf(plan));
      // While the question stood, the Cluster may have been paused, which the target's resourceVersion does not show.
      if (dialog.asks) continue;
    }
    // This addon's own fault takes the webhook down, so the write has to get in between two crashes.
    const result = await attempt(plan, session, recorder, plan.code === 'addon-spec-invalid' && Date.now() < deadline);
    if (typeof result === 'object') return result;
    if (result === 'webhook-down') {
      if (waits++ === 0) {
        dialog.progress("the operator's webhook is down; trying again until it is up between two crashes");
      }
      await sleep(WEBHOOK_PAUSE);
    } else if (++conflicts === MOST_CONFLICTS) {
      return resultOf(plan, 'failed', `${plan.target.kind} ${plan.target.name} keeps changing, so nothing was written`);
    } else dialog.progress(`${plan.target.kind} ${plan.target.name} has changed since the plan; looking again`);
  }
}
