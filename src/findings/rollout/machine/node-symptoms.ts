import type { Evidence } from '../../../contract/common';
import type { Machine } from '../../../model/cluster/machine';
import { whenFalse } from '../../../model/conditions';
import { conditions } from '../../../model/evidence';

export const healthCheck = ({ object }: Machine): Evidence[] =>
  conditions(whenFalse(object, 'HealthCheckSucceeded'), whenFalse(object, 'OwnerRemediated'));

export const NODE_OUT_OF_SIGHT = {
  cause: 'Cluster API cannot see it, because it has no connection to the workload cluster',
  waitsFor: 'Cluster API has no connection to the workload cluster',
  key: 'connection',
  help: 'The Node may be fine, so do not replace the Machine. Restore the connection first.',
  evidence: [],
};
