import { ANNOTATION } from '../../inventory/keys';
import type { Cluster } from '../cluster/cluster';

/** `kubectl cso upgrade` holds Cluster API with this annotation until the addon stages have run. */
export const hasOwnGate = ({ object }: Cluster): boolean => ANNOTATION.ownGate in object.metadata.annotations;
