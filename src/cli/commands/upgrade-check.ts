import { propose } from '../../checks/preflight/target';
import { usageError, type ExitCode } from '../../common/errors';
import { parseVersion } from '../../model/versions';
import { diagnose } from '../../report/diagnose';
import { patchFor, preflightReport } from '../../report/preflight';
import type { Report } from '../../report/types';
import { upgradeReport } from '../../report/upgrade';
import { dryRunClusterPatch } from '../../sources/api/dry-run';
import { noteEmptyScope, printReport, settingsFor } from '../reporting';
import { readSubject, theCluster } from '../subject';
import { waitForUpgrade, type WaitOptions } from './wait';

interface Options extends WaitOptions {
  to?: string;
  wait?: boolean;
}

function checkUsage(cluster: string | undefined, { to, wait, fix, yes, expectVersion }: Options): void {
  if (to !== undefined && (!to || !cluster)) throw usageError('--to needs a class, and the name of a cluster');
  if (fix && !(wait && yes)) {
    throw usageError('--fix goes with --wait and --yes', 'To be asked before each repair, use `kubectl cso fix`.');
  }
  if (expectVersion !== undefined && !parseVersion(expectVersion)) {
    throw usageError(`--expect-version takes a version such as v1.31.6, not "${expectVersion}"`);
  }
}

async function preflight(cluster: string | undefined, target: string, options: Options): Promise<Report> {
  const { model, live } = await readSubject(cluster, options, 'preflight');
  const proposal = propose(theCluster(model), target, model);
  const settings = settingsFor(options);
  const patch = patchFor(proposal);
  const dryRun = live && patch && (await dryRunClusterPatch(live.api, proposal.cluster.object, patch));
  return preflightReport(diagnose(model, settings), proposal, dryRun, settings);
}

export function run(cluster: string | undefined, options: Options): Promise<ExitCode> {
  return printReport('upgrade-check', options, async () => {
    checkUsage(cluster, options);
    if (options.to) return preflight(cluster, options.to, options);
    if (options.wait) return waitForUpgrade(cluster, options);
    const { model } = await readSubject(cluster, options, 'diagnosis');
    const settings = settingsFor(options);
    noteEmptyScope(model, 'clusters');
    return upgradeReport(diagnose(model, settings), settings, options.expectVersion);
  });
}
