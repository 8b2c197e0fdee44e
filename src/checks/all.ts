import { addonMissing } from './addon/addon-missing';
import { addonState } from './addon/addon-state';
import { operatorCrasher } from './addon/operator-crasher';
import { workloadUnreachable } from './addon/workload-unreachable';
import type { ClusterCheck, PlatformCheck } from './check';
import { hookBlocking } from './hook/hook-blocking';
import { hookNotRegistered } from './hook/hook-not-registered';
import { hookUnreachable } from './hook/hook-unreachable';
import { controllerDown } from './platform/controller-down';
import { crdMissing, crdStoredVersion } from './platform/crds';
import { featureGateOff } from './platform/feature-gate-off';
import { managementVersion, operatorUnverified, workloadVersion } from './platform/versions';
import { webhookStale } from './platform/webhook-stale';
import { webhookUnreachable } from './platform/webhook-unreachable';
import { controlPlaneUnhealthy } from './rollout/control-plane-unhealthy';
import { clusterPaused, workersDeferred } from './rollout/holds';
import { kubeletVersionMismatch } from './rollout/kubelet-version-mismatch';
import { machineTroubles } from './rollout/machines';
import { topologyFailed } from './rollout/topology-failed';
import { classMissing } from './stack/class-missing';
import { classNotAStack } from './stack/class-not-a-stack';
import { releaseNotReady } from './stack/release-not-ready';
import { stackDuplicate } from './stack/stack-duplicate';
import { stackStatusWrong } from './stack/stack-status-wrong';

export const CLUSTER_CHECKS: ClusterCheck[] = [
  hookUnreachable,
  hookBlocking,
  addonState,
  addonMissing,
  workloadUnreachable,
  classNotAStack,
  classMissing,
  topologyFailed,
  clusterPaused,
  workersDeferred,
  controlPlaneUnhealthy,
  machineTroubles,
  kubeletVersionMismatch,
  workloadVersion,
];

export const STACK_CHECKS: PlatformCheck[] = [releaseNotReady, stackStatusWrong, stackDuplicate];

export const PLATFORM_CHECKS: PlatformCheck[] = [
  operatorCrasher,
  controllerDown,
  webhookStale,
  webhookUnreachable,
  crdMissing,
  crdStoredVersion,
  featureGateOff,
  hookNotRegistered,
  managementVersion,
  operatorUnverified,
];
