import type { Finding } from '../../diagnosis/causes';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { clusterExit, isJudged } from '../../diagnosis/exit-code';
import { blockerOf, sourceGap, type Verdict } from '../../diagnosis/state';
import { time } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import { EXIT } from '../../util/errors';
import { MINUTE } from '../../util/time';
import type { Sighting } from './stop-policy';

/** After a repair, Cluster API gets this long to clear the conditions that still show the fault. */
const AFTER_A_REPAIR = MINUTE;

function patienceFor({ cluster }: Verdict, blocker: Finding, now: number): number {
  const nudgedAt = time(cluster.object.metadata.annotations[ANNOTATION.nudge], '');
  const wasJustRepaired = nudgedAt !== undefined && Math.abs(now - nudgedAt) < AFTER_A_REPAIR;
  return Math.max(blocker.retryWithin ?? 0, wasJustRepaired ? AFTER_A_REPAIR : 0);
}

/** A read that failed can pass by itself. One that is denied, or a kind that is not installed, does not. */
function isRefused({ cluster }: Verdict): boolean {
  const reasons = [...cluster.progress.gaps.map(({ reason }) => reason), sourceGap(cluster)];
  return reasons.some((reason) => reason !== undefined && reason !== 'failed');
}

/** A hold can be lifted at any time, so a held upgrade is only unfinished. */
export function sightingOf(diagnosis: Diagnosis): Sighting {
  const { verdicts, model } = diagnosis;
  const stuck = verdicts.flatMap((verdict) => {
    const blocker = blockerOf(verdict);
    if (blocker) return [{ cause: blocker.id, patience: patienceFor(verdict, blocker, model.now) }];
    return verdict.state === 'deleting' && isJudged(verdict, model.scope)
      ? [{ cause: verdict.cluster.key, patience: 0 }]
      : [];
  });
  const [surest] = stuck.sort((a, b) => a.patience - b.patience);
  if (surest) return { status: 'stuck', ...surest };

  const unlisted = model.snapshot.gap(KINDS.Cluster, model.scope.namespace);
  if (unlisted?.reason === 'failed') {
    const outage = diagnosis.findings.find(({ severity }) => severity === 'error');
    return outage ? { status: 'stuck', cause: outage.id, patience: 0 } : { status: 'unfinished' };
  }
  if (unlisted !== undefined || verdicts.some(isRefused)) return { status: 'refused' };

  if (!verdicts.length) return { status: 'stuck', cause: 'no cluster', patience: 0 };

  // Whether anything is left to wait for. The exit code then also weighs the findings.
  const isOver = (verdict: Verdict) =>
    clusterExit(verdict, model.scope, { failOn: 'never', strict: false }) === EXIT.ok;
  if (!verdicts.every(isOver)) return { status: 'unfinished' };
  const edits = verdicts.map(
    ({
      cluster: {
        object: { metadata },
      },
    }) => [metadata.uid, metadata.generation].join(),
  );
  return { status: 'complete', edits: edits.join(' ') };
}
