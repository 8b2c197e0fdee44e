import { refOf } from '../../inventory/object';
import { fact } from '../../model/evidence';
import { errorTail } from '../../model/messages';
import type { CannotTell, PreflightCheck } from '../check';
import { defineFinding } from '../finding';
import { presentTopology, refusal, targetKinds } from './proposal-evidence';

const check: PreflightCheck = {
  applies: ({ isLaterHop }) => !isLaterHop,
  // Without the release, there is no version to send.
  optional: targetKinds,
  run(proposal) {
    const { cluster, dryRun, release, patch } = proposal;
    // A manifest can be refused although it changes nothing that is judged here.
    if (!patch && dryRun?.outcome !== 'refused' && dryRun?.outcome !== 'malformed') return [];
    const cannotTell = (why: Omit<CannotTell['cannotTell'], 'resource'>) => [
      { cannotTell: { resource: 'clusters (dry run)', ...why } },
    ];
    switch (dryRun?.outcome) {
      case undefined:
        return cannotTell({ reason: 'not-in-files' });
      case 'deferred':
      case 'accepted':
        return [];
      case 'forbidden':
        return cannotTell({ reason: 'forbidden', permission: dryRun.permission });
      case 'failed':
        return cannotTell({ reason: 'failed', message: dryRun.message });
      case 'unverified':
        // The operator's webhook validates only the classes of a stack.
        return release ? cannotTell({ reason: 'unverified', message: dryRun.message }) : [];
      case 'malformed':
        return [
          refusal({
            object: refOf(cluster.object),
            summary: `the manifest is not valid: ${dryRun.message}`,
            help: 'Correct the manifest. The API server would refuse it, or drop the misplaced fields.',
            evidence: [presentTopology(proposal)],
          }),
        ];
      case 'refused':
        return [
          refusal({
            object: refOf(cluster.object),
            summary: `the API server refuses the change: ${errorTail(dryRun.message)}`,
            help: 'Fix the error that the API server returned.',
            evidence: [fact(cluster.object, 'server-side dry run', dryRun.message)],
          }),
        ];
    }
  },
};

export const upgradeRefused = defineFinding({
  code: 'upgrade-refused',
  title: 'The API server refuses the change',
  cause:
    'The change was sent as a server-side dry run, and validation or an admission webhook refused it. A manifest is sent whole, with strict field validation.',
  help: 'Fix the error that the API server returned.',
  checks: { preflight: check },
});
