import { addonAppliedConditionLost } from './addon-applied-condition-lost';
import { addonApplyFailed } from './addon-apply-failed';
import { addonBehindStack } from './addon-behind-stack';
import { addonConfigInvalid } from './addon-config-invalid';
import { addonDeleted } from './addon-deleted';
import { addonDuplicate } from './addon-duplicate';
import { addonHookLost } from './addon-hook-lost';
import { addonMissing } from './addon-missing';
import { addonReleaseUnavailable } from './addon-release-unavailable';
import { addonSpecInvalid } from './addon-spec-invalid';
import { addonStageWaiting } from './addon-stage-waiting';
import { addonTemplateFailed } from './addon-template-failed';
import { workloadUnreachable } from './workload-unreachable';

export const ADDON_FINDINGS = [
  addonAppliedConditionLost,
  addonHookLost,
  addonBehindStack,
  addonApplyFailed,
  addonStageWaiting,
  addonTemplateFailed,
  addonReleaseUnavailable,
  addonConfigInvalid,
  addonSpecInvalid,
  addonMissing,
  addonDeleted,
  addonDuplicate,
  workloadUnreachable,
];
