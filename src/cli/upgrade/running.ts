import type { Report } from '../../contract/report';
import type { ClusterUpgrade } from '../../diagnosis/cluster-upgrade';
import { isFleet } from '../../inventory/snapshot';
import { printable } from '../../output/escape';
import { describeOutcome } from '../../output/text/upgrade';
import { quietDialog } from '../../repairs/engine/session';
import { describeTarget } from '../../report/preflight';
import { upgradeReport } from '../../report/upgrade';
import { EXIT, UserError, worstExit } from '../../util/errors';
import { Timeline } from '../../workflows/history/timeline';
import { Driver } from '../../workflows/upgrade/driver';
import { isWorthRunning, mayWrite } from '../../workflows/upgrade/plan';
import type { UpgradeRequest } from '../../workflows/upgrade/request';
import { observerOf } from '../../workflows/wait/observer';
import type { UpgradeOptions } from '../definitions/upgrade';
import { Management } from '../management';
import { DEFAULT_REPAIR_TIMEOUT } from '../options';
import { Recording } from '../record';
import { ask, openSession } from '../repairing';
import { LiveView, liveViewFor } from '../terminal/live-view';
import { notice } from '../terminal/print';
import { stopSignal, wasInterrupted } from '../terminal/signals';
import { planReport, readPlan, requestFor, type Planned } from './planning';
import { describeControls, headlineOf, Presenter, sayWhatGoesOn } from './presenter';
import { smokeTestFor } from './smoke-test';

interface Run {
  planned: Planned & { management: Management };
  request: UpgradeRequest;
  options: UpgradeOptions;
  presenter: Presenter;
  view: LiveView;
}

/** The one question of a run. It covers every hop of every cluster. */
async function isConfirmed(plan: Report, { planned, presenter, options }: Run): Promise<boolean> {
  const { upgrades, diagnosis, management } = planned;
  const [only] = upgrades;
  if (isFleet(diagnosis.model.scope)) {
    presenter.show({ ...plan, findings: plan.findings.filter(({ severity }) => severity !== 'error') });
  } else if (only?.hops.length) presenter.cluster(only, management.description, diagnosis.model);
  else return true;
  const what = upgrades.length > 1 ? 'these clusters' : 'this cluster';
  return options.yes === true || ask(`Upgrade ${what} in ${printable(management.description)}?`);
}

async function drive(
  { planned, request, options, presenter, view }: Run,
  timeline: Timeline,
  began: number,
): Promise<Report> {
  const { management, upgrades, diagnosis } = planned;
  const { api, inspector } = management;
  const isOne = !isFleet(diagnosis.model.scope);
  const signal = stopSignal();
  const session = openSession(management, { ...options, output: 'json', timeout: DEFAULT_REPAIR_TIMEOUT });
  const driver = new Driver(
    upgrades,
    diagnosis,
    { ...options, ...request, notAfter: options.notAfter?.(began) },
    {
      inspector,
      observer: observerOf(inspector),
      session: { ...session, dialog: quietDialog() },
      timeline,
      signal,
      smokeTest: options.verify === undefined ? undefined : smokeTestFor(options.verify, options.verifyTimeout, signal),
      onPreflight: (preflight) => (isOne ? presenter.preflight(preflight) : undefined),
      onProgress(members, step) {
        if (!isOne || step.do === 'soak') view.describe(headlineOf(members, step, api.now()));
      },
    },
  );
  management.showsProgress = false;
  const result = await driver.run().finally(() => view.close());
  if (signal.aborted) timeline.add('note', null, `stopped following on ${String(signal.reason)}`);
  sayWhatGoesOn(result.upgrades, request.commands);
  const report = upgradeReport({
    ...result,
    command: 'upgrade',
    target: request.target,
    diagnosis,
    wasRun: true,
    now: api.now(),
  });
  return {
    ...report,
    target: presenter.lastPreflight && describeTarget(presenter.lastPreflight, request.commands),
    ...(signal.aborted && {
      ended: 'terminated',
      exitCode: wasInterrupted(signal) ? EXIT.interrupted : worstExit([report.exitCode, EXIT.incomplete]),
    }),
  };
}

function dryRunReport(plan: Report, { planned: { upgrades, diagnosis, management }, presenter }: Run): Report {
  if (isFleet(diagnosis.model.scope)) return { ...plan, notes: [...plan.notes, 'Dry run: nothing was changed.'] };
  const [only] = upgrades;
  if (only?.result.status === 'ready') presenter.cluster(only, management.description, diagnosis.model);
  return plan;
}

function declinedReport({ planned, request }: Run): Report {
  if (isFleet(planned.diagnosis.model.scope)) throw new UserError('declined: nothing was changed', EXIT.problems);
  const upgrades = planned.upgrades.map((upgrade): ClusterUpgrade => ({
    ...upgrade,
    result: { ...upgrade.result, status: 'declined' },
  }));
  return planReport('upgrade', { ...planned, upgrades }, request);
}

export async function runUpgrade(
  cluster: string | undefined,
  target: string,
  options: UpgradeOptions,
): Promise<Report> {
  const started = performance.now();
  const request = requestFor(target, options, 'upgrade');
  // Each hop is sent as a dry run just before its patch. A person who is asked about one cluster gets that answer first.
  const asksServer = options.dryRun === 'none' ? cluster !== undefined && !options.yes : options.dryRun === 'server';
  const planned = await readPlan(cluster, options, request, asksServer);
  const { management, diagnosis, upgrades } = planned;
  const plan = planReport('upgrade', planned, request);
  if (!management) return plan;
  const view = liveViewFor(options);
  const run = {
    planned: { ...planned, management },
    request,
    options,
    view,
    presenter: new Presenter(options, request.commands),
  };
  const began = management.api.now() - (performance.now() - started);
  const controls = describeControls(options, began);
  if (controls && (options.dryRun !== 'none' || !options.yes)) notice(controls);
  if (options.dryRun !== 'none') return dryRunReport(plan, run);

  const recording = new Recording(`Upgrade to ${target}`, { management, scope: diagnosis.model.scope }, options, view);
  if (mayWrite(upgrades) && !(await isConfirmed(plan, run))) return declinedReport(run);
  if (controls) recording.timeline.add('note', null, controls);
  recording.begin();
  const report = isWorthRunning(upgrades) ? await drive(run, recording.timeline, began) : plan;
  const { upgrade, exitCode, notes } = report;
  const left = upgrade?.clusters
    .filter(({ status }) => status !== 'upgraded' && status !== 'at-target')
    .map(describeOutcome);
  return { ...report, record: recording.end(upgrade?.result ?? '', exitCode, { left, notes }) };
}
