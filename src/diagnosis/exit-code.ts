import type { ExitCode, Severity } from '../contract/common';
import { KINDS } from '../inventory/kinds';
import { isFleet } from '../inventory/snapshot';
import { missingClusters } from '../model/missing-clusters';
import { EXIT, worstExit } from '../util/errors';
import type { Finding } from './causes';
import type { Diagnosis } from './diagnose';
import { gapOf, judgedBy, outcomeOf, type Outcome } from './outcome';
import type { Verdict } from './state';

export interface Policy {
  failOn: 'error' | 'warning' | 'never';
  strict: boolean;
}

const FAILING: Record<Policy['failOn'], Severity[]> = { error: ['error'], warning: ['error', 'warning'], never: [] };

export function exitForFindings(findings: Finding[], { failOn }: Policy): ExitCode {
  return findings.some(({ severity }) => FAILING[failOn].includes(severity)) ? EXIT.problems : EXIT.ok;
}

/** `cannotTell`: something that the answer rests on is missing. With `--strict`, anything that is missing counts. */
export function exitForGaps({ unchecked, model }: Diagnosis, { strict }: Policy, cannotTell: boolean): ExitCode {
  const isIncomplete = unchecked.length > 0 || Boolean(model.snapshot.contents.skipped?.length);
  return cannotTell || (strict && isIncomplete) ? EXIT.unknown : EXIT.ok;
}

export function doctorExit(diagnosis: Diagnosis, policy: Policy): ExitCode {
  const { model, verdicts, findings } = diagnosis;
  const gap = model.snapshot.gap(KINDS.Cluster, model.scope.namespace);
  const judgedOnStacks = gap?.reason === 'not-in-files' && model.stacks.length > 0;
  const cannotTell = (gap !== undefined && !judgedOnStacks) || verdicts.some(gapOf) || hasOrphans(diagnosis);
  return worstExit([exitForFindings(findings, policy), exitForGaps(diagnosis, policy, cannotTell)]);
}

const hasOrphans = ({ model }: Diagnosis) => missingClusters(model).length > 0;

export const EXIT_FOR: Record<Outcome['is'], ExitCode> = {
  complete: EXIT.ok,
  moving: EXIT.incomplete,
  held: EXIT.problems,
  blocked: EXIT.problems,
  unknown: EXIT.unknown,
};

/** What each cluster contributes to `upgrade-check`. `--fail-on` never turns an unfinished upgrade into 0. */
export function clusterExits(diagnosis: Diagnosis, policy: Policy): Map<Verdict, ExitCode> {
  const { question, verdicts } = judgedBy(diagnosis);
  const byOutcome = new Map(verdicts.map((verdict) => [verdict, EXIT_FOR[outcomeOf(verdict, question).is]]));
  const findingsCount = isFleet(diagnosis.model.scope) || policy.failOn === 'warning';
  const exitOf = (verdict: Verdict) =>
    worstExit([byOutcome.get(verdict) ?? EXIT.ok, findingsCount ? exitForFindings(verdict.findings, policy) : EXIT.ok]);
  return new Map(diagnosis.verdicts.map((verdict) => [verdict, exitOf(verdict)]));
}

export function upgradeExit(diagnosis: Diagnosis, policy: Policy): ExitCode {
  const { scope, snapshot } = diagnosis.model;
  return worstExit([
    ...clusterExits(diagnosis, policy).values(),
    snapshot.knows(KINDS.Cluster, scope.namespace) ? EXIT.ok : exitForFindings(diagnosis.findings, policy),
    exitForGaps(diagnosis, policy, !judgedBy(diagnosis).verdicts.length || hasOrphans(diagnosis)),
  ]);
}
