import type { RepairResult } from '../contract/repair';
import { abortUpgrade, planAbort } from '../repairs/abort-upgrade';
import { carryOutOrResume } from '../repairs/engine/resume';
import type { Session } from '../repairs/engine/session';
import { onCluster } from '../repairs/kit/cluster-task';

export function abort(cluster: string, chosenClass: string | undefined, session: Session): Promise<RepairResult> {
  const decide = onCluster(cluster, session, (verdict, { model }) => planAbort(verdict, model, chosenClass));
  return carryOutOrResume({ repair: abortUpgrade, code: abortUpgrade.name, cluster, decide }, session);
}
