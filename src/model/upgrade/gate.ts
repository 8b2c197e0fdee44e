// The gate is an annotation with which `upgrade` holds Cluster API until the new addons are applied and healthy.
import { time } from '../../inventory/fields';
import { ANNOTATION } from '../../inventory/keys';
import { latest } from '../../util/time';
import type { Addon } from '../cluster/addon';
import type { Cluster } from '../cluster/cluster';
import { awaitsVersion } from '../cluster/groups';
import { isV1beta2 } from '../conditions';
import type { Model } from '../model';
import { isAtLeast } from '../versions';

export const hasOwnGate = ({ object }: Cluster): boolean => ANNOTATION.ownGate in object.metadata.annotations;

/** Whether Cluster API is at least this version. If its Deployment does not say, v1beta2 shows 1.11 or later. */
function isCoreAtLeast(version: string, model: Model, { object }: Cluster): boolean {
  const core = model.provider('core')?.version;
  return core ? isAtLeast(core, version) : isV1beta2(object);
}

/** An older Cluster API ignores gate annotations. */
export const hasGateSupport = (model: Model, cluster: Cluster): boolean => isCoreAtLeast('1.10.0', model, cluster);

/** Whether the operator's hook may run a multi-stage addon only in a cluster's first upgrade since the operator started. */
export const mayRunStagesOnlyOnce = (model: Model, cluster: Cluster): boolean =>
  isCoreAtLeast('1.13.0', model, cluster);

/** Whether an upgrade to this version can be held, or else why not. The kind of addon makes no difference. */
export function gateFor(
  cluster: Cluster,
  version: string | undefined,
  model: Model,
): 'holds' | 'no-addons' | 'same-version' | 'unsupported' {
  if (!cluster.stack) return 'no-addons';
  if (version === (cluster.controlPlane?.version ?? cluster.version)) return 'same-version';
  return hasGateSupport(model, cluster) ? 'holds' : 'unsupported';
}

/** The addon that has yet to reach the Cluster's release, unless the upgrade has been called off or is past the gate. */
export function addonBehindGate({ addon, stack, controlPlane }: Cluster): Addon | undefined {
  const isAhead = controlPlane !== undefined && awaitsVersion(controlPlane);
  return isAhead && addon?.clusterStack !== stack?.className ? addon : undefined;
}

/** When `upgrade` last patched the Cluster. */
export const hopStartedAt = ({ object }: Cluster): number | undefined =>
  time(object.metadata.annotations[ANNOTATION.upgradeStarted], '');

/** When the plugin last started a hop, lifted the gate or repaired the cluster. */
export const lastOwnWrite = (cluster: Cluster): number | undefined =>
  latest([hopStartedAt(cluster), time(cluster.object.metadata.annotations[ANNOTATION.nudge], '')]);
