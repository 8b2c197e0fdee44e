import type { Finding } from '../../diagnosis/causes';
import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Verdict } from '../../diagnosis/state';
import { splitKey } from '../../inventory/object';
import { refuse, type Decision } from '../engine/plan';
import type { FindingTask, Task } from '../engine/repair';
import type { Session } from '../engine/session';
import { thenNudge } from './nudge';

export type ClusterPlanner = (verdict: Verdict, diagnosis: Diagnosis) => Decision;

/** A task's `decide` that plans from a fresh diagnosis of one cluster. */
export function onCluster(key: string, session: Session, plan: ClusterPlanner): Task['decide'] {
  return async () => {
    const diagnosis = await session.diagnose(splitKey(key));
    const [verdict] = diagnosis.verdicts;
    return verdict
      ? plan(verdict, diagnosis)
      : refuse(`cluster ${key} can no longer be read`, '`kubectl cso doctor` says why.');
  };
}

/** The task for a cluster's finding. `part` tells several tasks of one finding apart. */
export function clusterTasks(
  repair: Task['repair'],
  finding: Finding,
  session: Session,
  plan: ClusterPlanner,
  part = '',
): FindingTask[] {
  const { code, cluster } = finding;
  if (!cluster) return [];
  const decide = onCluster(cluster.key, session, plan);
  const isIdleIn = (diagnosis: Diagnosis) =>
    diagnosis.verdicts.some(
      (verdict) => verdict.cluster.key === cluster.key && plan(verdict, diagnosis).kind === 'nothing',
    );
  return [{ repair, finding, code, cluster: cluster.key, key: `${code} ${cluster.key} ${part}`, decide, isIdleIn }];
}

/** Makes a plan end with a nudge of its Cluster. */
export const nudging =
  (plan: ClusterPlanner): ClusterPlanner =>
  (verdict, diagnosis) =>
    thenNudge(plan(verdict, diagnosis), [verdict.cluster], diagnosis.model.now);

/** The cluster's finding that names this repair, if it is still there. */
export const findingFor = ({ name }: Task['repair'], { cluster, findings }: Verdict): Finding | undefined =>
  findings.find((finding) => finding.cluster?.key === cluster.key && finding.spec.repair === name);
