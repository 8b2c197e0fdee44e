import { isDeleting } from '../inventory/object';
import type { AssessedCluster } from '../model/model';
import type { State } from '../report/types';
import { byCausalOrder, rootOf, type Finding } from './causes';

export interface Verdict {
  cluster: AssessedCluster;
  state: State;
  root?: Finding;
  /** The cluster's own findings, and those from outside that stop it. */
  findings: Finding[];
}

/** Something that the answer rests on could not be read. */
export function hasGaps({ progress }: AssessedCluster): boolean {
  return progress.gaps.length > 0 || progress.statusless.length > 0;
}

export function judge(cluster: AssessedCluster, findings: Finding[]): Verdict {
  const verdict = (state: State, root?: Finding): Verdict => ({ cluster, state, root, findings });
  const { progress } = cluster;
  if (isDeleting(cluster.object)) return verdict('deleting');
  if (progress.statusless.includes(cluster.object)) return verdict('unknown');
  if (!cluster.initialized) return verdict('creating');
  const ordered = [...findings].sort(byCausalOrder);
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
  return verdict(progress.changes.length > 0 ? 'upgrading' : 'settled');
}

/** Under a pause the status is stale, so an edit such as a new variable would not show. */
export const isComplete = ({ state, cluster }: Verdict): boolean =>
  state === 'settled' && !cluster.pausedBy && cluster.progress.unready.length === 0;
