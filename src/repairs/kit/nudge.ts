import type { WriteTarget } from '../../contract/repair';
import { ANNOTATION } from '../../inventory/keys';
import { KINDS } from '../../inventory/kinds';
import type { Cluster } from '../../model/cluster/cluster';
import { planned, targetOf, type Decision, type Step } from '../engine/plan';
import { permit } from '../engine/repair';
import { annotationPatch, PRESENT_TIME } from './annotate';
import { untouchable } from './guards';

export const MAY_PATCH_CLUSTERS = permit(KINDS.Cluster, ['get', 'patch']);

/** After an error Cluster API backs off for minutes. Any change to the Cluster makes it reconcile at once. */
export const nudgeStep = (cluster: WriteTarget, time: string): Step<never> => ({
  role: 'nudge',
  target: cluster,
  write: annotationPatch(ANNOTATION.nudge, time),
  changes: [{ field: `metadata.annotations[${ANNOTATION.nudge}]`, before: null, after: PRESENT_TIME }],
});

export function thenNudge(decision: Decision, clusters: Cluster[], now: number): Decision {
  if (decision.kind !== 'plan' || !decision.plan.steps.length) return decision;
  const nudges = clusters
    .filter(({ object }) => !untouchable(object))
    .map(({ object }) => nudgeStep(targetOf(object), new Date(now).toISOString()));
  return planned({ ...decision.plan, steps: [...decision.plan.steps, ...nudges] });
}
