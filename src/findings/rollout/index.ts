import { clusterPaused } from './cluster/cluster-paused';
import { infrastructureFailed } from './cluster/infrastructure-failed';
import { machinesMissing } from './cluster/machines-missing';
import { replacementLoop } from './cluster/replacement-loop';
import { resourceSetFailed } from './cluster/resource-set-failed';
import { topologyFailed } from './cluster/topology-failed';
import { upgradeStalled } from './cluster/upgrade-stalled';
import { workersDeferred } from './cluster/workers-deferred';
import { certificatesExpiring } from './control-plane/certificates-expiring';
import { controlPlaneUnhealthy } from './control-plane/control-plane-unhealthy';
import { controlPlaneVersionDiverged } from './control-plane/control-plane-version-diverged';
import { drainBlocked } from './machine/drain-blocked';
import { kubeletVersionMismatch } from './machine/kubelet-version-mismatch';
import { machineDeleteBlocked } from './machine/machine-delete-blocked';
import { machineNotProvisioned } from './machine/machine-not-provisioned';
import { nodeNotJoined } from './machine/node-not-joined';
import { nodeNotReady } from './machine/node-not-ready';
import { remediationBlocked } from './machine/remediation-blocked';
import { serverNotResumed } from './machine/server-not-resumed';
import { serverStateConflict } from './machine/server-state-conflict';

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
  serverStateConflict,
  machinesMissing,
  resourceSetFailed,
  certificatesExpiring,
  replacementLoop,
  upgradeStalled,
];
