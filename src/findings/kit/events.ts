import type { KubeObject } from '../../inventory/object';
import type { WarningEvent } from '../../model/warnings';
import type { Context } from '../check';

/** The Warning events about these objects, in their order. One from before the present trouble is no evidence. */
export function warningsSince(objects: KubeObject[], since: number | undefined, { model }: Context): WarningEvent[] {
  return objects
    .flatMap((object) => model.warningsAbout(object))
    .filter(({ lastSeen }) => since === undefined || lastSeen === undefined || lastSeen >= since);
}
