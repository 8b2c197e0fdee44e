import type { Evidence } from '../../contract/common';
import type { Cluster } from '../../model/cluster/cluster';
import { conditions } from '../../model/evidence';

/** TopologyReconciled, cut to the line about the hook. */
export function blockingHook({ topology: { condition } }: Cluster): Evidence[] {
  const line = condition?.message.split(/\n +\* /).find((item) => item.includes('blocking'));
  return conditions(condition && { ...condition, message: line ?? condition.message });
}
