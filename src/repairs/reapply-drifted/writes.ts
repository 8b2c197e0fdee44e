// The operator skips what its status lists as done. So one write to that status chooses what it applies again.
import type { AddonObject, Comparison } from '../../inventory/charts';
import { list } from '../../inventory/fields';
import { among, nameKey, objectOfEntry, storedKey, titlesOf } from '../../model/charts/objects';
import { regeneratedWith, stagesToRun } from '../../model/charts/reapply';
import type { Addon } from '../../model/cluster/addon';
import { uniqueBy } from '../../util/collections';
import { listOf } from '../../util/words';
import { targetOf, type Step } from '../engine/plan';
import { requestStep, statusPatch } from '../kit/addon-writes';

export interface Marking {
  step: Step<never>;
  /** Completes "The operator applies …". */
  what: string;
  applies: (object: AddonObject) => boolean;
  regenerated: AddonObject[];
}

const MOST_NAMED = 8;

/** Single-stage. The operator finds an entry by namespace and name alone, so objects that share those go together. */
export function markObjects(
  addon: Addon,
  outdated: AddonObject[],
  comparison: Comparison | undefined,
  now: number,
): Marking {
  const regenerated = regeneratedWith(among(outdated, nameKey), comparison);
  const applies = among([...outdated, ...regenerated], nameKey);
  const resources = list(addon.object, 'status.resources');
  const entries = resources.filter((entry) => applies(objectOfEntry(entry)));
  const marked = entries.map(objectOfEntry);
  const step = requestStep(addon, now, entries, titlesOf(marked));
  // After `clusterctl move` the list is empty, and the operator applies whatever it does not list.
  if (!resources.length) {
    return { step, what: 'every object', applies: () => true, regenerated: comparison?.generated ?? [] };
  }
  const all = uniqueBy([...outdated, ...marked], storedKey);
  return { step, what: titlesOf(all, MOST_NAMED), applies, regenerated };
}

/** Multi-stage. An addon that is not ready on its own release runs the upgrade's stages that are not done, without a hook. */
export function markStages(addon: Addon, outdated: AddonObject[], comparison: Comparison): Marking {
  const running = stagesToRun(outdated, comparison);
  const names = running.map(({ name }) => name);
  const stages = comparison.stages.map((stage) => ({
    name: stage.name,
    action: stage.action,
    phase: running.includes(stage) ? 'Pending' : 'done',
  }));
  const applies = ({ stage }: AddonObject) => names.includes(stage ?? '');
  return {
    step: {
      role: 'change',
      target: targetOf(addon.object),
      write: statusPatch({ ready: false, stages }),
      changes: [
        { field: 'status.ready', before: 'true', after: 'false' },
        ...stages.map(({ name, phase }) => ({ field: `status.stages[${name}]`, before: null, after: phase })),
      ],
      inverse: statusPatch({ ready: true, stages: null }),
    },
    what: `all objects of ${names.length === 1 ? 'stage' : 'stages'} ${listOf(names)}`,
    applies,
    regenerated: regeneratedWith(applies, comparison),
  };
}
