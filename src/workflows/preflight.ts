import type { Diagnosis } from '../diagnosis/diagnose';
import { judgePreflight, type Preflight, type PreflightSettings } from '../diagnosis/preflight';
import type { Api } from '../kube/api/api';
import { dryRunClusterPatch } from '../kube/api/dry-run';
import type { Proposal } from '../model/upgrade/proposal';

/** The preflight with the API server's own opinion: the patch is sent as a dry run, which stores nothing. */
export async function runPreflight(
  api: Api,
  diagnosis: Diagnosis,
  proposal: Proposal,
  settings: PreflightSettings,
): Promise<Preflight> {
  const offline = judgePreflight(diagnosis, { ...proposal, dryRun: { outcome: 'deferred' } }, settings);
  // The server would only repeat a refusal that is known already.
  if (!proposal.patch || offline.diagnosis.findings.some((finding) => finding.isRefusal)) return offline;
  const dryRun = await dryRunClusterPatch(api, proposal.cluster.object, proposal.patch);
  return judgePreflight(diagnosis, { ...proposal, dryRun }, settings);
}
