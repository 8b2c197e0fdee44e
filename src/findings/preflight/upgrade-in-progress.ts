import { isDeleting, refOf } from '../../inventory/object';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { fact } from '../shared/evidence';

const check: PreflightCheck = {
  applies: ({ cluster }) => !cluster.progress.statusless.includes(cluster.object),
  run({ cluster }, { commands }) {
    const { changes, unready, creating } = cluster.progress;
    const busy = isDeleting(cluster.object)
      ? 'it is being deleted'
      : creating
        ? 'it is still being created'
        : changes[0];
    const reason = busy ?? unready[0];
    if (!reason) return [];
    return [
      {
        severity: busy ? 'error' : 'warning',
        object: refOf(cluster.object),
        summary: `the cluster is not at rest: ${reason}`,
        help: 'Let that finish before you start another change.',
        evidence: [fact(cluster.object, 'status', [...changes, ...unready].join('; ') || reason)],
        inspect: commands.cso(['upgrade-check', cluster.name, '--wait'], cluster.namespace),
      },
    ];
  },
};

export const upgradeInProgress = defineFinding({
  code: 'upgrade-in-progress',
  title: 'An earlier change is not through',
  cause:
    'The cluster is still being created, deleted or upgraded, and Cluster API refuses most version changes until that is over. Mere scaling is a warning.',
  help: 'Wait with `kubectl cso upgrade-check CLUSTER --wait`, or find the cause with `kubectl cso doctor CLUSTER`.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { preflight: check },
  repair: null,
});
