import pLimit from 'p-limit';
import type { Report } from '../../contract/report';
import type { ClusterUpgrade } from '../../diagnosis/cluster-upgrade';
import { GROUP } from '../../inventory/kind';
import { isDeleting } from '../../inventory/object';
import type { Api } from '../../kube/api/api';
import { hasStatusCode } from '../../kube/api/errors';
import { storedCluster } from '../../kube/api/stored-cluster';
import { applierOf } from '../../model/upgrade/applier';
import { desiredState, type DesiredState } from '../../model/upgrade/desired-state';
import type { VariableEdits } from '../../model/upgrade/variables';
import { gitPatches } from '../../output/text/proposed-patch';
import { preflightReport } from '../../report/preflight';
import { usageError } from '../../util/errors';
import type { UpgradeOptions } from '../definitions/upgrade';
import { planReport, readPlan, requestFor } from './planning';

const PARALLEL_READS = 8;

/** A cluster with nothing to do gets a patch too, because the output replaces the file that holds its release. */
function getsPatch({ verdict: { cluster }, preflight, result }: ClusterUpgrade): boolean {
  if (preflight) return result.status === 'ready';
  return cluster.stack !== undefined && !isDeleting(cluster.object);
}

async function stateOf(
  upgrade: ClusterUpgrade,
  api: Api,
  edits: VariableEdits,
  chosen?: string,
): Promise<DesiredState> {
  const { cluster } = upgrade.verdict;
  const preferred = await storedCluster(api, cluster.object);
  const applier = applierOf(preferred);
  const apiVersion = chosen ? `${GROUP.capi}/${chosen}` : (applier?.apiVersion ?? cluster.object.apiVersion);
  const stored =
    apiVersion === cluster.object.apiVersion
      ? preferred
      : await storedCluster(api, cluster.object, apiVersion).catch((error: unknown) => {
          if (!hasStatusCode(error, 404)) throw error;
          throw usageError(`the management cluster does not serve ${apiVersion}`, 'Choose another with --api-version.');
        });
  return desiredState({ cluster, proposal: upgrade.preflight?.proposal, edits, apiVersion, stored, applier });
}

export async function emitPatches(
  cluster: string | undefined,
  target: string,
  options: UpgradeOptions,
): Promise<Report> {
  const request = requestFor(target, options, 'git');
  const planned = await readPlan(cluster, options, request, options.dryRun !== 'client');
  const api = planned.management?.api;
  if (!api) throw new Error('upgrade takes no files');
  const limit = pLimit(PARALLEL_READS);
  const states = planned.upgrades
    .filter(getsPatch)
    .map((each) => limit(stateOf, each, api, request.edits, options.apiVersion));
  process.stdout.write(gitPatches(await Promise.all(states)));
  // Here no run shows the plan and its warnings, so one cluster gets the report of its preflight.
  const preflight = cluster === undefined ? undefined : planned.upgrades[0]?.preflight;
  return preflight
    ? { ...preflightReport(preflight, request.commands), command: 'upgrade' }
    : planReport('upgrade', planned, request);
}
