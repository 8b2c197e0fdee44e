import type { Verdict } from '../diagnosis/state';
import { ANNOTATION } from '../inventory/keys';
import { divergedVersion } from '../model/cluster/diverged-version';
import { hasOwnVersionOverride } from '../model/upgrade/version-override';
import { nothingToDo, planned, type Decision } from './engine/plan';
import type { Repair } from './engine/repair';
import { readMainObject } from './engine/write';
import { CLUSTER_GONE } from './kit/addon-goals';
import { annotateStep } from './kit/annotate';
import { clusterTasks } from './kit/cluster-task';
import { untouchable } from './kit/guards';
import { MAY_PATCH_CLUSTERS } from './kit/nudge';
import { cannotUndo } from './kit/undo';

interface CheckRestored {
  type: 'version-check-restored';
}

function plan({ cluster }: Verdict, code: string): Decision<CheckRestored> {
  if (!hasOwnVersionOverride(cluster.object)) return nothingToDo('the annotation is gone');
  return (
    untouchable(cluster.object) ??
    planned<CheckRestored>({
      code,
      cluster: cluster.key,
      title: "turn Cluster API's version checks back on",
      steps: [{ ...annotateStep(cluster.object, ANNOTATION.skipVersionCheck, null), inverse: undefined }],
      goals: [{ type: 'version-check-restored' }],
      consequences: ['Cluster API validates version changes again. Nothing changes in the workload cluster.'],
      irreversible: 'this write, because the annotation is unsafe to keep',
      note: divergedVersion(cluster)?.isSetBack
        ? 'The abort is not finished: the control plane still has the new version. Run `kubectl cso abort-upgrade` again.'
        : undefined,
    })
  );
}

export const restoreVersionCheck: Repair<CheckRestored, 'restore-version-check'> = {
  name: 'restore-version-check',
  rbac: { role: 'repair-clusters', rules: [MAY_PATCH_CLUSTERS] },
  tasks: (finding, { session }) =>
    clusterTasks(restoreVersionCheck, finding, session, (verdict) => plan(verdict, finding.code)),
  async verify(_, done, { api }) {
    const cluster = await readMainObject(api, done);
    if (!cluster) return CLUSTER_GONE;
    return hasOwnVersionOverride(cluster)
      ? { state: 'failed', message: 'the annotation is there again' }
      : { state: 'met', message: 'the annotation is gone' };
  },
  undo: (done) => cannotUndo(done, '`abort-upgrade` sets it again if it needs it.'),
};
