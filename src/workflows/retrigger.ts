import { carryOutOrResume } from '../repairs/engine/resume';
import type { Session } from '../repairs/engine/session';
import { planRetrigger, retriggerAddon } from '../repairs/retrigger-addon';
import { onCluster } from '../repairs/shared/cluster-task';
import type { RepairResult } from '../report/repair';

export function retrigger(cluster: string, reapply: boolean, session: Session): Promise<RepairResult> {
  const decide = onCluster(cluster, session, (verdict, diagnosis) => planRetrigger(verdict, diagnosis, reapply));
  return carryOutOrResume({ repair: retriggerAddon, code: null, cluster, decide }, session);
}
