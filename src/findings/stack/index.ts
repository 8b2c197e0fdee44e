import { classInOtherNamespace } from './class-in-other-namespace';
import { classMissing } from './class-missing';
import { classNotAStack } from './class-not-a-stack';
import { releaseNotReady } from './release-not-ready';
import { stackDuplicate } from './stack-duplicate';
import { stackStatusWrong } from './stack-status-wrong';

export const STACK_FINDINGS = [
  stackStatusWrong,
  stackDuplicate,
  releaseNotReady,
  classMissing,
  classNotAStack,
  classInOtherNamespace,
];
