import { KINDS } from '../inventory/kinds';
import type { State } from '../report/types';
import { EXIT, worstExit, type ExitCode } from '../util/errors';
import type { Finding } from './causes';
import type { Diagnosis } from './diagnose';
import { isComplete, type Verdict } from './state';

export interface Policy {
  failOn: 'error' | 'warning' | 'never';
  strict: boolean;
}

const FAILING = { error: ['error'], warning: ['error', 'warning'], never: [] as string[] };

export function exitForFindings(findings: Finding[], { failOn }: Policy): ExitCode {
  return findings.some(({ severity }) => FAILING[failOn].includes(severity)) ? EXIT.problems : EXIT.ok;
}

export function exitForGaps({ unchecked }: Diagnosis, { strict }: Policy, blind: boolean): ExitCode {
  return blind || (strict && unchecked.length > 0) ? EXIT.unknown : EXIT.ok;
}

/** Files hold no machines of a cluster that has none yet, or none any more. */
export function restsOnGap({ cluster: { progress }, state }: Verdict): boolean {
  const mayBeEmpty = state === 'creating' || state === 'deleting';
  return progress.statusless.length > 0 || progress.gaps.some(({ reason }) => !mayBeEmpty || reason !== 'not-in-files');
}

export function doctorExit(diagnosis: Diagnosis, policy: Policy): ExitCode {
  const { model, verdicts, findings } = diagnosis;
  const gap = model.snapshot.gap(KINDS.Cluster, model.scope.namespace);
  const judgedOnStacks = gap?.reason === 'not-in-files' && model.stacks.length > 0;
  const blind = (gap !== undefined && !judgedOnStacks) || verdicts.some(restsOnGap);
  return worstExit([exitForFindings(findings, policy), exitForGaps(diagnosis, policy, blind)]);
}

const BY_STATE: Record<State, ExitCode> = {
  settled: EXIT.ok,
  upgrading: EXIT.incomplete,
  creating: EXIT.incomplete,
  held: EXIT.problems,
  stuck: EXIT.problems,
  deleting: EXIT.problems,
  unknown: EXIT.unknown,
};

function exitForOne(verdict: Verdict): ExitCode {
  if (verdict.state !== 'settled' || isComplete(verdict)) return BY_STATE[verdict.state];
  return verdict.cluster.pausedBy ? EXIT.problems : EXIT.incomplete;
}

/** `--fail-on` can make it stricter, and never turns an unfinished upgrade into 0. */
export function upgradeExit(diagnosis: Diagnosis, policy: Policy): ExitCode {
  const { model, verdicts, findings } = diagnosis;
  const byName = model.scope.name !== undefined;
  const judged = verdicts.filter(({ state }) => byName || (state !== 'creating' && state !== 'deleting'));
  const unlistable = model.snapshot.gap(KINDS.Cluster, model.scope.namespace) !== undefined;
  return worstExit([
    ...judged.map((verdict) => (byName ? exitForOne(verdict) : BY_STATE[verdict.state])),
    policy.failOn === 'warning'
      ? exitForFindings(
          judged.flatMap((verdict) => verdict.findings),
          policy,
        )
      : EXIT.ok,
    unlistable ? exitForFindings(findings, policy) : EXIT.ok,
    exitForGaps(diagnosis, policy, verdicts.length === 0 || judged.some(restsOnGap)),
  ]);
}
