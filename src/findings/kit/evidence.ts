import type { Evidence } from '../../contract/common';
import type { Cluster } from '../../model/cluster/cluster';
import { conditions, field } from '../../model/evidence';
import type { WarningEvent } from '../../model/warnings';

/** TopologyReconciled, cut to the line about the hook. */
export function blockingHook({ topology: { condition } }: Cluster): Evidence[] {
  const line = condition?.message.split(/\n +\* /).find((item) => item.includes('blocking'));
  return conditions(condition && { ...condition, message: line ?? condition.message });
}

export function warnings(events: WarningEvent[]): Evidence[] {
  return events
    .slice(0, 1)
    .map(({ about, reason, message }) => ({ object: about, field: `event[${reason}]`, value: message }));
}
