import type { UnsettledCluster } from '../contract/repair';
import type { Diagnosis } from '../diagnosis/diagnose';
import type { Verdict } from '../diagnosis/state';
import type { Code } from '../findings';
import { textsOf } from '../model/cluster/progress';
import { tasksFor } from '../repairs/due';
import type { Session } from '../repairs/engine/session';
import { SECOND } from '../util/time';

/** What `fix` sees in a cluster that is not settled, and when it will have a repair for it. */
export function describeUnsettled(
  { cluster, state, findings }: Verdict,
  diagnosis: Diagnosis,
  session: Session,
  only: Code[],
): UnsettledCluster | undefined {
  if (state === 'settled') return undefined;
  const [next] = findings
    .filter((finding) => finding.severity === 'info' && tasksFor(finding, diagnosis, session, only).length > 0)
    .flatMap(({ code, summary, dueAt }) =>
      dueAt === undefined ? [] : [{ code, summary, dueInSeconds: Math.ceil((dueAt - diagnosis.model.now) / SECOND) }],
    )
    .sort((a, b) => a.dueInSeconds - b.dueInSeconds);
  // With --only, the other repairs were not considered.
  if (only.length && !next) return undefined;
  return { cluster: cluster.key, state, outstanding: textsOf(cluster.progress.changes), nextRepair: next ?? null };
}
