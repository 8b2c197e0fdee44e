import type { UpgradeRecord } from '../../contract/record';
import type { Report } from '../../contract/report';
import type { UpgradeStatus } from '../../contract/upgrade';
import type { ClusterUpgrade } from '../../diagnosis/cluster-upgrade';
import { printable } from '../../output/escape';
import { describeOutcome } from '../../output/text/upgrade';
import { quietDialog } from '../../repairs/engine/session';
import { describeTarget } from '../../report/preflight';
import { upgradeReport } from '../../report/upgrade';
import { EXIT, UserError, worstExit } from '../../util/errors';
import { STOPWATCH } from '../../util/signals';
import { Timeline } from '../../workflows/history/timeline';
import { Driver, type DriverResult } from '../../workflows/upgrade/driver';
import type { UpgradeRequest } from '../../workflows/upgrade/plan';
import { observerOf } from '../../workflows/wait/observer';
import type { Management } from '../management';
import { DEFAULT_REPAIR_TIMEOUT } from '../options';
import { checkRecordFile, saveRecord, whoRuns } from '../record';
import { ask, openSession } from '../repairing';
import { liveViewFor, type LiveView } from '../terminal/live-view';
import { stopSignal, wasInterrupted } from '../terminal/signals';
import { planReport, readPlan, requestFor, type Planned, type UpgradeOptions } from './planning';
import { headlineOf, Presenter, sayWhatGoesOn } from './presenter';

function failuresAllowed(budget: string, upgrades: ClusterUpgrade[]): number {
  const members = upgrades.filter(({ wave }) => wave !== undefined).length;
  return budget.endsWith('%') ? Math.floor((members * parseInt(budget)) / 100) : Number(budget);
}

async function drive(
  planned: Planned & { management: Management },
  request: UpgradeRequest,
  options: UpgradeOptions,
  parts: { view: LiveView; presenter: Presenter; timeline: Timeline; signal: AbortSignal },
): Promise<DriverResult> {
  const { management, upgrades, diagnosis } = planned;
  const { view, presenter, timeline, signal } = parts;
  const isFleet = diagnosis.model.scope.name === undefined;
  const output = options.output === 'text' || options.output === 'wide' ? 'text' : 'json';
  const base = openSession(management, { ...options, output, timeout: DEFAULT_REPAIR_TIMEOUT });
  const rules = { ...options, ...request, maxFailures: failuresAllowed(options.maxFailures, upgrades) };
  const driver = new Driver(upgrades, diagnosis, rules, {
    inspector: management.inspector,
    observer: observerOf(management.inspector),
    session: { ...base, dialog: isFleet ? quietDialog() : presenter.dialog(base.dialog) },
    timeline,
    clock: STOPWATCH,
    signal,
    onPreflight(preflight) {
      if (!isFleet) presenter.preflight(preflight);
    },
    onProgress(members, step) {
      if (isFleet || step.action === 'soak') view.describe(headlineOf(members, step, management.api.now()));
    },
  });
  management.showsProgress = false;
  return driver.run().finally(() => view.close());
}

/** A fleet is agreed to as a whole. One cluster is asked about before each hop. */
async function agreesToFleet(
  plan: Report,
  management: Management,
  presenter: Presenter,
  { yes }: UpgradeOptions,
): Promise<boolean> {
  presenter.show({ ...plan, findings: plan.findings.filter(({ severity }) => severity !== 'error') });
  return yes === true || ask(`Upgrade these clusters in ${printable(management.description)}?`);
}

function hasWork({ upgrades, diagnosis }: Planned, { dryRun }: UpgradeOptions): boolean {
  const has = (...statuses: UpgradeStatus[]) => upgrades.some(({ standing }) => statuses.includes(standing.status));
  if (dryRun === 'none') return has('ready', 'under-way');
  return diagnosis.model.scope.name !== undefined && has('ready');
}

export async function runUpgrade(
  cluster: string | undefined,
  target: string,
  options: UpgradeOptions,
): Promise<Report> {
  const request = requestFor(target, options, 'upgrade');
  if (options.dryRun === 'none') checkRecordFile(options);
  const planned = await readPlan(cluster, options, request, cluster === undefined && options.dryRun === 'server');
  const { management, diagnosis } = planned;
  const plan = planReport('upgrade', planned, request);
  if (!management) return plan;
  const view = liveViewFor(options);
  const presenter = new Presenter(view, options, request.commands);
  const timeline = new Timeline(view, () => management.api.now());
  const recorded = (report: Report) => withRecord(report, timeline.record(whoRuns(management, options)), options);
  if (!hasWork(planned, options)) {
    const isFleetDryRun = cluster === undefined && options.dryRun !== 'none';
    return recorded(isFleetDryRun ? { ...plan, notes: [...plan.notes, 'Dry run: nothing was changed.'] } : plan);
  }
  if (cluster === undefined && !(await agreesToFleet(plan, management, presenter, options))) {
    throw new UserError('declined: nothing was changed', EXIT.problems);
  }

  const signal = stopSignal();
  const { upgrades, halt } = await drive({ ...planned, management }, request, options, {
    view,
    presenter,
    timeline,
    signal,
  });
  if (signal.aborted) timeline.add('note', null, `stopped following on ${String(signal.reason)}`);
  sayWhatGoesOn(upgrades, request.commands);
  const wasRun = options.dryRun === 'none';
  const report = upgradeReport({
    command: 'upgrade',
    target,
    upgrades,
    diagnosis,
    wasRun,
    halt,
    now: management.api.now(),
  });
  return recorded({
    ...report,
    target: presenter.lastPreflight && describeTarget(presenter.lastPreflight, request.commands),
    ...(signal.aborted && {
      ended: 'terminated',
      exitCode: wasInterrupted(signal) ? EXIT.interrupted : worstExit([report.exitCode, EXIT.incomplete]),
    }),
  });
}

function withRecord(report: Report, record: UpgradeRecord, options: UpgradeOptions): Report {
  const { upgrade, exitCode } = report;
  if (!upgrade || options.dryRun !== 'none') return report;

  saveRecord(options, {
    record,
    result: `Upgrade to ${upgrade.target}. ${upgrade.result}`,
    exitCode,
    outcomes: upgrade.clusters.map(describeOutcome),
    notes: report.notes,
  });
  return { ...report, record };
}
