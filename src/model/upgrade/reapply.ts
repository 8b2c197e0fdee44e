// Whether all addons have to be applied again, which the operator would not do by itself.
import { record, text, time } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { SECOND } from '../../util/time';
import { isSingleStage, type Cluster } from '../cluster/cluster';

export const REAPPLY_DUE = 'due';

const reapplyState = ({ object }: Cluster) => object.metadata.annotations[ANNOTATION.reapply];

export const isReapplyDue = (cluster: Cluster): boolean => reapplyState(cluster) === REAPPLY_DUE;

/** Whether `--reapply` still has something to ask for. */
export const lacksReapply = (cluster: Cluster): boolean =>
  isSingleStage(cluster) && !isReapplyDue(cluster) && reapplyState(cluster) !== cluster.className;

/** Two timestamps of one edit and of Cluster API's reaction to it can be this far apart. */
const SAME_MOMENT = 2 * SECOND;

/**
 * Whether someone else may have changed the class while the addon stages ran. No object records an earlier class, but
 * the field's manager has a time. `managedFields` are those of the Cluster.
 */
export function mayHaveSwitchedInStages(cluster: Cluster, managedFields: unknown[]): boolean {
  const { addon, topology } = cluster;
  const began = topology.condition?.status === 'False' ? topology.condition.since : undefined;
  if (!addon?.multiStage || began === undefined || reapplyState(cluster) === cluster.className) return false;
  const ended = addon.hook ? Infinity : (addon.applied?.since ?? 0);
  return managedFields.some((entry) => {
    const owned = record(record(record(entry, 'fieldsV1')['f:spec'], '')['f:topology'], '');
    const editedAt = time(entry, 'time') ?? 0;
    const ownsClass = 'f:class' in owned || 'f:classRef' in owned;
    return ownsClass && text(entry, 'manager') !== 'kubectl-cso' && editedAt > began + SAME_MOMENT && editedAt <= ended;
  });
}
