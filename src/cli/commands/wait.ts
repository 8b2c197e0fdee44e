import { setTimeout as sleep } from 'node:timers/promises';
import type { Diagnosis } from '../../diagnosis/diagnose';
import { KINDS } from '../../inventory/kinds';
import { hasStatusCode } from '../../kube/api/errors';
import { Watcher } from '../../kube/api/watcher';
import type { Model } from '../../model/model';
import { liveView } from '../../output/text/live-view';
import { carryOut } from '../../repairs/apply/carry-out';
import { findTasks } from '../../repairs/tasks';
import type { Report } from '../../report/types';
import { isUpgradeThrough, upgradeReport } from '../../report/upgrade';
import { EXIT } from '../../util/errors';
import { formatDuration, SECOND } from '../../util/time';
import { DEFAULT_REPAIR_TIMEOUT, type ReadOptions } from '../options';
import { openSession } from '../repairing';
import { noteEmptyScope } from '../reporting';
import { settingsFor } from '../settings';
import { connect, diagnoseLive } from '../source';
import { isInteractive, notice } from '../terminal/print';

export interface WaitOptions extends ReadOptions {
  timeout: number;
  expectVersion?: string;
  fix?: boolean;
  yes?: boolean;
}

/** Reads are not atomic and controllers lag, so "complete" counts only if it still holds this much later. */
const SETTLE = 5 * SECOND;
/** How often time alone is judged. */
const TICK = SECOND;
/** How long changes are gathered before a pass. */
const GATHER = SECOND / 4;
/** An API server that is starting refuses everyone, so in mid-wait a refusal counts only once it has lasted this long. */
const REFUSAL_PATIENCE = 30 * SECOND;

interface Pass {
  diagnosis: Diagnosis;
  report: Report;
}

/** Two passes agree only if no Cluster was edited or replaced between them. */
const editsOf = ({ clusters }: Model) =>
  clusters.map(({ object: { metadata } }) => [metadata.uid, metadata.generation].join()).join(' ');

/** Whether waiting longer is of no use. A hold can be lifted and a failed read can pass; a denied one does not. */
function isHopeless({ diagnosis: { verdicts, model }, report }: Pass): boolean {
  if (!verdicts.length) {
    return (
      model.snapshot.gap(KINDS.Cluster, model.scope.namespace)?.reason !== 'failed' || report.exitCode === EXIT.problems
    );
  }
  return verdicts.some(
    ({ state, cluster }) =>
      state === 'stuck' ||
      (state === 'deleting' && model.scope.name !== undefined) ||
      (state === 'unknown' && cluster.progress.gaps.some(({ reason }) => reason !== 'failed')),
  );
}

export async function waitForUpgrade(argument: string | undefined, options: WaitOptions): Promise<Report> {
  const { management, scope } = connect(argument, options);
  const settings = settingsFor(options);
  const deadline = options.timeout ? Date.now() + options.timeout : Infinity;
  const watcher = new Watcher(management.api);
  const view = liveView(process.stderr, isInteractive(process.stderr) && !options.verbose);
  const repaired = new Set<string>();

  const judge = (diagnosis: Diagnosis): Pass => {
    return { diagnosis, report: upgradeReport(diagnosis, settings, options.expectVersion) };
  };
  const isThrough = ({ diagnosis }: Pass) => isUpgradeThrough(diagnosis, options.expectVersion);
  const watched = async () => judge(await management.diagnose({ scope, purpose: 'diagnosis', reader: watcher }));
  // A watch can lag unnoticed, so the last word is always that of a new list.
  const fresh = async () => judge(await diagnoseLive(management, scope, 'diagnosis'));

  async function repair({ diagnosis }: Pass): Promise<boolean> {
    const timeout = Math.min(DEFAULT_REPAIR_TIMEOUT, Math.max(deadline - Date.now(), 0));
    const session = openSession(management, { ...options, output: 'json', dryRun: 'none', timeout });
    const task = findTasks(diagnosis, { scope, only: [], clusterObjectsOnly: true }, session).find(
      ({ key }) => !repaired.has(key),
    );
    if (!task) return false;
    repaired.add(task.key);
    view.clear();
    session.dialog.result(await carryOut(task, session));
    return true;
  }

  let through: { since: number; edits: string } | undefined;
  let refusedSince: number | undefined;

  /** One look at the cluster. Returns the report if the wait is over; `isRefused` if only a new denial ends it. */
  async function look(): Promise<{ report?: Report; isRefused?: boolean }> {
    const pass = await watched();
    const { trouble } = watcher;
    view.show(pass.report, trouble && `reconnecting: ${trouble.message}`);
    management.showsProgress = false;
    if (hasStatusCode(trouble, 401)) throw trouble;
    // A repair is tried only once, so not while the server may be away.
    if (options.fix && !trouble && (await repair(pass))) return {};
    const edits = editsOf(pass.diagnosis.model);
    through = isThrough(pass) ? (through?.edits === edits ? through : { since: Date.now(), edits }) : undefined;
    if (!isHopeless(pass) && Date.now() - (through?.since ?? Infinity) < SETTLE) return {};
    const last = await fresh();
    if (options.fix && (await repair(last))) return {};
    const { report } = last;
    if (isHopeless(last)) return { report, isRefused: !isHopeless(pass) && report.exitCode === EXIT.unknown };
    if (isThrough(last) && editsOf(last.diagnosis.model) === through?.edits) return { report };
    through = undefined;
    await sleep(TICK);
    return {};
  }

  async function lookPatiently(): Promise<Report | undefined> {
    const mayPass = () => Date.now() - (refusedSince ??= Date.now()) < REFUSAL_PATIENCE;
    try {
      const { report, isRefused } = await look();
      if (isRefused && mayPass()) return undefined;
      refusedSince = undefined;
      return report;
    } catch (error) {
      if (hasStatusCode(error, 401) && mayPass()) return undefined;
      throw error;
    }
  }

  try {
    noteEmptyScope((await watched()).diagnosis.model, 'clusters');
    // A confirmation that has begun is finished, however short the timeout.
    while (Date.now() < deadline || through) {
      const started = Date.now();
      const report = await lookPatiently();
      const took = Date.now() - started;
      if (report) return report;
      if (Date.now() > deadline + 2 * SETTLE) break;
      await watcher.nextChange(TICK);
      // A pass over a fleet is long, and must not keep a core busy.
      await sleep(Math.min(Math.max(GATHER, 2 * took), SETTLE));
    }
    view.clear();
    notice(`Timed out after ${formatDuration(options.timeout)}.`);
    const last = await fresh();
    return last.report.exitCode === EXIT.ok ? { ...last.report, exitCode: EXIT.incomplete } : last.report;
  } finally {
    view.clear();
    watcher.close();
  }
}
