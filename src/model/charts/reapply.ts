// The least that the operator can be asked to apply again, so that the stale and missing objects are among it.
import type { AddonObject, Comparison, Drift, Stage } from '../../inventory/charts';
import { titlesOf } from './objects';

export interface Obstacle {
  reason: string;
  help: string;
}

/** Why the operator would get stuck or do harm. */
export function obstacleToReapply(outdated: Drift[], comparison: Comparison | undefined): Obstacle | undefined {
  const refused = outdated.find(({ refusal }) => refusal !== undefined);
  if (refused) {
    return {
      reason: `the workload cluster would refuse the chart's ${titlesOf([refused.object])}: ${refused.refusal ?? ''}`,
      help: 'If the field is immutable, delete that object, which interrupts its Pods, and repair the addon at once. Otherwise remove what refuses it, or move to a corrected release.',
    };
  }
  if (!comparison?.onlyAtCreation.length) return undefined;
  return {
    reason: `the operator would also delete ${titlesOf(comparison.onlyAtCreation)}, which only a first install applies`,
    help: 'Apply the objects by hand, or move to a release whose two hooks have the same stages.',
  };
}

/** Generated values belong together, as a certificate and its CA do. So they are renewed all at once, or not at all. */
export function regeneratedWith(
  applied: (object: AddonObject) => boolean,
  comparison: Comparison | undefined,
): AddonObject[] {
  const generated = comparison?.generated ?? [];
  const stages = generated.filter(applied).map(({ stage }) => stage);
  return generated.filter(({ stage }) => stages.includes(stage));
}

/** The stages that apply these objects, and every later stage that shares an object with one that runs. */
export function stagesToRun(outdated: AddonObject[], { stages }: Comparison): Stage[] {
  const names = new Set(outdated.map(({ stage }) => stage));
  const running: Comparison['stages'] = [];
  for (const stage of stages) {
    const isNeeded = stage.action === 'apply' && names.has(stage.name);
    if (isNeeded || running.some(({ name, action }) => action === 'apply' && stage.overrides.includes(name))) {
      running.push(stage);
    }
  }
  return running;
}
