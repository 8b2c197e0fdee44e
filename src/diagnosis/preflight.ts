import type { ExitCode } from '../contract/common';
import type { PreflightVerdict, Starter } from '../contract/preflight';
import { targetKinds } from '../findings/preflight/proposal-evidence';
import { indexUnread } from '../model/unread';
import { asCorrection } from '../model/upgrade/correction-proposal';
import type { Proposal } from '../model/upgrade/proposal';
import { present, uniqueBy } from '../util/collections';
import { EXIT, worstExit } from '../util/errors';
import { isNamedIn, type Finding } from './causes';
import { faultsLeftBehind } from './correction';
import type { Diagnosis, Settings } from './diagnose';
import { exitForFindings, exitForGaps, type Policy } from './exit-code';
import { ignoring } from './ignore';
import { gapOf, weighBeforeUpgrade } from './outcome';
import { Runner } from './runner';
import { forCluster } from './slice';
import { sourceGap } from './state';

export interface PreflightSettings extends Settings, Policy {
  /** The risks that the user takes, each as `CODE` or `CODE/REASON`. */
  accept?: string[];
  /** The default is `user`. */
  startedBy?: Starter;
}

export interface Preflight {
  proposal: Proposal;
  verdict: PreflightVerdict;
  /** Of the proposal's cluster alone, with the findings as they count for this upgrade. */
  diagnosis: Diagnosis;
  /** The warnings and errors that `--accept` took. They are not among the diagnosis's findings. */
  accepted: Finding[];
  exitCode: ExitCode;
}

const WAIT_BEFORE_UPGRADE =
  'This can pass by itself, but no upgrade should start before it has. If it stays, `kubectl cso doctor --stuck-after 1m` names its cause.';

/** What a finding about the present means for the upgrade. */
function asObstacle(finding: Finding, proposal: Proposal): Finding | undefined {
  const weight = weighBeforeUpgrade(finding, proposal.cluster, proposal);
  if (weight !== 'refuses') return weight === 'irrelevant' ? undefined : finding;
  return {
    ...finding,
    severity: 'error',
    help: finding.severity === 'info' && finding.reason === undefined ? WAIT_BEFORE_UPGRADE : finding.help,
  };
}

/** The findings of every hop. One that an earlier hop has in the same words is not repeated. */
function predict(proposal: Proposal, runner: Runner): Finding[] {
  const { cluster, later, startedBy, fleet } = proposal;
  const found = [proposal, ...later].flatMap((hop) =>
    runner.run('preflight', { ...hop, startedBy, fleet }, cluster).map((finding) => ({ hop, finding })),
  );
  return uniqueBy(found, ({ finding }) => `${finding.code} ${finding.summary}`).map(({ hop, finding }) =>
    hop.isLaterHop ? { ...finding, summary: `at the later hop to ${hop.className}, ${finding.summary}` } : finding,
  );
}

function withCausesAmong(findings: Finding[]): Finding[] {
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  return findings.map((finding) => ({ ...finding, cause: finding.cause && byId.get(finding.cause.id) }));
}

function restsOnGaps({ model, verdicts }: Diagnosis, proposal: Proposal): boolean {
  return (
    verdicts.some(gapOf) ||
    sourceGap(proposal.cluster) !== undefined ||
    targetKinds(proposal).some(({ kind, namespace }) => model.snapshot.gap(kind, namespace))
  );
}

function verdictOn(proposal: Proposal, findings: Finding[], isBlind: boolean): PreflightVerdict {
  const { cluster, className, version, patch } = proposal;
  if (findings.some(({ severity }) => severity === 'error')) return 'refused';
  if (isBlind) return 'unknown';
  if (patch) return 'passes';
  // With --ignore, a target that does not exist has no finding and no patch.
  return className === cluster.className && version === cluster.version ? 'already-there' : 'refused';
}

/** Judges one proposal against a diagnosis, which may be a whole fleet's. It changes neither. */
export function judgePreflight(whole: Diagnosis, proposed: Proposal, settings: PreflightSettings): Preflight {
  const { accept = [], startedBy = 'user' } = settings;
  const current = forCluster(whole, proposed.cluster.key);
  const leftBehind = faultsLeftBehind(current.verdicts[0], proposed);
  const proposal = { ...(leftBehind.length ? asCorrection(proposed, whole.model) : proposed), startedBy };
  const runner = new Runner({ model: whole.model, ...settings }, current);
  const unreadOf = indexUnread(whole.model.snapshot.contents);
  const unread = [proposal, ...proposal.later].flatMap(({ className }) => unreadOf(proposal.cluster.key, className));
  runner.noteUnread(proposal.cluster.key, unread);
  const predicted = predict(proposal, runner);
  // These findings all belong to the cluster, so no ClusterStack's annotation can name them.
  const isIgnored = ignoring({ ...whole.model, stacks: [] }, settings.ignore);
  const counting = [
    ...predicted.filter((finding) => !isIgnored(finding)),
    ...present(current.findings.map((finding) => !leftBehind.includes(finding) && asObstacle(finding, proposal))),
  ];
  const isAccepted = (finding: Finding) =>
    finding.severity !== 'info' && isNamedIn(accept, finding) && !finding.isRefusal;
  const explainRefusal = (finding: Finding) =>
    isNamedIn(accept, finding) && finding.isRefusal
      ? { ...finding, help: `${finding.help} --accept does not apply, because the API server would refuse the change.` }
      : finding;
  const findings = withCausesAmong(counting.filter((finding) => !isAccepted(finding)).map(explainRefusal));
  const ignored = [...current.ignored, ...predicted.filter(isIgnored)];
  const diagnosis = { ...current, findings, ignored, unchecked: runner.unchecked() };
  const isBlind = unread.length > 0 || restsOnGaps(current, proposal);
  const verdict = verdictOn(proposal, findings, isBlind);
  const exitCode = worstExit([
    verdict === 'refused' ? EXIT.problems : exitForFindings(findings, settings),
    exitForGaps(diagnosis, settings, isBlind),
  ]);
  return { proposal, verdict, diagnosis, accepted: counting.filter(isAccepted), exitCode };
}
