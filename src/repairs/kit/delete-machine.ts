import { KINDS } from '../../inventory/kinds';
import type { Machine } from '../../model/cluster/machine';
import { targetOf, type Step } from '../engine/plan';
import { permit } from '../engine/repair';

export const MAY_DELETE_MACHINES = permit(KINDS.Machine, ['get', 'delete']);

/** An ordinary deletion: Cluster API still drains the Node and runs every finalizer. */
export const deleteMachineStep = ({ object, name }: Machine, state: string): Step<never> => ({
  role: 'change',
  target: targetOf(object),
  write: { verb: 'delete' },
  changes: [{ field: `Machine ${name}`, before: state, after: null }],
});
