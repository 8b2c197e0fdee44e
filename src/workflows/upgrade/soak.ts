import { byCausalOrder, rootOf, type Finding } from '../../diagnosis/causes';
import type { Standing } from '../../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { restsOnGap } from '../../diagnosis/exit-code';
import type { Scope } from '../../inventory/snapshot';
import { EXIT } from '../../util/errors';
import type { Observer } from '../wait/observer';
import type { Timeline } from '../wait/timeline';
import { diagnosisOfCluster } from './shared-observer';

/** An error, or a warning that would refuse the next upgrade, such as a Node that has stayed not ready. */
const isSickness = ({ severity, spec: { beforeUpgrade }, isHold }: Finding) =>
  severity === 'error' ||
  (severity === 'warning' && !isHold && (beforeUpgrade === 'blocks' || beforeUpgrade === 'blocks-once-lasted'));

function standingAfterSoak(diagnosis: Diagnosis): Standing | undefined {
  const [verdict] = diagnosis.verdicts;
  const sickness = verdict?.findings.filter(isSickness).sort(byCausalOrder)[0];
  if (sickness) {
    return {
      status: 'unhealthy',
      exitCode: EXIT.problems,
      diagnosis,
      cause: rootOf(sickness),
      why: rootOf(sickness).summary,
    };
  }
  if (verdict && !restsOnGap(verdict)) return undefined;
  return { status: 'unknown', exitCode: EXIT.unknown, diagnosis, why: 'it could not be read after its soak' };
}

/** Reads these clusters again, and returns those that are not healthy. */
export async function findUnhealthy(
  keys: string[],
  scope: Scope,
  { observer, timeline }: { observer: Observer; timeline: Timeline },
): Promise<Map<string, Standing>> {
  const { diagnosis, trouble } = await observer.list({ ...scope, keys });
  const sick = new Map<string, Standing>();
  for (const key of keys) {
    const own = diagnosis && diagnosisOfCluster(diagnosis, key);
    if (own) timeline.observe(own);
    timeline.unfollow(key);
    const standing = own
      ? standingAfterSoak(own)
      : ({ status: 'unknown', exitCode: EXIT.unknown, why: trouble?.message } as const);
    if (standing) sick.set(key, standing);
  }
  return sick;
}
