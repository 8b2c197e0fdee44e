import type { ExitCode } from '../../contract/common';
import { parseVersion } from '../../model/versions';
import { upgradeCheckReport } from '../../report/upgrade-check';
import { usageError } from '../../util/errors';
import type { UpgradeCheckOptions } from '../definitions/upgrade-check';
import { requireSelector } from '../repairing';
import { noteEmptyScope, printReport } from '../reporting';
import { diagnoseSource } from '../source';
import { runWait } from './wait';

function checkUsage(cluster: string | undefined, options: UpgradeCheckOptions): void {
  const { to, proposed, wave, wait, fix, yes, record, expectVersion, expectClass, set, unset, accept } = options;
  if (to === '' || expectClass === '') {
    throw usageError(`the value of ${to === '' ? '--to' : '--expect-class'} is empty`);
  }
  if (to !== undefined && cluster === undefined && !options.allNamespaces && !options.selector) {
    throw usageError('--to needs the name of a cluster, or a fleet with -A or -l');
  }
  if (to === undefined && (set ?? unset ?? (!proposed && accept))) {
    throw usageError('--set, --unset and --accept go with --to');
  }
  if (wave && (to === undefined || cluster !== undefined)) throw usageError('--wave goes with --to, for a fleet');
  if (record !== undefined && !wait) throw usageError('--record goes with --wait');
  if (fix) requireSelector(options);
  if (fix && !(wait && yes)) {
    throw usageError('--fix goes with --wait and --yes', 'To be asked before each repair, use `kubectl cso fix`.');
  }
  if (expectVersion !== undefined && !parseVersion(expectVersion)) {
    throw usageError(`--expect-version takes a version such as v1.31.6, not "${expectVersion}"`);
  }
}

export function run(cluster: string | undefined, options: UpgradeCheckOptions): Promise<ExitCode> {
  return printReport('upgrade-check', options, async () => {
    checkUsage(cluster, options);
    // These load the libraries that evaluate a class, which the other forms do not need.
    if (options.proposed) return (await import('./preflight')).checkProposed(cluster, options.proposed, options);
    if (options.to && cluster === undefined) {
      return (await import('../upgrade/planning')).checkFleet(options.to, options);
    }
    if (options.to) return (await import('./preflight')).checkTarget(cluster, options.to, options);
    if (options.wait) return runWait(cluster, options);
    const { diagnosis } = await diagnoseSource(cluster, options, 'diagnosis');
    noteEmptyScope(diagnosis.model, 'clusters');
    return upgradeCheckReport(diagnosis, options);
  });
}
