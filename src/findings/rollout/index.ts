import { clusterPaused } from './cluster-paused';
import { controlPlaneUnhealthy } from './control-plane-unhealthy';
import { drainBlocked } from './drain-blocked';
import { kubeletVersionMismatch } from './kubelet-version-mismatch';
import { machineDeleteBlocked } from './machine-delete-blocked';
import { machineNotProvisioned } from './machine-not-provisioned';
import { nodeNotJoined } from './node-not-joined';
import { nodeNotReady } from './node-not-ready';
import { serverNotResumed } from './server-not-resumed';
import { topologyFailed } from './topology-failed';
import { upgradeStalled } from './upgrade-stalled';
import { workersDeferred } from './workers-deferred';

export const ROLLOUT_FINDINGS = [
  clusterPaused,
  serverNotResumed,
  topologyFailed,
  workersDeferred,
  controlPlaneUnhealthy,
  machineNotProvisioned,
  nodeNotJoined,
  nodeNotReady,
  drainBlocked,
  machineDeleteBlocked,
  kubeletVersionMismatch,
  upgradeStalled,
];
