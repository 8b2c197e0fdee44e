import { dryRunClusterPatch } from '../../kube/api/dry-run';
import { patchFor, propose } from '../../model/upgrade/proposal';
import { parseVersion } from '../../model/versions';
import { preflightReport } from '../../report/preflight';
import type { Report } from '../../report/types';
import { upgradeCheckReport } from '../../report/upgrade-check';
import { usageError, type ExitCode } from '../../util/errors';
import { noteEmptyScope, printReport } from '../reporting';
import { settingsFor } from '../settings';
import { diagnoseSource, theCluster } from '../source';
import { runWait, type WaitOptions } from './wait';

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
  const { diagnosis, management } = await diagnoseSource(cluster, options, 'preflight');
  const { model } = diagnosis;
  const proposal = propose(theCluster(model), target, model);
  const settings = settingsFor(options);
  const patch = patchFor(proposal);
  const dryRun = management && patch && (await dryRunClusterPatch(management.api, proposal.cluster.object, patch));
  return preflightReport(diagnosis, { ...proposal, dryRun }, settings);
}

export function run(cluster: string | undefined, options: Options): Promise<ExitCode> {
  return printReport('upgrade-check', options, async () => {
    checkUsage(cluster, options);
    if (options.to) return preflight(cluster, options.to, options);
    if (options.wait) return runWait(cluster, options);
    const { diagnosis } = await diagnoseSource(cluster, options, 'diagnosis');
    noteEmptyScope(diagnosis.model, 'clusters');
    return upgradeCheckReport(diagnosis, options);
  });
}
