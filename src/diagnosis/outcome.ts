// What a cluster's state means. Exit codes, the wait, the plan and the soak are tables over this answer.
import type { GapReason } from '../contract/common';
import { meaningBeforeUpgrade } from '../findings/finding';
import { isFleet } from '../inventory/snapshot';
import type { Pending } from '../model/cluster/progress';
import type { AssessedCluster } from '../model/model';
import type { Proposal } from '../model/upgrade/proposal';
import { present } from '../util/collections';
import { byCausalOrder, isNamedIn, rootOf, type Finding } from './causes';
import type { Diagnosis } from './diagnose';
import { awaited, blockerOf, isComplete, sourceGap, unfinishedBy, type Verdict } from './state';

export type Question =
  /** Is the upgrade finished, with every machine there and ready? */
  | 'is-it-over'
  /** Is no change outstanding? In a fleet, some cluster is always scaling or paused. */
  | 'is-the-change-over'
  /** Is it over, and is there nothing that would refuse the next upgrade? */
  | 'is-it-healthy';

export type Outcome =
  | { is: 'complete' }
  | { is: 'moving'; on?: Finding | Pending }
  /** Someone holds it on purpose, and can let it go on at any time. */
  | { is: 'held'; by?: Finding }
  /** Without a finding, the cluster is being deleted. */
  | { is: 'blocked'; by?: Finding }
  | { is: 'unknown'; gap: GapReason | 'no-status' };

/** Why something that the answer rests on is missing. What cannot pass by itself comes first. */
export function gapOf({ cluster, state }: Verdict): GapReason | 'no-status' | undefined {
  const { statusless, gaps } = cluster.progress;
  // Files hold no machines of a cluster that has none yet, or none any more.
  const mayBeEmpty = state === 'creating' || state === 'deleting';
  const reasons = present([...gaps.map(({ reason }) => reason), !mayBeEmpty && sourceGap(cluster)]).filter(
    (reason) => !mayBeEmpty || reason !== 'not-in-files',
  );
  return reasons.find((reason) => reason !== 'failed') ?? reasons[0] ?? (statusless.length ? 'no-status' : undefined);
}

/** Whether a finding about the present refuses an upgrade. The preflight and the soak share this rule. */
export function weighBeforeUpgrade(
  finding: Finding,
  cluster: AssessedCluster,
  proposal?: Proposal,
): 'refuses' | 'is-reported' | 'irrelevant' {
  const meaning = meaningBeforeUpgrade(finding, cluster, proposal);
  if (meaning === 'irrelevant') return meaning;
  const { severity } = finding;
  const refuses =
    severity === 'error' || meaning === 'blocks' || (meaning === 'blocks-once-lasted' && severity === 'warning');
  return refuses ? 'refuses' : 'is-reported';
}

function obstaclesOf({ cluster, findings }: Verdict, accepted: string[]): Finding[] {
  return findings
    .filter((finding) => !isNamedIn(accepted, finding) && weighBeforeUpgrade(finding, cluster) === 'refuses')
    .sort(byCausalOrder);
}

/** `accepted` are the risks that the user has taken. They do not count against a cluster's health. */
export function outcomeOf(verdict: Verdict, question: Question, accepted: string[] = []): Outcome {
  const { state, cluster, root } = verdict;
  if (state === 'deleting') return { is: 'blocked' };
  const blocker = blockerOf(verdict);
  if (blocker) return { is: 'blocked', by: blocker };
  if (state === 'held') return { is: 'held', by: root };
  const obstacles = question === 'is-it-healthy' ? obstaclesOf(verdict, accepted) : [];
  const isIdle = state === 'settled';
  if (isIdle && cluster.pausedBy && question !== 'is-the-change-over') {
    return { is: 'held', by: verdict.findings.find(({ code }) => code === 'cluster-paused') };
  }
  // One that is still a normal wait can pass by itself, as when an autoscaler has just added a Machine.
  const lasting = obstacles.find(({ severity }) => severity !== 'info');
  if (lasting) return { is: 'blocked', by: rootOf(lasting) };
  const gap = gapOf(verdict);
  if (gap) return { is: 'unknown', gap };
  const isOver = question === 'is-the-change-over' ? isIdle && !unfinishedBy(verdict).length : isComplete(verdict);
  return isOver && !obstacles.length ? { is: 'complete' } : { is: 'moving', on: awaited(verdict) ?? obstacles[0] };
}

/** The question of `upgrade-check`, and the clusters of which it is asked. */
export function judgedBy({ verdicts, model }: Diagnosis): { question: Question; verdicts: Verdict[] } {
  if (!isFleet(model.scope)) return { question: 'is-it-over', verdicts };
  const isUp = ({ state }: Verdict) => state !== 'creating' && state !== 'deleting';
  return { question: 'is-the-change-over', verdicts: verdicts.filter(isUp) };
}
