import type { Evidence } from '../../../contract/common';
import type { Machine } from '../../../model/cluster/machine';
import { whenFalse } from '../../../model/conditions';
import { conditions } from '../../../model/evidence';

export const healthCheck = ({ object }: Machine): Evidence[] =>
  conditions(whenFalse(object, 'HealthCheckSucceeded'), whenFalse(object, 'OwnerRemediated'));
