// From the dry runs of a hop to what its plan says.
import type { AddonPlan, ImageChange } from '../../../contract/charts';
import type { AddonObject } from '../../../inventory/charts';
import { among, refOfAddonObject } from '../../../model/charts/objects';
import { fieldChange } from '../../../model/charts/shown-values';
import type { Trial } from './trial';

const IMAGE = /ontainers\[([^\]]+)\]\.image$/;

const isStale = ({ before, differences }: Trial) => !before || differences.some(({ editedBy }) => !editedBy);

/** `skipped` are applied only by a repair, which leaves alone what is merely edited or generated. */
export function planOf(trials: Trial[], removed: AddonObject[], skipped: AddonObject[]): AddonPlan {
  const isSkipped = among(skipped);
  const applied = trials.filter((trial) => !isSkipped(trial.object) || isStale(trial));
  const refs = (some: Trial[]) => some.map(({ object }) => refOfAddonObject(object));
  const changed = applied
    .filter(({ differences }) => differences.length > 0)
    .map(({ object, differences }) => ({
      object: refOfAddonObject(object),
      fields: differences.map((difference) => fieldChange(object, difference)),
    }));
  const images = changed.flatMap(({ object, fields }) =>
    fields.flatMap(({ field, from, to }): ImageChange[] => {
      const container = IMAGE.exec(field)?.[1];
      return container ? [{ object, container, from, to }] : [];
    }),
  );
  const regenerates = applied.some(({ hasGeneratedValues }) => hasGeneratedValues);
  return {
    objects: trials.length,
    images,
    added: refs(applied.filter(({ before }) => !before)),
    removed: removed.map(refOfAddonObject),
    changed,
    regenerated: regenerates
      ? refs(trials.filter(({ before, hasGeneratedValues }) => before && hasGeneratedValues))
      : [],
    skipped: refs(applied.filter(({ object }) => isSkipped(object))),
  };
}
