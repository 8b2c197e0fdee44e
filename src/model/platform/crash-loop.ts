import { list, numberAt, text, time } from '../../inventory/fields';
import { isDeleting, type KubeObject } from '../../inventory/object';
import { present } from '../../util/collections';
import { MINUTE } from '../../util/time';
import { plural } from '../../util/words';

/** The kubelet forgets a container's crashes once it has run this long. */
const STABLE_AFTER = 10 * MINUTE;
const LOOP_RESTARTS = 3;

export interface CrashLoop {
  container: string;
  description: string;
  /** Why the container last ended, such as Error or OOMKilled. */
  exit?: string;
}

/** Says how a Pod is restarting, also when it happens to be up between two crashes. */
export function crashLoopOf(pod: KubeObject, now: number): CrashLoop | undefined {
  for (const status of isDeleting(pod) ? [] : list(pod, 'status.containerStatuses')) {
    const restarts = numberAt(status, 'restartCount') ?? 0;
    const began = time(status, 'lastState.terminated.startedAt');
    const ended = time(status, 'lastState.terminated.finishedAt');
    const lastRunWasLong = began !== undefined && ended !== undefined && ended - began >= STABLE_AFTER;
    const isFresh = now - (time(status, 'state.running.startedAt') ?? ended ?? now) < STABLE_AFTER;
    const backingOff = text(status, 'state.waiting.reason') === 'CrashLoopBackOff';
    if (backingOff || (restarts >= LOOP_RESTARTS && isFresh && !lastRunWasLong)) {
      const exit = text(status, 'lastState.terminated.reason');
      const how = present([
        plural(restarts, 'restart'),
        backingOff && 'CrashLoopBackOff',
        exit && `last exit: ${exit}`,
      ]);
      return { container: text(status, 'name') ?? '', description: how.join(', '), exit };
    }
  }
  return undefined;
}
