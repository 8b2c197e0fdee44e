import type { Starter } from '../../contract/preflight';
import type { Report } from '../../contract/report';
import type { ClusterUpgrade } from '../../diagnosis/cluster-upgrade';
import type { Diagnosis } from '../../diagnosis/diagnose';
import type { Policy } from '../../diagnosis/exit-code';
import { KINDS } from '../../inventory/kinds';
import { isFleet } from '../../inventory/snapshot';
import { describeTarget } from '../../report/preflight';
import { upgradeReport } from '../../report/upgrade';
import { planUpgrade } from '../../workflows/upgrade/plan';
import type { UpgradeRequest } from '../../workflows/upgrade/request';
import { variableEdits, type PreflightOptions } from '../definitions/preflight';
import type { UpgradeOptions } from '../definitions/upgrade';
import type { Management } from '../management';
import type { ScopeOptions, SourceOptions } from '../options';
import { noteEmptyScope } from '../reporting';
import { inspectionFor } from '../settings';
import { diagnoseSource, theCluster } from '../source';

export type PlanOptions = ScopeOptions &
  PreflightOptions &
  Partial<Policy & Pick<UpgradeOptions, 'wave' | 'reapply' | 'concurrency'>>;

export function requestFor(target: string, options: PlanOptions, startedBy: Starter): UpgradeRequest {
  const { accept, wave = [], failOn = 'error', strict = false } = options;
  return {
    ...inspectionFor(options),
    failOn,
    strict,
    accept,
    startedBy,
    target,
    edits: variableEdits(options),
    selector: options.selector,
    waves: wave,
    concurrency: options.concurrency ?? 1,
    reapply: options.reapply,
  };
}

export interface Planned {
  upgrades: ClusterUpgrade[];
  diagnosis: Diagnosis;
  /** Absent for files. */
  management?: Management;
}

/** `asksServer` sends each first hop as a server-side dry run. */
export async function readPlan(
  cluster: string | undefined,
  options: PlanOptions & SourceOptions,
  request: UpgradeRequest,
  asksServer: boolean,
): Promise<Planned> {
  const { diagnosis, management } = await diagnoseSource(cluster, options, 'preflight');
  const { model } = diagnosis;
  if (cluster !== undefined || !model.snapshot.knows(KINDS.Cluster, model.scope.namespace)) theCluster(model);
  noteEmptyScope(model, 'clusters');
  const tools = { inspector: management?.inspector, dryRun: asksServer && undefined };
  const upgrades = await planUpgrade(diagnosis, request, tools);
  return { upgrades, diagnosis, management };
}

export function planReport(
  command: Report['command'],
  { upgrades, diagnosis }: Planned,
  request: UpgradeRequest,
): Report {
  const report = upgradeReport({
    command,
    target: request.target,
    upgrades,
    diagnosis,
    wasRun: false,
    reapplies: request.reapply,
    now: diagnosis.model.now,
  });
  const preflight = isFleet(diagnosis.model.scope) ? undefined : upgrades[0]?.preflight;
  return preflight ? { ...report, target: describeTarget(preflight, request.commands) } : report;
}

/** `upgrade-check --to` for a fleet. An upgrade that is under way is not over, so it does not count as ready. */
export async function checkFleet(target: string, options: PlanOptions & SourceOptions): Promise<Report> {
  const request = requestFor(target, options, 'upgrade');
  return planReport('upgrade-check', await readPlan(undefined, options, request, true), request);
}
