import { present } from '../../common/collections';
import { whenFalse } from '../../model/conditions';
import { KINDS } from '../../snapshot/kinds';
import { hasStatus, isDeleting } from '../../snapshot/object';
import type { ClusterCheck } from '../check';
import { appliedConditionLost, behindStack, hookLost, specInvalid } from './deadlocks';
import {
  ADDON_FAILURES,
  applyFailed,
  chartNotFound,
  configInvalid,
  releaseUnavailable,
  stageWaiting,
  templateFailed,
} from './failures';

/** The first that matches is the cause. */
const SIGNATURES = [
  releaseUnavailable,
  configInvalid,
  templateFailed,
  applyFailed,
  stageWaiting,
  appliedConditionLost,
  hookLost,
  behindStack,
];

export const addonState: ClusterCheck = {
  codes: [
    'addon-spec-invalid',
    ...ADDON_FAILURES,
    'addon-stage-waiting',
    'addon-applied-condition-lost',
    'addon-hook-lost',
    'addon-behind-stack',
  ],
  applies: (cluster) => cluster.stack !== undefined && !isDeleting(cluster.object),
  needs: () => [KINDS.ClusterAddon],
  run(cluster, context) {
    const { addon } = cluster;
    if (!addon || !hasStatus(addon.object)) return [];
    const invalid = specInvalid(addon, cluster, context);
    if (invalid) return [invalid];
    // While the operator cannot reach the cluster, the other conditions date from before.
    if (whenFalse(addon.object, 'ClusterReady')) return [];
    const first = present(SIGNATURES.map((signature) => signature(addon, cluster, context)))[0];
    return present([first, first?.code !== 'addon-template-failed' && chartNotFound(addon, cluster, context)]);
  },
};
