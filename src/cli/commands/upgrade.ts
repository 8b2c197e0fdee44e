import type { ExitCode } from '../../contract/common';
import type { Report } from '../../contract/report';
import { targetsReport } from '../../report/upgrade-targets';
import { usageError } from '../../util/errors';
import type { UpgradeOptions } from '../definitions/upgrade';
import { requireSelector } from '../repairing';
import { noteEmptyScope, printReport } from '../reporting';
import { connectToCluster, diagnoseLive } from '../source';
import { emitPatches } from '../upgrade/emit';
import { runUpgrade } from '../upgrade/running';

function checkUsage(cluster: string | undefined, options: UpgradeOptions): void {
  const { to, wait, soak, emit, allNamespaces, selector, wave, reapply, verify } = options;
  requireSelector(options);
  if (to === '') throw usageError('the target of --to is empty');
  // An unset shell variable must not pass as a test.
  if (verify?.trim() === '') throw usageError('the command of --verify is empty');
  if (options.apiVersion && !emit) throw usageError('--api-version goes with --emit');
  if (to === undefined && emit) throw usageError('--emit needs --to');
  if (cluster === undefined && to !== undefined && !allNamespaces && !selector) {
    throw usageError('name a cluster, or choose a fleet with -A or -l');
  }
  if (cluster !== undefined && wave) throw usageError('--wave is for a fleet: give -A or -l instead of a cluster');
  if (!wait && cluster === undefined) throw usageError('--no-wait is for one cluster');
  if (!wait && (soak > 0 || reapply || verify !== undefined)) {
    throw usageError('--no-wait cannot go with --soak, --reapply or --verify');
  }
}

async function listTargets(cluster: string | undefined, options: UpgradeOptions): Promise<Report> {
  const { management, scope } = await connectToCluster(cluster, { ...options, workload: false, logs: false });
  const diagnosis = await diagnoseLive(management, scope, 'overview');
  noteEmptyScope(diagnosis.model, 'clusters');
  return targetsReport(diagnosis, management.inspector.inspection.commands);
}

export function run(cluster: string | undefined, options: UpgradeOptions): Promise<ExitCode> {
  // With --emit, stdout is for the patch alone.
  const stream = options.emit ? process.stderr : process.stdout;
  const produce = async () => {
    checkUsage(cluster, options);
    if (options.to === undefined) return listTargets(cluster, options);
    return options.emit ? emitPatches(cluster, options.to, options) : runUpgrade(cluster, options.to, options);
  };
  return printReport('upgrade', options, produce, stream);
}
