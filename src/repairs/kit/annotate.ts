import { ANNOTATION } from '../../inventory/keys';
import type { KubeObject } from '../../inventory/object';
import type { Cluster } from '../../model/cluster/cluster';
import { SET_BY_PLUGIN } from '../../model/upgrade/version-override';
import { targetOf, type Step, type Write } from '../engine/plan';

/** Stands for a timestamp in a diff, so that the plan stays the same while the user reads it. */
export const PRESENT_TIME = 'the current time';

export const annotationPatch = (key: string, value: string | null): Write => ({
  verb: 'patch',
  patch: { metadata: { annotations: { [key]: value } } },
});

/** Sets an annotation, or with null removes it. */
export function annotateStep(object: KubeObject, key: string, value: string | null, shown = value): Step<never> {
  const before = object.metadata.annotations[key] ?? null;
  return {
    role: 'change',
    target: targetOf(object),
    write: annotationPatch(key, value),
    changes: [{ field: `metadata.annotations[${key}]`, before, after: shown }],
    inverse: annotationPatch(key, before),
  };
}

export const timestampStep = (object: KubeObject, key: string, now: number): Step<never> =>
  annotateStep(object, key, new Date(now).toISOString(), PRESENT_TIME);

/** A touch, so that it follows at once, whatever else has happened to the upgrade. */
export const removeVersionOverride = ({ object }: Cluster): Step<never> => ({
  role: 'touch',
  target: targetOf(object),
  write: annotationPatch(ANNOTATION.skipVersionCheck, null),
  inverse: annotationPatch(ANNOTATION.skipVersionCheck, SET_BY_PLUGIN),
  changes: [{ field: `metadata.annotations[${ANNOTATION.skipVersionCheck}]`, before: SET_BY_PLUGIN, after: null }],
});
