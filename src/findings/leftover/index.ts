import { addonReapplyDue } from './addon-reapply-due';
import { versionCheckDisabled } from './version-check-disabled';

export const LEFTOVER_FINDINGS = [versionCheckDisabled, addonReapplyDue];
