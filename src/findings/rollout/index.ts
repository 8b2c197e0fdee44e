import { clusterPaused } from './cluster-paused';
import { controlPlaneUnhealthy } from './control-plane-unhealthy';
import { controlPlaneVersionDiverged } from './control-plane-version-diverged';
import { drainBlocked } from './drain-blocked';
import { infrastructureFailed } from './infrastructure-failed';
import { kubeletVersionMismatch } from './kubelet-version-mismatch';
import { machineDeleteBlocked } from './machine-delete-blocked';
import { machineNotProvisioned } from './machine-not-provisioned';
import { nodeNotJoined } from './node-not-joined';
import { nodeNotReady } from './node-not-ready';
import { remediationBlocked } from './remediation-blocked';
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
  controlPlaneVersionDiverged,
  remediationBlocked,
  infrastructureFailed,
  machineNotProvisioned,
  nodeNotJoined,
  nodeNotReady,
  drainBlocked,
  machineDeleteBlocked,
  kubeletVersionMismatch,
  upgradeStalled,
];
