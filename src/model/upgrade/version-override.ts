import { ANNOTATION } from '../../inventory/keys';
import type { KubeObject } from '../../inventory/object';

/** The value with which `abort-upgrade` sets the annotation. Cluster API ignores the value. */
export const SET_BY_PLUGIN = 'kubectl-cso';

export const hasOwnVersionOverride = (cluster: KubeObject): boolean =>
  cluster.metadata.annotations[ANNOTATION.skipVersionCheck] === SET_BY_PLUGIN;
