import type { GapReason, State } from '../contract/common';
import { isDeleting } from '../inventory/object';
import { isRolling } from '../model/cluster/groups';
import type { Pending } from '../model/cluster/progress';
import type { AssessedCluster } from '../model/model';
import { plural } from '../util/words';
import { byCausalOrder, rootOf, type Finding } from './causes';

export const STATES = ['stuck', 'held', 'unknown', 'upgrading', 'creating', 'deleting', 'settled'] as const;

export interface Verdict {
  cluster: AssessedCluster;
  state: State;
  root?: Finding;
  /** The cluster's own findings, and those from outside that stop it. */
  findings: Finding[];
}

/** Something that the state rests on could not be read. */
export function hasGaps({ progress }: AssessedCluster): boolean {
  return progress.gaps.length > 0 || progress.statusless.length > 0;
}

/** Why the workload cluster, which was asked for, could not be read whole. */
export function workloadGap({ workload }: AssessedCluster): GapReason | undefined {
  if (workload?.problem) return workload.problem.reason;
  const outcomes = workload?.snapshot.contents.coverage.map(({ outcome }) => outcome);
  return outcomes?.find((outcome) => outcome === 'forbidden' || outcome === 'failed');
}

/** Why a source that was asked for could not be read whole. */
export const sourceGap = (cluster: AssessedCluster): GapReason | undefined =>
  workloadGap(cluster) ?? cluster.unread[0]?.problem.reason;

export function judge(cluster: AssessedCluster, findings: Finding[]): Verdict {
  const verdict = (state: State, root?: Finding): Verdict => ({ cluster, state, root, findings });
  const { progress } = cluster;
  if (isDeleting(cluster.object)) return verdict('deleting');
  if (progress.statusless.includes(cluster.object)) return verdict('unknown');
  if (!cluster.initialized) return verdict('creating');
  const ordered = findings.toSorted(byCausalOrder);
  const error = ordered.find(({ severity }) => severity === 'error');
  const hold = ordered.find(({ isHold }) => isHold);
  if (progress.changes.length > 0) {
    // Under a pause nothing moves whatever else is wrong, and the status that shows an error may be stale.
    if (hold && cluster.pausedBy) return verdict('held', hold);
    if (error) return verdict('stuck', rootOf(error));
    if (hold) return verdict('held', hold);
  }
  if (hasGaps(cluster)) return verdict('unknown');
  if (progress.creating) return verdict('creating');
  if (progress.changes.length > 0) return verdict('upgrading');
  return verdict(sourceGap(cluster) ? 'unknown' : 'settled');
}

/** The findings that keep an upgrade from being complete although its machines may be. */
export const unfinishedBy = ({ findings }: Verdict): Finding[] =>
  findings.filter(({ preventsCompletion }) => preventsCompletion);

/** Under a pause the status is stale, so an edit such as a new variable would not show. */
export function isComplete(verdict: Verdict): boolean {
  const { state, cluster } = verdict;
  return state === 'settled' && !cluster.pausedBy && !cluster.progress.unready.length && !unfinishedBy(verdict).length;
}

/** The error that keeps a cluster from completing its upgrade, if there is one. */
export function blockerOf(verdict: Verdict): Finding | undefined {
  if (verdict.state === 'stuck') return verdict.root;
  if (verdict.state !== 'settled' || isComplete(verdict)) return undefined;
  const isAboutMachines = ({ cluster, spec }: Finding) =>
    cluster?.key === verdict.cluster.key && spec.steps.includes('machines');
  const error = [...unfinishedBy(verdict), ...verdict.findings.filter(isAboutMachines)].find(
    ({ severity }) => severity === 'error',
  );
  return error && rootOf(error);
}

/** What a cluster waits for now. Undefined if it is complete. */
export function awaited(verdict: Verdict): Finding | Pending | undefined {
  if (isComplete(verdict)) return undefined;
  const { root, findings, cluster } = verdict;
  const { groups, changes, unready } = cluster.progress;
  const wait = findings
    .toSorted(byCausalOrder)
    .find(({ dueAt, cause, cluster: owner }) => owner && !cause && dueAt !== undefined);
  const telling = root ?? blockerOf(verdict) ?? wait ?? unfinishedBy(verdict)[0];
  if (telling) return telling;
  // The Cluster's own conditions stay False through the whole rollout, so the group whose turn it is says more.
  const rolling = groups.find(({ group, change }) => change && isRolling(group));
  if (rolling) {
    const { group, done, total } = rolling;
    return { kind: 'machines', text: `${group.name}: ${done} of ${plural(total, 'machine')} replaced` };
  }
  const stages = cluster.addon?.hook ? changes.find(({ kind }) => kind === 'addons') : undefined;
  return stages ?? changes[0] ?? unready[0];
}

export const inWords = (item: Finding | Pending | undefined): string | undefined =>
  item && ('summary' in item ? item.summary : item.text);

export const waitingFor = (verdict: Verdict): string | undefined => inWords(awaited(verdict));
