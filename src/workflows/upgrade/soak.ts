import { byCausalOrder, rootOf, type Finding } from '../../diagnosis/causes';
import type { Standing } from '../../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { restsOnGap } from '../../diagnosis/exit-code';
import { isComplete, waitingFor } from '../../diagnosis/state';
import type { Scope } from '../../inventory/snapshot';
import { present } from '../../util/collections';
import { EXIT } from '../../util/errors';
import type { Stopwatch } from '../../util/signals';
import { SECOND } from '../../util/time';
import type { Timeline } from '../history/timeline';
import type { Observer } from '../wait/observer';
import { diagnosisOfCluster } from './fleet-observer';

const CHECK_PAUSE = 5 * SECOND;

interface SoakTools {
  observer: Observer;
  timeline: Timeline;
  clock: Stopwatch;
}

interface Failure {
  standing: Standing;
  /** It can be normal, as when an autoscaler has just added a Machine. */
  mayPass?: boolean;
}

/** An error, or a warning that would refuse the next upgrade, such as a Node that has stayed not ready. */
const isUnhealthy = ({ severity, spec: { beforeUpgrade }, isHold }: Finding) =>
  severity === 'error' ||
  (severity === 'warning' && !isHold && (beforeUpgrade === 'blocks' || beforeUpgrade === 'blocks-once-lasted'));

function failureIn(diagnosis: Diagnosis): Failure | undefined {
  const [verdict] = diagnosis.verdicts;
  const unhealthy = { status: 'unhealthy', exitCode: EXIT.problems, diagnosis } as const;
  const fault = verdict?.findings.filter(isUnhealthy).sort(byCausalOrder)[0];
  if (fault) return { standing: { ...unhealthy, cause: rootOf(fault), why: rootOf(fault).summary } };
  if (!verdict || restsOnGap(verdict)) {
    const why = 'it could not be read after its soak';
    return { standing: { status: 'unknown', exitCode: EXIT.unknown, diagnosis, why } };
  }
  if (isComplete(verdict)) return undefined;
  const cause = verdict.findings.find(({ summary }) => summary === waitingFor(verdict));
  return { standing: { ...unhealthy, cause, why: waitingFor(verdict) }, mayPass: true };
}

async function check(keys: string[], scope: Scope, { observer, timeline }: SoakTools): Promise<Map<string, Failure>> {
  const { diagnosis, trouble } = await observer.list({ ...scope, keys });
  const failures = new Map<string, Failure>();
  for (const key of keys) {
    const own = diagnosis && diagnosisOfCluster(diagnosis, key);
    if (own) timeline.observe(own);
    const failure: Failure | undefined = own
      ? failureIn(own)
      : { standing: { status: 'unknown', exitCode: EXIT.unknown, why: trouble?.message }, mayPass: true };
    if (failure) failures.set(key, failure);
  }
  return failures;
}

/** Reads these clusters again, and returns those that are not healthy. What may pass gets `patience` to do so. */
export async function findUnhealthy(
  keys: string[],
  scope: Scope,
  patience: number,
  tools: SoakTools,
): Promise<Map<string, Standing>> {
  const { clock, timeline } = tools;
  const deadline = clock.elapsed() + patience;
  let failures = await check(keys, scope, tools);
  for (const [key, { standing, mayPass }] of failures) {
    if (mayPass) timeline.add('note', key, present(['it has soaked, and is not healthy yet', standing.why]).join(': '));
  }
  while ([...failures.values()].some(({ mayPass }) => mayPass) && clock.elapsed() < deadline) {
    await clock.sleep(CHECK_PAUSE);
    failures = await check([...failures.keys()], scope, tools);
  }
  for (const key of keys) timeline.unfollow(key);
  return new Map([...failures].map(([key, { standing }]) => [key, standing]));
}
