import { byCausalOrder, type Finding } from '../diagnosis/causes';
import type { Diagnosis } from '../diagnosis/diagnose';
import { isComplete, type Verdict } from '../diagnosis/state';
import { bySeverity } from '../findings/finding';
import { nameOf, namespaceOf, titleOf } from '../inventory/object';
import { changeStart } from '../model/cluster/activity';
import { runningVersion } from '../model/cluster/cluster';
import { PROVIDERS } from '../model/platform/providers';
import { compareText, mapStrings } from '../util/collections';
import type { ExitCode, UserError } from '../util/errors';
import { maskSecrets } from '../util/secrets';
import { formatTime } from '../util/time';
import { oneLine } from '../util/words';
import { stepsOf } from './steps';
import { STATES, type ClusterReport, type FindingReport, type Report } from './types';

const FREE_TEXT = new Set(['summary', 'value', 'message', 'detail', 'left', 'whyNotReady']);

const timeOrNull = (ms: number | undefined) => (ms === undefined ? null : formatTime(ms));

/** Controllers' messages pass through here on their way to every output format. */
export function cleanText<T>(data: T): T {
  return mapStrings(data, (text, key) => (FREE_TEXT.has(key) ? oneLine(maskSecrets(text)) : text));
}

function describeCluster(verdict: Verdict): ClusterReport {
  const { cluster, state, root } = verdict;
  const { changes, unready, gaps, statusless } = cluster.progress;
  const unjudged = statusless.includes(cluster.object);
  return {
    namespace: cluster.namespace,
    name: cluster.name,
    state,
    class: cluster.className ?? null,
    desiredVersion: cluster.version ?? null,
    runningVersion: runningVersion(cluster) ?? null,
    rootCause: root?.code ?? null,
    since: timeOrNull(root?.since ?? (state === 'upgrading' ? changeStart(cluster) : undefined)),
    complete: isComplete(verdict),
    left: [
      ...(cluster.pausedBy ? ['the cluster is paused, so its status is stale'] : []),
      ...statusless.map((object) => `${titleOf(object)} has no status`),
      ...(unjudged ? [] : [...changes, ...unready, ...gaps.map(({ kind }) => `${kind.resource} could not be read`)]),
    ],
    steps: unjudged || state === 'deleting' ? [] : stepsOf(verdict),
  };
}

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
    repair: finding.repair ?? null,
    inspect: finding.inspect ?? null,
    since: timeOrNull(finding.since),
    affects: (finding.affects ?? []).map(({ key }) => key),
  };
}

export function buildReport(
  command: Report['command'],
  diagnosis: Diagnosis,
  exitCode: ExitCode,
  extra: Partial<Report> = {},
): Report {
  const { model, verdicts, findings, ignored, unchecked } = diagnosis;
  return cleanText({
    schemaVersion: 1,
    command,
    exitCode,
    time: formatTime(model.now),
    clock: model.snapshot.contents.clock,
    clusters: verdicts.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state)).map(describeCluster),
    findings: findings
      .toSorted(
        (a, b) => bySeverity(a, b) || byCausalOrder(a, b) || compareText(a.cluster?.key ?? '', b.cluster?.key ?? ''),
      )
      .map(describeFinding),
    ignored: ignored.length,
    unchecked,
    providers: model.providers.map(({ id, version, deployment }) => ({
      name: PROVIDERS[id].label,
      version: version ?? null,
      namespace: namespaceOf(deployment),
      deployment: nameOf(deployment),
    })),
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
    ...(command === 'stacks' && { stacks: [] }),
    error: { message: error.message, hint: error.hint ?? null },
  });
}
