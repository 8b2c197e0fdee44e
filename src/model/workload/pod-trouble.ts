import { list, numberAt, text } from '../../inventory/fields';
import { createdAt, isDeleting, type KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import { earliest, latest, MINUTE } from '../../util/time';
import { plural } from '../../util/words';
import { condition, whenFalse } from '../conditions';
import { isFinished, isReady } from './pods';

/** The reasons for which a container waits during a normal start. */
const STARTING = ['ContainerCreating', 'PodInitializing'];
/** The kubelet doubles its pause between restarts, and reaches this limit after RESTARTS_TO_LIMIT of them. */
const LONGEST_BACK_OFF = 5 * MINUTE;
const RESTARTS_TO_LIMIT = 5;

/** Why a Pod is not ready. */
export interface PodTrouble {
  pod: KubeObject;
  /** What follows the Pod's name in a sentence, such as "cannot be scheduled". */
  description: string;
  /** The container that crashes or cannot start, if that is the cause. */
  failingContainer?: string;
  /** That container has run, so it has a log. */
  hasRun?: boolean;
  /** The field that shows it, and its value. */
  field: string;
  value: string;
  since?: number;
}

function containerTrouble(pod: KubeObject, path: string, status: unknown, now: number): PodTrouble | undefined {
  const name = text(status, 'name');
  const waiting = text(status, 'state.waiting.reason');
  const exitCode = numberAt(status, 'state.terminated.exitCode');
  const reason = exitCode ? `exit code ${exitCode}` : waiting;
  if (!name || !reason || STARTING.includes(reason)) return undefined;

  const restarts = numberAt(status, 'restartCount') ?? 0;
  const lastExit = text(status, 'lastState.terminated.reason');
  const details = present([reason, restarts && plural(restarts, 'restart'), lastExit && `last exit: ${lastExit}`]);
  // Each restart can reset the Ready condition's time, so the back-off is the better clock for a long crash loop.
  const loopStart = now - Math.max(restarts - RESTARTS_TO_LIMIT, 0) * LONGEST_BACK_OFF;
  return {
    pod,
    description: `has a failing container ${name} (${details.join(', ')})`,
    failingContainer: name,
    hasRun: restarts > 0,
    field: `${path}[${name}].state`,
    value: present([reason, text(status, 'state.waiting.message')]).join(': '),
    since: latest([createdAt(pod), earliest([condition(pod, 'Ready')?.since ?? createdAt(pod), loopStart])]),
  };
}

export function podTrouble(pod: KubeObject, now: number): PodTrouble | undefined {
  if (isReady(pod) || isDeleting(pod) || isFinished(pod)) return undefined;
  const [failing] = present(
    ['status.initContainerStatuses', 'status.containerStatuses'].flatMap((path) =>
      list(pod, path).map((status) => containerTrouble(pod, path, status, now)),
    ),
  );
  if (failing) return failing;

  const unscheduled = whenFalse(pod, 'PodScheduled');
  const shown = unscheduled ?? condition(pod, 'Ready');
  const phase = text(pod, 'status.phase') ?? 'Pending';
  const [waiting] = present(
    list(pod, 'status.containerStatuses').map((status) => text(status, 'state.waiting.reason')),
  );
  const state = phase === 'Pending' ? `has not started${waiting ? ` (${waiting})` : ''}` : 'is not ready';
  return {
    pod,
    description: unscheduled ? 'cannot be scheduled' : state,
    field: shown?.field ?? 'status.phase',
    value: shown ? present([shown.status, shown.message]).join(': ') : phase,
    since: latest([createdAt(pod), shown?.since]),
  };
}
