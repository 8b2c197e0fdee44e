import type { ClusterReport, MachineReport, ProgressReport } from '../contract/cluster';
import type { Report } from '../contract/report';
import { obstacleOnTheWayBack, releaseFaults } from '../diagnosis/correction';
import type { Diagnosis } from '../diagnosis/diagnose';
import { hasGaps, isComplete, unfinishedBy, waitingFor, workloadGap, type Verdict } from '../diagnosis/state';
import { titleOf } from '../inventory/object';
import { credentialExpiry } from '../model/cloud/readings';
import { upgradeStart } from '../model/cluster/activity';
import { certificatesExpiry, runningVersion } from '../model/cluster/cluster';
import { machineRows } from '../model/cluster/machine-rows';
import { estimateRemaining } from '../model/cluster/pace';
import { hasMachinesToRoll, isChanging, textsOf } from '../model/cluster/progress';
import { gitOpsOwner } from '../model/gitops';
import type { AssessedCluster } from '../model/model';
import { correctedRelease } from '../model/upgrade/correction';
import { newerReleases } from '../model/upgrade/open-targets';
import { wayBack } from '../model/upgrade/way-back';
import { present, unique } from '../util/collections';
import { SECOND, timeOrNull } from '../util/time';
import { stepsOf } from './steps';

export function assessmentOf(verdict: Verdict, command: Report['command']): string {
  const { state, findings } = verdict;
  if (!isComplete(verdict)) return state === 'settled' ? 'settled, but not complete' : state;
  if (command !== 'doctor') return 'upgrade complete';
  return findings.some(({ severity, cluster }) => cluster && severity !== 'info') ? 'settled' : 'healthy';
}

export function whatIsLeft(verdict: Verdict): string[] {
  const { cluster } = verdict;
  const { changes, unready, gaps, statusless } = cluster.progress;
  const caveats = present([
    cluster.pausedBy && 'the cluster is paused, so its status is stale',
    ...statusless.map((object) => `${titleOf(object)} has no status`),
  ]);
  if (statusless.includes(cluster.object)) return caveats;
  const left = present([
    ...caveats,
    ...textsOf([...changes, ...unready]),
    ...unfinishedBy(verdict).map(({ summary }) => summary),
    ...gaps.map(({ kind }) => `${kind.resource} could not be read`),
    workloadGap(cluster) && 'the workload cluster could not be read',
    ...cluster.unread.map(({ source }) => `the ${source.resource} could not be read`),
  ]);
  return unique(left);
}

export function workloadOf(cluster: AssessedCluster): ClusterReport['workload'] {
  if (!cluster.workload) return 'not-checked';
  return workloadGap(cluster) ? 'unreadable' : 'checked';
}

function progressOf(cluster: AssessedCluster, now: number): ProgressReport | null {
  const { groups } = cluster.progress;
  const total = groups.reduce((sum, group) => sum + group.total, 0);
  if (!isChanging(cluster) || !hasMachinesToRoll(cluster) || hasGaps(cluster) || !total) return null;
  const done = groups.reduce((sum, group) => sum + group.done, 0);
  const remaining = estimateRemaining(cluster, now);
  return {
    percent: Math.floor((100 * done) / total),
    remainingSeconds: remaining === undefined ? null : Math.round(remaining / SECOND),
  };
}

const machinesOf = (cluster: AssessedCluster): MachineReport[] =>
  machineRows(cluster).map(({ name, group, version, phase, since }) => ({
    name,
    group,
    version: version ?? null,
    phase,
    since: timeOrNull(since),
  }));

function stateSince({ cluster, state, root }: Verdict): number | undefined {
  if (root?.since === undefined) return state === 'upgrading' ? upgradeStart(cluster) : undefined;
  // A cause, such as a budget or an outage, can be older than the upgrade that it stops.
  return Math.max(root.since, upgradeStart(cluster) ?? 0);
}

function callOffOf(verdict: Verdict, { model, commands }: Diagnosis): ClusterReport['callOff'] {
  const { cluster } = verdict;
  const way = wayBack(cluster, model);
  if (way.state === 'none') return null;
  if (way.state === 'open' && obstacleOnTheWayBack(verdict)) {
    const summary =
      'Calling this upgrade off does not help: that replaces machines too, and they would meet the same obstacle.';
    return { possible: true, summary, command: null };
  }
  if (way.state === 'open') {
    const summary = `This upgrade can still be called off, back to ${way.className} (${way.version}):`;
    return { possible: true, summary, command: commands.cso(['abort-upgrade', cluster.name], cluster.namespace) };
  }
  const lead =
    way.state === 'closed'
      ? 'This upgrade cannot be called off'
      : 'It is not known whether this upgrade can be called off';
  return { possible: false, summary: `${lead}, because ${way.why}.`, command: null };
}

function correctionOf(verdict: Verdict, { commands }: Diagnosis): ClusterReport['correction'] {
  const { cluster } = verdict;
  const className = releaseFaults(verdict).length ? correctedRelease(cluster)?.id.className : undefined;
  if (!className) return null;
  const switchTo = ['upgrade', cluster.name, '--to', className];
  const owner = gitOpsOwner(cluster.object);
  return {
    class: className,
    summary: `If the release is at fault, switch this upgrade to ${className}${owner ? `, through ${owner}` : ''}:`,
    command: commands.cso(owner ? [...switchTo, '--emit'] : switchTo, cluster.namespace),
  };
}

export interface ClusterView {
  command: Report['command'];
  diagnosis: Diagnosis;
  failsCheck?: boolean;
}

export function describeCluster(
  verdict: Verdict,
  { command, diagnosis, failsCheck = false }: ClusterView,
): ClusterReport {
  const { cluster, state, root } = verdict;
  const complete = isComplete(verdict);
  const hasSteps = !cluster.progress.statusless.includes(cluster.object) && state !== 'deleting';
  const left = whatIsLeft(verdict);
  return {
    namespace: cluster.namespace,
    name: cluster.name,
    state,
    class: cluster.className ?? null,
    desiredVersion: cluster.version ?? null,
    runningVersion: runningVersion(cluster) ?? null,
    rootCause: root?.code ?? null,
    since: timeOrNull(stateSince(verdict)),
    complete,
    assessment: assessmentOf(verdict, command),
    failsCheck,
    waitingFor: waitingFor(verdict) ?? left[0] ?? null,
    workload: workloadOf(cluster),
    progress: state === 'upgrading' ? progressOf(cluster, diagnosis.model.now) : null,
    callOff: state === 'stuck' || state === 'held' ? callOffOf(verdict, diagnosis) : null,
    correction: correctionOf(verdict, diagnosis),
    certificatesExpireAt: timeOrNull(certificatesExpiry(cluster)),
    cloudCredentialExpiresAt: timeOrNull(credentialExpiry(cluster, diagnosis.model)),
    newerRelease: newerReleases(cluster).patch?.id.className ?? null,
    left,
    steps: hasSteps ? stepsOf(verdict) : [],
    machines: complete && diagnosis.verdicts.length > 1 ? undefined : machinesOf(cluster),
  };
}
