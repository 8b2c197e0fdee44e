import type { ExitCode } from '../contract/common';
import type { AbnormalReport, FindingReport } from '../contract/finding';
import type { Report } from '../contract/report';
import { byCausalOrder, type Finding } from '../diagnosis/causes';
import type { Diagnosis } from '../diagnosis/diagnose';
import { STATES, type Verdict } from '../diagnosis/state';
import { bySeverity } from '../findings/finding';
import { saveCommand } from '../inventory/how-to-save';
import { nameOf, namespaceOf, splitKey } from '../inventory/object';
import { abnormalities } from '../model/cluster/abnormal';
import { missingClusters } from '../model/missing-clusters';
import { PROVIDERS } from '../model/platform/providers';
import { compareText, groupBy, present } from '../util/collections';
import { EXIT, type UserError } from '../util/errors';
import { formatTime, timeOrNull } from '../util/time';
import { alsoChecked } from './also-checked';
import { cleanText } from './clean-text';
import { describeCluster } from './cluster';

const notLookedInside = (isLive: boolean) =>
  `Not checked: the inside of the workload cluster (addons, PodDisruptionBudgets). ${isLive ? 'Add --workload.' : 'That needs --workload on a live cluster.'}`;

export function describeFinding(finding: Finding): FindingReport {
  const { code, severity, object, summary, help, evidence } = finding;
  return {
    id: finding.id,
    code,
    reason: finding.reason ?? null,
    severity,
    cluster: finding.cluster?.key ?? null,
    object,
    summary,
    help,
    evidence,
    causedBy: finding.cause?.code ?? null,
    causeId: finding.cause?.id ?? null,
    manual: finding.manual ?? [],
    manifests: finding.manifests,
    repair: finding.repair ?? null,
    inspect: finding.inspect ?? null,
    since: timeOrNull(finding.since),
    failsCheck: false,
    affects: (finding.affects ?? []).map(({ key }) => key),
  };
}

/** So that a cause for which there is no rule is still shown. */
function alsoAbnormal({ verdicts, model }: Diagnosis): Map<Finding, AbnormalReport[]> {
  const stuck = verdicts.flatMap((verdict) =>
    verdict.state === 'stuck' && verdict.root ? [{ ...verdict, root: verdict.root }] : [],
  );
  const unquoted = ({ cluster, findings }: Verdict) =>
    abnormalities(
      cluster,
      model,
      findings.flatMap(({ evidence }) => evidence),
    );
  return new Map(
    [...groupBy(stuck, ({ root }) => root)].map(([root, stopped]) => [
      root,
      stopped
        .flatMap(unquoted)
        .sort((a, b) => (a.since ?? 0) - (b.since ?? 0))
        .map(({ since, isEcho, ...evidence }) => ({ ...evidence, since: timeOrNull(since), echo: isEcho })),
    ]),
  );
}

export function buildReport(
  command: Report['command'],
  diagnosis: Diagnosis,
  exitCode: ExitCode,
  extra: Partial<Report> = {},
  failsCheck: (verdict: Verdict) => boolean = () => false,
): Report {
  const { model, verdicts, findings, ignored, unchecked } = diagnosis;
  const { clock, source, skipped = [], notes = [] } = model.snapshot.contents;
  const clusters = verdicts
    .toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state))
    .map((verdict) => describeCluster(verdict, { command, diagnosis, failsCheck: failsCheck(verdict) }));
  const vouchesBlindly = clusters.some(({ workload, state }) => workload === 'not-checked' && state === 'settled');
  const [partial] = missingClusters(model);
  const worst = findings.toSorted(bySeverity)[0]?.severity;
  const fails = ({ severity }: Finding) => exitCode === EXIT.problems && severity === worst && severity !== 'info';
  const abnormal = alsoAbnormal(diagnosis);
  return cleanText({
    schemaVersion: 1,
    command,
    exitCode,
    time: formatTime(model.now),
    clock,
    clusters,
    findings: findings
      .toSorted(
        (a, b) => bySeverity(a, b) || byCausalOrder(a, b) || compareText(a.cluster?.key ?? '', b.cluster?.key ?? ''),
      )
      .map((finding) => ({
        ...describeFinding(finding),
        alsoAbnormal: abnormal.get(finding),
        failsCheck: fails(finding),
      })),
    ignored: ignored.length,
    unchecked,
    providers: model.providers.map(({ id, version, deployment }) => ({
      name: PROVIDERS[id].label,
      version: version ?? null,
      namespace: namespaceOf(deployment),
      deployment: nameOf(deployment),
    })),
    skipped,
    collect: partial === undefined ? undefined : { command: saveCommand(splitKey(partial).namespace) },
    notes: present([
      ...notes,
      vouchesBlindly && notLookedInside(source === 'live'),
      command === 'doctor' && alsoChecked(model),
    ]),
    ...extra,
  });
}

/** The report of a run that could not look at all. */
export function failureReport(command: Report['command'], error: UserError): Report {
  return cleanText({
    schemaVersion: 1,
    command,
    exitCode: error.exitCode,
    time: formatTime(Date.now()),
    clock: 'now',
    clusters: [],
    findings: [],
    ignored: 0,
    unchecked: [
      {
        resource: command === 'stacks' ? 'clusterstacks' : 'clusters',
        reason: 'failed',
        codes: [],
        message: error.message,
      },
    ],
    providers: [],
    skipped: [],
    notes: [],
    ...(command === 'stacks' && { stacks: [] }),
    error: { message: error.message, hint: error.hint ?? null },
  });
}
