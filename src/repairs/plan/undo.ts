import { isDeepStrictEqual } from 'node:util';
import { at, isRecord, record, type Fields } from '../../inventory/fields';
import { KINDS } from '../../inventory/kinds';
import { titleOf, type KubeObject } from '../../inventory/object';
import { readAddon, RETRIGGERED } from '../../model/cluster/addon';
import { untouchable } from './guards';
import { nothingToDo, refuse, targetOf, type Decision, type Plan, type Write } from './plan';

/** Whether an object is as a merge patch would leave it. */
export function reflects(object: unknown, patch: unknown): boolean {
  if (patch === null) return object === undefined || object === null || object === '';
  if (!isRecord(patch)) return isDeepStrictEqual(object, patch);
  return Object.entries(patch).every(([key, value]) => reflects(isRecord(object) ? object[key] : undefined, value));
}

/** A retrigger can be taken back only while the operator has not acted on it. */
function isUnconsumed(object: KubeObject, write: Write & { verb: 'patch' }): boolean {
  const addon = readAddon(object);
  if (write.subresource) return addon.applied?.reason === RETRIGGERED;
  return (
    reflects(object, write.patch) &&
    addon.applied?.status !== 'False' &&
    !(addon.hook && (addon.stages.length > 0 || !addon.ready))
  );
}

function withoutServerFields(object: Fields): Fields {
  const { name, labels, annotations, ownerReferences, finalizers } = record(object, 'metadata');
  return { ...object, metadata: { name, labels, annotations, ownerReferences, finalizers } };
}

/** Plans the reverse of a repair, by the object as it is now and not by what the journal says became of the repair. */
export function decideUndo(done: Plan, current: KubeObject | undefined, cluster: KubeObject | undefined): Decision {
  const { target, write, inverse } = done;
  const title = `${target.kind} ${target.name}`;
  const movedOn = (how: string) =>
    refuse(
      `${title} ${how} since the repair`,
      'The journal entry holds the old values, should you want to restore them by hand.',
    );
  if (!inverse) return refuse(`undo cannot take back ${done.irreversible}`, 'Leave it as it is.');
  const plan = (changes: Pick<Plan, 'target' | 'write'>): Decision => ({
    kind: 'plan',
    plan: {
      code: 'undo',
      cluster: done.cluster,
      title: `undo "${done.title}"`,
      ...changes,
      changes: done.changes.map(({ field, before, after }) => ({ field, before: after, after: before })),
      consequences: [
        done.code === 'webhook-stale'
          ? 'The webhooks come back, and writes that they catch fail again.'
          : 'The object is as before the repair.',
      ],
      irreversible: done.irreversible,
      goals: [],
      nudge: [],
      inverse: null,
    },
  });

  if (inverse.verb === 'create') {
    if (!current) {
      return plan({
        target: { ...target, uid: undefined, resourceVersion: undefined },
        write: { verb: 'create', object: withoutServerFields(inverse.object) },
      });
    }
    return isDeepStrictEqual(current.webhooks, at(inverse.object, 'webhooks'))
      ? nothingToDo(`${title} is there, as it was`)
      : movedOn('was made anew');
  }
  if (!current || current.metadata.uid !== target.uid) return movedOn(current ? 'was made anew' : 'was deleted');
  if (write.verb !== 'patch' || inverse.verb !== 'patch') return movedOn('has changed');
  if (target.kind === KINDS.ClusterAddon.kind) {
    if (!isUnconsumed(current, write)) {
      return nothingToDo(
        `the operator has consumed this retrigger, or never got it, so there is nothing to undo on ${titleOf(current)}`,
      );
    }
  } else if (!reflects(current, write.patch)) {
    return reflects(current, inverse.patch)
      ? nothingToDo(`${title} is as it was before the repair`)
      : movedOn('has changed');
  }
  // The status is restored whole, so it must be exactly what the repair wrote.
  if (write.subresource && !reflects(current, write.patch)) return movedOn('has changed');
  return untouchable(cluster, current) ?? plan({ target: targetOf(current), write: inverse });
}
