import { addonMayBlock } from './addon-may-block';
import { gitopsManaged } from './gitops-managed';
import { targetImmutableChange } from './target-immutable-change';
import { targetIncompatible } from './target-incompatible';
import { targetNotFound } from './target-not-found';
import { targetNotReady } from './target-not-ready';
import { targetPatchFails } from './target-patch-fails';
import { upgradeInProgress } from './upgrade-in-progress';
import { upgradeRefused } from './upgrade-refused';
import { upgradeWillBeHeld } from './upgrade-will-be-held';
import { variableMissing } from './variable-missing';

export const PREFLIGHT_FINDINGS = [
  targetNotFound,
  targetNotReady,
  targetIncompatible,
  targetImmutableChange,
  targetPatchFails,
  variableMissing,
  upgradeInProgress,
  upgradeRefused,
  addonMayBlock,
  upgradeWillBeHeld,
  gitopsManaged,
];
