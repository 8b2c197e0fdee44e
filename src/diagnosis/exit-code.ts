import type { ExitCode, Severity, State } from '../contract/common';
import { KINDS } from '../inventory/kinds';
import type { Scope } from '../inventory/snapshot';
import { missingClusters } from '../model/missing-clusters';
import { EXIT, worstExit } from '../util/errors';
import type { Finding } from './causes';
import type { Diagnosis } from './diagnose';
import { blockerOf, isComplete, sourceGap, unfinishedBy, type Verdict } from './state';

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

export function restsOnGap({ cluster, state }: Verdict): boolean {
  const { statusless, gaps } = cluster.progress;
  // Files hold no machines of a cluster that has none yet, or none any more.
  const mayBeEmpty = state === 'creating' || state === 'deleting';
  return (
    statusless.length > 0 ||
    gaps.some(({ reason }) => !mayBeEmpty || reason !== 'not-in-files') ||
    (!mayBeEmpty && sourceGap(cluster) !== undefined)
  );
}

export function doctorExit(diagnosis: Diagnosis, policy: Policy): ExitCode {
  const { model, verdicts, findings } = diagnosis;
  const gap = model.snapshot.gap(KINDS.Cluster, model.scope.namespace);
  const judgedOnStacks = gap?.reason === 'not-in-files' && model.stacks.length > 0;
  const cannotTell = (gap !== undefined && !judgedOnStacks) || verdicts.some(restsOnGap) || hasOrphans(diagnosis);
  return worstExit([exitForFindings(findings, policy), exitForGaps(diagnosis, policy, cannotTell)]);
}

const hasOrphans = ({ model }: Diagnosis) => missingClusters(model).length > 0;

const BY_STATE: Record<State, ExitCode> = {
  settled: EXIT.ok,
  upgrading: EXIT.incomplete,
  creating: EXIT.incomplete,
  held: EXIT.problems,
  stuck: EXIT.problems,
  deleting: EXIT.problems,
  unknown: EXIT.unknown,
};

/** Without a name, `upgrade-check` passes over the clusters that are being created or deleted. */
export const isJudged = ({ state }: Verdict, { name }: Scope): boolean =>
  name !== undefined || (state !== 'creating' && state !== 'deleting');

function exitForState(verdict: Verdict, scope: Scope): ExitCode {
  if (!isJudged(verdict, scope)) return EXIT.ok;
  if (verdict.state !== 'settled' || isComplete(verdict)) return BY_STATE[verdict.state];
  if (blockerOf(verdict)) return EXIT.problems;
  // In a fleet, some cluster is always scaling or paused, so there the state alone decides.
  if (scope.name === undefined) return unfinishedBy(verdict).length ? EXIT.incomplete : EXIT.ok;
  return verdict.cluster.pausedBy ? EXIT.problems : EXIT.incomplete;
}

/** What one cluster contributes to `upgrade-check`. `--fail-on` never turns an unfinished upgrade into 0. */
export function clusterExit(verdict: Verdict, scope: Scope, policy: Policy): ExitCode {
  const findingsCount = scope.name === undefined || policy.failOn === 'warning';
  return worstExit([
    exitForState(verdict, scope),
    findingsCount ? exitForFindings(verdict.findings, policy) : EXIT.ok,
    isJudged(verdict, scope) && restsOnGap(verdict) ? EXIT.unknown : EXIT.ok,
  ]);
}

export function upgradeExit(diagnosis: Diagnosis, policy: Policy): ExitCode {
  const { model, verdicts, findings } = diagnosis;
  const { scope, snapshot } = model;
  const judgedNone = !verdicts.some((verdict) => isJudged(verdict, scope));
  return worstExit([
    ...verdicts.map((verdict) => clusterExit(verdict, scope, policy)),
    snapshot.knows(KINDS.Cluster, scope.namespace) ? EXIT.ok : exitForFindings(findings, policy),
    exitForGaps(diagnosis, policy, judgedNone || hasOrphans(diagnosis)),
  ]);
}
