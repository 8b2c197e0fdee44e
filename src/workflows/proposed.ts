// Judges the Cluster manifests of a pull request against the live clusters.
import pLimit from 'p-limit';
import type { Diagnosis } from '../diagnosis/diagnose';
import type { Preflight, PreflightSettings } from '../diagnosis/preflight';
import type { DryRun } from '../inventory/dry-run';
import type { Fields } from '../inventory/fields';
import { KINDS } from '../inventory/kinds';
import type { Api } from '../kube/api/api';
import { dryRunManifest } from '../kube/api/dry-run';
import { storedCluster } from '../kube/api/stored-cluster';
import type { Cluster } from '../model/cluster/cluster';
import { parseFailedCall } from '../model/platform/webhooks';
import { applierOf, isWholeManifest } from '../model/upgrade/applier';
import { whyMalformed } from '../model/upgrade/malformed';
import { proposeManifest } from '../model/upgrade/manifest';
import type { Proposal } from '../model/upgrade/proposal';
import { cannotTell } from '../util/errors';
import { listOf } from '../util/words';
import { runPreflights, type PreflightTools } from './preflight';

const PARALLEL_DRY_RUNS = 8;

async function tryManifest(manifest: Fields, { object }: Cluster, api: Api | undefined): Promise<DryRun | undefined> {
  const message = whyMalformed(manifest);
  if (message) return { outcome: 'malformed', message };
  if (!api) return undefined;
  const applier = applierOf(await storedCluster(api, object));
  const isApplied = applier?.isServerSide && isWholeManifest(manifest, applier);
  return dryRunManifest(api, object, manifest, isApplied ? applier.manager : undefined);
}

/** The trouble of a cluster that the pull request leaves alone must not fail it, and neither must a webhook that is down. */
function needsJudging({ patch, dryRun }: Proposal): boolean {
  const isRefused = dryRun?.outcome === 'refused' && !parseFailedCall(dryRun.message);
  return patch !== undefined || isRefused || dryRun?.outcome === 'malformed';
}

/** `manifests` are by `namespace/name`. */
export async function judgeManifests(
  manifests: Map<string, Fields>,
  diagnosis: Diagnosis,
  settings: PreflightSettings,
  inspector: PreflightTools['inspector'],
): Promise<Preflight[]> {
  const { model } = diagnosis;
  const limit = pLimit(PARALLEL_DRY_RUNS);
  const proposals = await Promise.all(
    model.clusters.flatMap((cluster) => {
      const manifest = manifests.get(cluster.key);
      if (!manifest) return [];
      const proposal = proposeManifest(cluster, manifest, model);
      return limit(async () => ({ ...proposal, dryRun: await tryManifest(manifest, cluster, inspector?.api) }));
    }),
  );
  if (!proposals.length) {
    const keys = listOf([...manifests.keys()]);
    if (!model.snapshot.knows(KINDS.Cluster, model.scope.namespace)) throw cannotTell(`${keys} cannot be read`);
    throw cannotTell(
      `the management cluster has no Cluster ${keys}, so there is no upgrade to check`,
      'A new Cluster cannot be checked. If the manifest only lacks its namespace, give that with -n.',
    );
  }
  // One commit starts all of these at once.
  const changed = proposals.filter(({ patch }) => patch);
  const judged = (proposals.some(needsJudging) ? proposals.filter(needsJudging) : proposals).map((proposal) => ({
    ...proposal,
    fleet: { others: changed.filter((other) => other !== proposal), concurrency: Infinity },
  }));
  const answers = new Map(proposals.map(({ cluster, dryRun }) => [cluster.key, dryRun]));
  return runPreflights(diagnosis, judged, settings, {
    inspector,
    dryRun: (_, { cluster }) => Promise.resolve(answers.get(cluster.key)),
  });
}
