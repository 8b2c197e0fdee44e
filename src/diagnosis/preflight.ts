import { targetKinds } from '../findings/preflight/shared';
import type { Proposal } from '../model/upgrade/proposal';
import { present } from '../util/collections';
import { worstExit, type ExitCode } from '../util/errors';
import type { Finding } from './causes';
import type { Diagnosis, Settings } from './diagnose';
import { exitForFindings, exitForGaps, restsOnGap, type Policy } from './exit-code';
import { ignoring } from './ignore';
import { Runner } from './runner';

export interface Preflight {
  proposal: Proposal;
  /** With the findings as they count for this upgrade. */
  diagnosis: Diagnosis;
  passes: boolean;
  exitCode: ExitCode;
}

function asObstacle(finding: Finding, proposal: Proposal): Finding | undefined {
  const { beforeUpgrade } = finding.spec;
  const meaning = typeof beforeUpgrade === 'function' ? beforeUpgrade(finding, proposal) : beforeUpgrade;
  if (meaning === 'irrelevant') return undefined;
  const blocks = meaning === 'blocks' || (meaning === 'blocks-once-lasted' && finding.severity === 'warning');
  return blocks ? { ...finding, severity: 'error' } : finding;
}

export function judgePreflight(current: Diagnosis, proposal: Proposal, settings: Settings & Policy): Preflight {
  const { model } = current;
  const runner = new Runner({ model, ...settings }, current);
  const predicted = runner.run('preflight', proposal, proposal.cluster);
  const isIgnored = ignoring(model, settings.ignore);
  const findings = [
    ...predicted.filter((finding) => !isIgnored(finding)),
    ...present(current.findings.map((finding) => asObstacle(finding, proposal))),
  ];
  const ignored = [...current.ignored, ...predicted.filter(isIgnored)];
  const diagnosis = { ...current, findings, ignored, unchecked: runner.unchecked() };
  const restsOnGaps =
    current.verdicts.some(restsOnGap) ||
    targetKinds(proposal).some(({ kind, namespace }) => model.snapshot.gap(kind, namespace));
  return {
    proposal,
    diagnosis,
    passes: !restsOnGaps && !findings.some(({ severity }) => severity === 'error'),
    exitCode: worstExit([exitForFindings(findings, settings), exitForGaps(diagnosis, settings, restsOnGaps)]),
  };
}
