import { classApiDropped } from './class-api-dropped';
import { controlPlaneWillRoll } from './control-plane-will-roll';
import { controllerDown } from './controller-down';
import { crdMissing } from './crd-missing';
import { crdStoredVersion } from './crd-stored-version';
import { featureGateOff } from './feature-gate-off';
import { operatorUnverified } from './operator-unverified';
import { versionUnsupported } from './version-unsupported';
import { webhookStale } from './webhook-stale';
import { webhookUnreachable } from './webhook-unreachable';

export const PLATFORM_FINDINGS = [
  controllerDown,
  webhookStale,
  webhookUnreachable,
  crdMissing,
  crdStoredVersion,
  featureGateOff,
  versionUnsupported,
  operatorUnverified,
  classApiDropped,
  controlPlaneWillRoll,
];
