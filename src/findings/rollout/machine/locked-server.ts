import { serverInCloud } from '../../../model/cloud/server';
import { isLockRefusal } from '../../../model/cluster/cloud-errors';
import type { Cluster } from '../../../model/cluster/cluster';
import type { Machine } from '../../../model/cluster/machine';
import { LONGEST_BACKOFF } from '../../../model/platform/recovery';
import { present } from '../../../util/collections';
import type { Context } from '../../check';
import { wakeAdvice } from '../../kit/advice';
import type { Symptom } from '../../kit/symptom';
import { serverCommand } from './failed-server';

/** A deletion that a lock stops, or has stopped. CAPO's error outlasts the lock, so only Nova can tell which. */
export function lockedServer<Reason extends string>(
  deletion: Symptom<Reason>,
  machine: Machine,
  cluster: Cluster,
  context: Context,
): Symptom<Reason | 'server-deletion-hangs'> | undefined {
  const server = serverInCloud(machine, cluster, context.model);
  if (server?.state === 'gone' || server?.state === 'deleting') return undefined;
  if (!server?.isLocked && !deletion.evidence.some(({ value }) => isLockRefusal(value))) return undefined;
  const wake = wakeAdvice(machine.server ?? machine.infra ?? machine.object, 'CAPO', context);
  const evidence = [...(server?.evidence ?? []), ...deletion.evidence];
  const common = { ...deletion, evidence, inspect: undefined, isFault: true, hasOwnCause: true };
  if (server && !server.isLocked) {
    return {
      ...common,
      key: 'unlocked',
      cause: 'its server is no longer locked, but CAPO has not tried again yet',
      help: `Nova is right, and CAPO's error is stale. Check that the server may go. ${wake.help}`,
      manual: wake.manual,
      retryWithin: LONGEST_BACKOFF,
    };
  }
  return {
    ...common,
    reason: server ? 'server-deletion-hangs' : deletion.reason,
    key: 'locked',
    cause: 'its server is locked, so Nova refuses to delete it',
    help: `Find out who locked the server and why, and unlock it. ${wake.help}`,
    manual: present([serverCommand('unlock', machine), ...wake.manual]),
  };
}
