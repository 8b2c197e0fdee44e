// The one route from proposals to their verdicts, for every command that checks an upgrade.
import pLimit from 'p-limit';
import { readPublished } from '../collect/published';
import type { Diagnosis } from '../diagnosis/diagnose';
import { judgePreflight, type Preflight, type PreflightSettings } from '../diagnosis/preflight';
import type { DryRun } from '../inventory/dry-run';
import { ANNOTATION } from '../inventory/keys';
import type { Api } from '../kube/api/api';
import { dryRunClusterPatch } from '../kube/api/dry-run';
import { skipsVersionCheck } from '../model/upgrade/correction';
import type { Proposal } from '../model/upgrade/proposal';
import { SET_BY_PLUGIN } from '../model/upgrade/version-override';
import type { Inspector } from './inspector';

const PARALLEL_DRY_RUNS = 8;

export interface PreflightTools {
  /** Absent for files. */
  inspector?: Pick<Inspector, 'api' | 'foresee' | 'inspection'>;
  /** Asks the API server for its opinion, and stores nothing. With `false`, that is left until just before the write. */
  dryRun?: false | ((api: Api, proposal: Proposal) => Promise<DryRun | undefined>);
}

async function dryRunPatch(api: Api, proposal: Proposal): Promise<DryRun | undefined> {
  const { cluster, patch } = proposal;
  const metadata = skipsVersionCheck(proposal) && { annotations: { [ANNOTATION.skipVersionCheck]: SET_BY_PLUGIN } };
  return patch && dryRunClusterPatch(api, cluster.object, { ...patch, ...(metadata && { metadata }) });
}

/** Judges each proposal by the diagnosis, by what the sources say of its target, and by a server-side dry run. */
export async function runPreflights(
  present: Diagnosis,
  proposals: Proposal[],
  settings: PreflightSettings,
  { inspector, dryRun = dryRunPatch }: PreflightTools,
): Promise<Preflight[]> {
  if (!inspector) return proposals.map((proposal) => judgePreflight(present, proposal, settings));
  const diagnosis = await inspector.foresee(
    present,
    proposals.filter(({ patch }) => patch),
  );
  const lacksRelease = proposals.some(({ release }) => !release);
  const published = lacksRelease ? await readPublished(inspector.api, inspector.inspection.access) : undefined;
  const judge = async (proposal: Proposal) => {
    const offline = judgePreflight(diagnosis, { ...proposal, dryRun: { outcome: 'deferred' } }, settings);
    // The server would only repeat a refusal that is known already.
    if (!dryRun || offline.diagnosis.findings.some(({ isRefusal }) => isRefusal)) return offline;
    const answer = await dryRun(inspector.api, offline.proposal);
    return answer ? judgePreflight(diagnosis, { ...proposal, dryRun: answer }, settings) : offline;
  };
  const limit = pLimit(PARALLEL_DRY_RUNS);
  return Promise.all(proposals.map((proposal) => limit(judge, { ...proposal, published })));
}

export async function preflightOf(
  diagnosis: Diagnosis,
  proposal: Proposal,
  settings: PreflightSettings,
  tools: PreflightTools,
): Promise<Preflight> {
  const [preflight] = await runPreflights(diagnosis, [proposal], settings, tools);
  if (!preflight) throw new Error('every proposal gets a preflight');
  return preflight;
}
