import { isDeleting, refOf } from '../../inventory/object';
import { textsOf } from '../../model/cluster/progress';
import { fact } from '../../model/evidence';
import type { AssessedCluster } from '../../model/model';
import { changesVersion } from '../../model/upgrade/proposal';
import { isBelow } from '../../model/versions';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { refusal } from './proposal-evidence';

const reasons = {
  deleting: 'The cluster is being deleted.',
  creating: 'The cluster is still being created.',
  changing: 'An earlier change of version, class or template is not complete.',
  'not-ready': 'A warning: a machine or an addon is not ready, as during scaling.',
};

function unsettled({ object, progress }: AssessedCluster): [keyof typeof reasons, string | undefined] {
  if (isDeleting(object)) return ['deleting', 'it is being deleted'];
  if (progress.creating) return ['creating', 'it is still being created'];
  return progress.changes.length ? ['changing', progress.changes[0]?.text] : ['not-ready', progress.unready[0]?.text];
}

const check: PreflightCheck<keyof typeof reasons> = {
  applies: ({ cluster, isLaterHop }) => !isLaterHop && !cluster.progress.statusless.includes(cluster.object),
  optional: ({ cluster }) => cluster.progress.gaps.map(({ kind }) => kind),
  run(proposal, { commands }) {
    const { cluster } = proposal;
    const { changes, unready } = cluster.progress;
    const [reason, why] = unsettled(cluster);
    // Waiting is no advice for someone who wants to go back. target-incompatible says what is.
    const goesBack = proposal.noRoute?.outcome === 'beyond' || isBelow(proposal.version, cluster.version ?? '0.0.0');
    if (!why) return [];
    const draft = {
      reason,
      object: refOf(cluster.object),
      summary: `the cluster is not settled: ${why}`,
      help: goesBack
        ? 'A patch cannot undo it. Only `kubectl cso abort-upgrade` can, while there is a way back.'
        : 'Let that finish before you start another change. If it is stuck, `kubectl cso doctor` says why, and whether it can be called off.',
      evidence: [fact(cluster.object, 'status', textsOf([...changes, ...unready]).join('; ') || why)],
      inspect: commands.cso(['upgrade-check', cluster.name, '--wait'], cluster.namespace),
    };
    const isEnforced =
      changesVersion(proposal) &&
      cluster.groups.some(({ managed, version }) => managed && version && version !== cluster.version);
    if ((isEnforced && reason === 'changing') || reason === 'deleting') return [refusal(draft)];
    return [{ ...draft, severity: reason === 'not-ready' ? 'warning' : 'error' }];
  },
};

export const upgradeInProgress = defineFinding({
  code: 'upgrade-in-progress',
  title: 'An earlier change is not complete',
  cause:
    'The cluster is still being created, deleted or upgraded. Cluster API refuses most version changes until that is over. Scaling is only a warning.',
  help: 'Wait with `kubectl cso upgrade-check CLUSTER --wait`, or find the cause with `kubectl cso doctor CLUSTER`.',
  reasons,
  checks: { preflight: check },
});
