import type { RepairResult } from '../contract/repair';
import { carryOutOrResume } from '../repairs/engine/resume';
import type { Session } from '../repairs/engine/session';
import { onCluster } from '../repairs/kit/cluster-task';
import { planRetrigger, retriggerAddon } from '../repairs/retrigger-addon';

export function retrigger(cluster: string, reapply: boolean, session: Session): Promise<RepairResult> {
  const decide = onCluster(cluster, session, (verdict, diagnosis) => planRetrigger(verdict, diagnosis, reapply));
  return carryOutOrResume({ repair: retriggerAddon, code: null, cluster, decide }, session);
}
