import { record, type Fields } from '../../inventory/fields';
import {
  mainStep,
  nothingToDo,
  planned,
  refuse,
  targetOf,
  targetTitle,
  type Decision,
  type Plan,
  type Step,
} from '../engine/plan';
import type { CurrentObjects } from '../engine/repair';
import { showsWrite } from '../engine/shows-write';
import { untouchable } from './guards';

function withoutServerFields(object: Fields): Fields {
  const { name, namespace, labels, annotations, ownerReferences, finalizers } = record(object, 'metadata');
  return { ...object, metadata: { name, namespace, labels, annotations, ownerReferences, finalizers } };
}

export const cannotUndo = ({ irreversible }: Plan, help: string): Decision<never> =>
  refuse(`undo cannot reverse ${irreversible}`, help);

/** Sends the inverse of the main step, if its object is still as the repair left it. */
export function undoMainStep(
  done: Plan,
  { object, cluster }: CurrentObjects,
  consequence = 'The object returns to its state before the repair.',
): Decision<never> {
  const step = mainStep(done);
  if (!step?.inverse) return cannotUndo(done, 'Leave it as it is.');
  const { target, write, inverse } = step;
  const movedOn = (how: string) =>
    refuse(`${targetTitle(target)} ${how} since the repair`, 'The journal entry has the old values.');
  const reverse = (undoing: Pick<Step, 'target' | 'write'>) => {
    const changes = step.changes.map(({ field, before, after }) => ({ field, before: after, after: before }));
    return planned<never>({
      code: 'undo',
      cluster: done.cluster,
      title: `undo "${done.title}"`,
      steps: [{ role: 'change', ...undoing, changes }],
      goals: [],
      consequences: [consequence],
      irreversible: done.irreversible,
    });
  };

  if (showsWrite(object, inverse)) return nothingToDo(`${targetTitle(target)} is as it was before the repair`);
  if (inverse.verb === 'create' && !object) {
    return reverse({
      target: { ...target, uid: undefined, resourceVersion: undefined },
      write: { verb: 'create', object: withoutServerFields(inverse.object) },
    });
  }
  if (!object) return movedOn('was deleted');
  if (object.metadata.uid !== target.uid) return movedOn('was recreated');
  if (!showsWrite(object, write)) return movedOn('has changed');
  return untouchable(cluster, object) ?? reverse({ target: targetOf(object), write: inverse });
}
