import { refOf } from '../../inventory/object';
import { patchFor } from '../../model/upgrade/proposal';
import type { PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { errorTail, fact } from '../shared/evidence';

const check: PreflightCheck = {
  run(proposal) {
    const { cluster, dryRun, release } = proposal;
    const resource = 'clusters (dry run)';
    if (!dryRun) return patchFor(proposal) ? [{ cannotTell: { resource, reason: 'not-in-files' } }] : [];
    if (dryRun.outcome === 'forbidden')
      return [{ cannotTell: { resource, reason: 'forbidden', permission: dryRun.permission } }];
    // The operator's webhook has a say only on the classes of a stack.
    if (dryRun.outcome === 'failed' || (dryRun.outcome === 'unverified' && release)) {
      return [{ cannotTell: { resource, reason: dryRun.outcome, message: dryRun.message } }];
    }
    if (dryRun.outcome !== 'refused') return [];
    return [
      {
        severity: 'error',
        object: refOf(cluster.object),
        summary: `the API server refuses the change: ${errorTail(dryRun.message)}`,
        help: 'Fix the error that the API server returned.',
        evidence: [fact(cluster.object, 'server-side dry run', dryRun.message)],
      },
    ];
  },
};

export const upgradeRefused = defineFinding({
  code: 'upgrade-refused',
  title: 'The API server refuses the change',
  cause: 'The change was sent as a server-side dry run, and validation or an admission webhook turned it down.',
  help: 'Mend what the answer names.',
  reasons: {},
  rank: 900,
  explains: [],
  symptomOfOutage: [],
  steps: [],
  beforeUpgrade: 'unchanged',
  checks: { preflight: check },
  repair: null,
});
