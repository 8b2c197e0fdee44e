import type { Evidence } from '../../../contract/common';
import { layersOf, type Machine } from '../../../model/cluster/machine';
import { whenFalse } from '../../../model/conditions';
import { conditions } from '../../../model/evidence';
import type { Context } from '../../check';
import { warningsSince } from '../../kit/events';
import { warnings } from '../../kit/evidence';

/** The newest Warning event of the deepest object that has one. */
export const machineWarnings = (machine: Machine, since: number | undefined, context: Context): Evidence[] =>
  warnings(warningsSince(layersOf(machine).toReversed(), since, context));

export const healthCheck = ({ object }: Machine): Evidence[] =>
  conditions(whenFalse(object, 'HealthCheckSucceeded'), whenFalse(object, 'OwnerRemediated'));
